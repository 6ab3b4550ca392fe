// Builds a tree from only those of an agent's changes that it was allowed to make.
import { CONFIG_PATH } from "../../contract/config.ts";
import { failedIn } from "../../contract/test-result.ts";
import { type Change, changesBetween, withChanges } from "../../git/trees.ts";
import type { Violation, Writer } from "../../verify/scope/scope.ts";
import type { Refusal } from "../crew/ask.ts";
import type { Run } from "../run.ts";
import { listedCheckOf } from "../trunk/gates.ts";
import { baseline } from "../trunk/standing.ts";
import type { Unit, Work } from "./unit.ts";

const MOST_NAMED = 20;

type Ground = Omit<Work, "frozen"> & Partial<Pick<Work, "frozen">>;

interface Permitted {
  tree: string;
  /** The paths whose changes were left out, and the same in words. */
  undone: string[];
  refusal?: Refusal;
}

export async function permit(
  { run }: Unit,
  role: Writer["role"],
  ground: Ground,
  changes: Change[],
): Promise<Permitted> {
  if (changes.length === 0) return { tree: ground.tree, undone: [] };

  const writer = role === "tester" ? await asTester(run) : asWorker(run, ground);
  const hidden = await run.visible.hiddenPaths(ground.tree);
  const whole = await sinceFrozen(run, ground, changes);
  const { permitted, violations } = await run.scope.divide(whole, writer, hidden);

  return {
    tree: await withChanges(run.repo, ground.tree, permitted),
    undone: violations.map(({ path }) => path),
    refusal: violations.length > 0 ? refusalOf(violations) : undefined,
  };
}

/** Those of hidden checks are enforced too, but never shown. */
export function protectedGlobs({ config, state }: Run, { withHidden = true } = {}): string[] {
  const checks = Object.values(config.checks ?? {}).filter(({ hidden }) => withHidden || !hidden);
  return [...new Set([...checks, ...state.tasks].flatMap(({ protect }) => protect))];
}

/**
 * Sets each file against what it was before any code was written. What the last attempt left is no
 * measure: a manifest with conflict markers cannot be read, so any edit would seem to steer it.
 */
async function sinceFrozen(
  run: Run,
  { frozen, tree }: Ground,
  changes: Change[],
): Promise<Change[]> {
  const earlier = await changesBetween(run.repo, frozen?.tree ?? tree, tree);
  const originals = new Map(earlier.map(({ path, before }) => [path, before]));
  return changes.map((change) =>
    originals.has(change.path) ? { ...change, before: originals.get(change.path) } : change,
  );
}

function asWorker(run: Run, { footing, frozen }: Ground): Writer {
  const standards = [...footing.gates, ...(frozen?.checks ?? [])].map(({ standard }) => standard);
  const tests = standards.flatMap(({ required, tolerated }) => [...required, ...tolerated]);
  return {
    role: "worker",
    protect: protectedGlobs(run),
    testFiles: new Set(tests.map(({ file }) => file)),
    proof: standards.flatMap(({ proof, tolerated }) => [...proof, ...tolerated]),
  };
}

/** Not even the tester may change the tests of the issue's own checks, until guidance outdates them. */
async function asTester(run: Run): Promise<Writer> {
  const testFiles = new Set<string>();
  const { tasks, guidance } = run.state;
  for (const task of tasks.filter(({ landed }) => !(landed && guidance.length > 0))) {
    const check = listedCheckOf(run, task);
    const onBase = check && (await baseline(run, check));
    for (const { file } of failedIn(onBase?.tests)) testFiles.add(file);
  }
  return { role: "tester", protect: protectedGlobs(run), testFiles };
}

function refusalOf(violations: Violation[]): Refusal {
  const named = violations.slice(0, MOST_NAMED).map(({ path, reason }) => `${path} (${reason})`);
  const more = violations.length > MOST_NAMED ? `, and ${violations.length - MOST_NAMED} more` : "";
  const undone = `Changes that are not allowed were undone: ${named.join(", ")}${more}.`;
  return { problem: `${undone} Who may write what is set under "paths" in ${CONFIG_PATH}.` };
}
