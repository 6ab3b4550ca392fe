import * as z from "zod";
import { RalphError } from "./errors.ts";
import { fencedBlocks, withPlainLineEnds } from "./markdown.ts";
import { planProblem, Task } from "./task.ts";
import { readYaml } from "./yaml.ts";

/** GitHub's own limit for an issue's body. */
export const MAX_ISSUE_LENGTH = 65_536;

/** The text that someone with write access approved. */
export const Issue = z.object({
  title: z.string(),
  body: z.string(),
  comments: z.array(z.string()).default([]),
});
export type Issue = z.infer<typeof Issue>;

export function pinIssue(
  title: string,
  body: string | null | undefined,
  comments: string[] = [],
): Issue {
  const plain = (text: string): string => withPlainLineEnds(text).trimEnd();
  return { title: title.trim(), body: plain(body ?? ""), comments: comments.map(plain) };
}

export function issueFromFile(fileName: string, text: string): Issue {
  return pinIssue(/^#+ (.+)/m.exec(withPlainLineEnds(text))?.[1] ?? fileName, text);
}

export function checklistOf(issue: Issue): string[] {
  return issue.body.match(/(?<=^ *[-*] \[[ x]\] ).+/gim) ?? [];
}

// A title is optional in a list: the id often says enough.
const ListedTask = z
  .strictObject({ ...Task.shape, title: Task.shape.title.optional() })
  .transform((task): Task => ({ ...task, title: task.title ?? task.id }));

const TaskList = z.strictObject({ tasks: z.array(ListedTask).default([]) });

/** The tasks of the issue's `ralph` block, or nothing when it is prose. */
export function listedTasks(issue: Issue): Task[] | undefined {
  const [block, second] = fencedBlocks(issue.body, "ralph");
  if (!block) return undefined;
  if (second) {
    throw new RalphError(
      `The issue has a second ralph block on line ${second.position?.start.line}. List all tasks in one.`,
    );
  }
  const linesBefore = block.position?.start.line;
  const { tasks } = readYaml({ name: "The issue", text: block.value, linesBefore }, TaskList);
  if (tasks.length === 0) {
    throw new RalphError("The issue's ralph block has no tasks. Add one, or remove the block.");
  }
  const problem = planProblem(tasks);
  if (problem) throw new RalphError(`The issue's task list cannot run. ${problem}`);
  return tasks;
}
