// No agent may write a workflow. A task that needs one changed is blocked, and a person decides.
import type { Attempt } from "../../../contract/state.ts";
import { stored } from "../../crew/attempts.ts";
import { Blocked } from "../../halt.ts";
import type { Run } from "../../run.ts";

export function isWorkflow(path: string): boolean {
  return /^(\.\/)?\.github\/workflows\//.test(path);
}

/** A workflow that one of these attempts tried to change. */
export async function undoneWorkflow(run: Run, attempts: Attempt[]): Promise<string | undefined> {
  const lists = await Promise.all(attempts.map((attempt) => stored(run, attempt, "undone.txt")));
  return lists.flatMap((list) => list.split("\n")).find(isWorkflow);
}

export function needsWorkflow(path: string): Blocked {
  return new Blocked(`It needs a change to ${path}, which Ralph may not make.`, {
    rule: "Ralph never changes .github/workflows/, since workflows run with the repository's secrets.",
    source: path,
    options: ["I have pushed that change to the branch myself", "Do the task without that change"],
    decision: `How should the change to ${path} be made?`,
  });
}
