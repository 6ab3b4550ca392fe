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
  /** Its author also wrote the brief and the task, which may therefore give the tests away. */
  isPlanners?: boolean;
}

/** Nothing, if those files cannot be taken away without breaking the visible tests. */
export async function holdBack(
  uses: StepUses<"project" | "journal">,
  declared: Declared,
): Promise<HeldBack | undefined> {
  const { repo, scope } = uses.project;
  const { from, to, check, heldBack } = declared;
  const named = heldBack.files.map((path) => posix.normalize(path).replace(/\/$/, ""));
  const isNamed = (path: string): boolean => named.some((one) => `${path}/`.startsWith(`${one}/`));
  // A source file with inline tests cannot be kept from the worker.
  const isHeld = ({ path, after }: Change): boolean =>
    after !== undefined && isNamed(path) && scope.isTest(path) && !check.includes(path);

  const changes = await changesBetween(repo, from, to);
  const held = changes.filter(isHeld);
  const visible = changes.filter((change) => !isHeld(change));
  if (held.length === 0 || visible.length === 0) return undefined;

  const files = held.map(({ path }) => path);
  const texts = (blobs: Change["after"][]): Promise<string[]> =>
    Promise.all(blobs.map((blob) => textOf(repo, blob)));
  const lines = (await texts(held.map(({ after }) => after))).join("\n").split("\n");
  const known = [
    ...(await texts([...visible.map(({ after }) => after), ...held.map(({ before }) => before)])),
    ...stringsIn(toldTo(uses, declared)),
    check,
  ].join("\n");
  return { files, check: heldBack.check, phrases: phrasesIn([...files, ...lines], known) };
}

/** What the author was given is no secret of the tests, and a worker needs it too. */
function toldTo({ journal, tasks }: StepUses<"journal">, { isPlanners }: Declared): unknown[] {
  const { issue, guidance, brainstorm, brief } = journal.state;
  const plan = isPlanners ? [] : [brief, ...tasks.map((task) => Task.parse(task))];
  return [issue, guidance, brainstorm?.turns, ...plan];
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return Object.values(value ?? {}).flatMap(stringsIn);
}
