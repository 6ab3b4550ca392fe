import { sha256 } from "../digest.ts";
import { RalphError } from "../errors.ts";
import { Name } from "../fields.ts";
import { MAX_TASKS, planProblem, Task } from "../task.ts";
import { readYaml } from "../yaml.ts";
import type { TaskList } from "./find-lists.ts";
import type { Draft } from "./formats.ts";

export function readTasks(list: TaskList): Task[] {
  const drafts = readYaml({ name: "The issue", ...list }, list.schema);
  const fail = (problem: string): never => {
    throw new RalphError(`The issue, line ${list.line}: the task list cannot run. ${problem}`);
  };
  if (drafts.length === 0) fail("It has no tasks. Add one, or remove the list.");
  if (drafts.length > MAX_TASKS) fail(`A run holds at most ${MAX_TASKS} tasks. Split the issue.`);

  const named = withIds(drafts);
  const tasks = named.map((draft) => {
    const waitsFor = [...(draft.dependencies ?? []).map(validId), ...groupBefore(draft, named)];
    return Task.parse({ ...draft, dependencies: [...new Set(waitsFor)] });
  });
  const problem = planProblem(tasks);
  return problem ? fail(problem) : tasks;
}

type Named = Draft & { id: string };

/** An id comes from the title and not from the position, so that it survives edits to the list. */
function withIds(drafts: Draft[]): Named[] {
  const taken = new Set(drafts.flatMap(({ id }) => (id ? [validId(id)] : [])));
  return drafts.map((draft) => {
    if (draft.id) return { ...draft, id: validId(draft.id) };
    const stem = slug(draft.title);
    let id = stem;
    for (let repeat = 2; taken.has(id); repeat++) id = `${stem}-${repeat}`;
    taken.add(id);
    return { ...draft, id };
  });
}

function validId(id: string): string {
  return Name.safeParse(id).success ? id : slug(id);
}

const LONGEST_SLUG = 48;

/** Where letters would be lost, a hash keeps different texts apart. */
function slug(text: string): string {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain.match(/[a-z0-9]+/g)?.join("-") ?? "";
  if (words && words.length <= LONGEST_SLUG && !/(?![a-z])\p{L}/u.test(plain)) return words;
  const hash = sha256(text).slice(0, 8);
  return `${words.slice(0, LONGEST_SLUG).replace(/-$/, "") || "task"}-${hash}`;
}

/** The nearest group is enough, since it waits for the earlier ones in turn. */
function groupBefore({ group = 0 }: Draft, all: Named[]): string[] {
  const nearest = Math.max(...all.map((other) => other.group ?? 0).filter((n) => n < group));
  return all.filter((other) => other.group === nearest).map(({ id }) => id);
}
