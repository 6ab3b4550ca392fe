// What the tester's check must show, once the code is written.
import type { Observation } from "../../../contract/evidence.ts";
import type { Proof } from "../../../contract/state.ts";
import {
  failedIn,
  isIn,
  isWholeFile,
  outside,
  type TestResult,
  union,
  writtenIn,
} from "../../../contract/test-result.ts";
import type { Repository } from "../../../git/repository.ts";
import { type Change, textOf } from "../../../git/trees.ts";
import {
  type Expectation,
  isGreen,
  noWorseThan,
  turningGreen,
} from "../../../verify/expectation.ts";
import type { Footing } from "../../trunk/trunk.ts";

// How a test begins in JavaScript, Go, Rust and Python.
const DECLARATION =
  /(?<![.\w])(?:it|test)\(|^func Test(?!Main\b)|#\[(?:\w+::)?test\b|^\s*(?:async )?def test/gm;

interface Offer {
  footing: Footing;
  changes: Change[];
  proof: Proof;
}

export async function testerStandard(
  repo: Repository,
  observed: Observation,
  offer: Offer,
): Promise<Expectation> {
  if (isGreen(observed)) return noWorseThan(observed);
  const standard = turningGreen(observed, oldFailures(observed, offer));

  const unloaded = standard.proof.filter(isWholeFile);
  const grown = unloaded.length > 0 ? await filesWithNewTests(repo, offer.changes) : [];
  const awaitsNewTest = writtenIn(grown, unloaded).length > 0;
  const stale = awaitsNewTest ? onFooting(offer, "required") : [];
  return { ...standard, stale: writtenIn(grown, stale) };
}

/** What failed before is not the task's, unless the tester points at it or has nothing else. */
function oldFailures({ tests }: Observation, offer: Offer): TestResult[] {
  const { changes, proof } = offer;
  if (changes.length === 0) return [];

  const known = onFooting(offer, "tolerated");
  const hasOwnFailure = outside(failedIn(tests), known).length > 0;
  const named = proof.covers.flatMap(({ tests }) => tests);
  const isClaimed = (test: TestResult): boolean =>
    changes.some(({ path }) => isIn(path, test)) &&
    (!hasOwnFailure || isWholeFile(test) || named.some((name) => test.name.endsWith(name)));
  return known.filter((test) => !isClaimed(test));
}

function onFooting({ footing }: Offer, kind: "required" | "tolerated"): TestResult[] {
  return footing.gates.map(({ standard }) => standard[kind]).reduce(union, []);
}

/** A file that does not load names no test, so only its text can tell. */
async function filesWithNewTests(repo: Repository, changes: Change[]): Promise<string[]> {
  const countIn = async (blob: Change["after"]): Promise<number> =>
    (await textOf(repo, blob)).match(DECLARATION)?.length ?? 0;

  const paths: string[] = [];
  for (const { path, before, after } of changes) {
    if ((await countIn(after)) > (await countIn(before))) paths.push(path);
  }
  return paths;
}
