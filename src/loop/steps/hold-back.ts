// Taking in the tests that a tester wants held back.
import { posix } from "node:path";
import { type HeldBack, phrasesIn } from "../../contract/held-back.ts";
import { Task } from "../../contract/task.ts";
import { type Change, changesBetween, textOf } from "../../git/trees.ts";
import type { TesterAnswer } from "../../roles/tester.ts";
import type { StepUses } from "../services.ts";

export interface Declared {
  /** The head's tree, and the one with all the tests. */
  from: string;
  to: string;
  /** The command of the visible tests. */
  check: string;
  heldBack: NonNullable<TesterAnswer["held_back"]>;
  /** Its author also wrote the brief, which may therefore give the tests away. */
  isPlanners?: boolean;
}

/** Whether the tester means this file. It may misspell the list, and still name it in the command. */
export function isDeclared(path: string, { files, check }: Declared["heldBack"]): boolean {
  const named = files.map((one) => posix.normalize(one).replace(/\/$/, ""));
  return check.includes(path) || named.some((one) => `${path}/`.startsWith(`${one}/`));
}

/** Nothing, if those files cannot be taken away without breaking the visible tests. */
export async function holdBack(
  uses: StepUses<"project" | "journal">,
  declared: Declared,
): Promise<HeldBack | undefined> {
  const { repo, scope } = uses.project;
  const { from, to, check, heldBack } = declared;
  // The old form of a file may assert what the task changes, so only a new file can be held back.
  const isHeld = ({ path, before }: Change): boolean =>
    !before && scope.isTest(path) && isDeclared(path, heldBack) && !check.includes(path);

  const changes = await changesBetween(repo, from, to);
  const held = changes.filter(isHeld);
  const visible = changes.filter((change) => !isHeld(change));
  if (held.length === 0 || visible.length === 0) return undefined;

  const files = held.map(({ path }) => path);
  const textsOf = (some: Change[]): Promise<string[]> =>
    Promise.all(some.map(({ after }) => textOf(repo, after)));
  const lines = (await textsOf(held)).join("\n").split("\n");
  const told = stringsIn(toldTo(uses, declared));
  const known = [...(await textsOf(visible)), ...told, check].join("\n");
  return { files, check: heldBack.check, phrases: phrasesIn([...files, ...lines], known) };
}

/** What is asked for is no secret of the tests: a worker needs all of it. */
function toldTo({ journal }: StepUses<"journal">, { isPlanners }: Declared): unknown[] {
  const { issue, guidance, brainstorm, brief, tasks } = journal.state;
  const asked = [issue, guidance, brainstorm?.turns, tasks.map((task) => Task.parse(task))];
  return isPlanners ? asked : [asked, brief];
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return Object.values(value ?? {}).flatMap(stringsIn);
}
