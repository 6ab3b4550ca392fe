// What the checks last showed on the branch, and so what they must go on showing.
import * as z from "zod";
import { RalphError } from "../../contract/errors.ts";
import { Observation } from "../../contract/evidence.ts";
import { readJson } from "../../contract/json.ts";
import { type TestResult, without } from "../../contract/test-result.ts";
import { tail } from "../../contract/text.ts";
import { lacksTestFile, obstacleIn } from "../../verify/cannot-run.ts";
import { type Check, hasFailed, type Verdict } from "../../verify/verifier.ts";
import { SetupFailed } from "../../verify/workspace/workspaces.ts";
import type { Run } from "../run.ts";

export const STANDING_FILE = "standing.json";

const Standing = z.object({
  version: z.literal(1),
  commit: z.string(),
  /** By command. Nothing of a hidden check is kept here. */
  seen: z.record(z.string(), Observation),
  /** The names of the hidden checks that have passed, and so gate from now on. */
  passedHidden: z.array(z.string()),
});
export type Standing = z.infer<typeof Standing>;

/** An empty one at the base, unless the stored one is about this branch. */
export async function loadStanding({ repo, state, journal }: Run): Promise<Standing> {
  const stored = readJson((await journal.store.read(STANDING_FILE))?.toString(), Standing);
  if (stored && state.head && (await repo.isAncestor(stored.commit, state.head))) return stored;
  return { version: 1, commit: state.base.commit, seen: {}, passedHidden: [] };
}

export function standingText(standing: Standing): string {
  return `${JSON.stringify(standing, null, 1)}\n`;
}

export function standingAfter(standing: Standing, commit: string, verdict: Verdict): Standing {
  const seen = { ...standing.seen };
  const passedHidden = new Set(standing.passedHidden);
  for (const { record, observed } of verdict.results.filter((result) => !hasFailed(result))) {
    if (record.kind === "hidden" && record.status === "passed") passedHidden.add(record.name);
    if (record.run !== undefined && observed && !observed.killed) seen[record.run] = observed;
  }
  return { version: 1, commit, seen, passedHidden: [...passedHidden] };
}

export function standingWithout(standing: Standing, retired: TestResult[]): Standing {
  if (retired.length === 0) return standing;
  const entries = Object.entries(standing.seen).map(([command, observed]) => [
    command,
    { ...observed, tests: observed.tests && without(observed.tests, retired) },
  ]);
  return { ...standing, seen: Object.fromEntries(entries) };
}

/** What a check shows on the base. One that waits for a test file shows no tests. */
export async function baseline(run: Run, check: Check): Promise<Observation> {
  const parent = run.state.base.commit;
  const view = { tree: await run.repo.treeOf(parent), parent };
  const sighting = await run.verifier.observe(view, check).catch(explainSetup);
  if (check.kind === "repository") return sighting.observed;

  const missing = await lacksTestFile(run, view.tree, check, sighting);
  const cause =
    check.kind === "hidden" && (missing ? "a test file is missing" : obstacleIn(sighting));
  if (cause) {
    throw new RalphError(
      `The hidden check "${check.name}" cannot run on the base: ${cause}. Mend its command, or the setup.`,
    );
  }
  return missing ? { ...sighting.observed, tests: [] } : sighting.observed;
}

export function explainSetup(error: unknown): never {
  if (!(error instanceof SetupFailed)) throw error;
  throw new RalphError(
    `${error.message} That was on the base, before any change. Mend it, or set "setup" in .github/ralph.yml. It ended with:\n${tail(error.log.trim(), 1200)}`,
  );
}
