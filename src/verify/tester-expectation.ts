// What the tester's check must show, once the code is written.
import type { Observation } from "../contract/evidence.ts";
import type { Proof } from "../contract/task-state.ts";
import {
  failedIn,
  isIn,
  isWholeFile,
  outside,
  type TestResult,
  union,
  writtenIn,
} from "../contract/test-result.ts";
import type { Repository } from "../git/repository.ts";
import { type Change, textOf } from "../git/trees.ts";
import type { RequiredCheck } from "./check.ts";
import { type Expectation, isGreen, notProving, noWorseThan, turningGreen } from "./expectation.ts";
import { withCrateRoots } from "./scope/test-regions.ts";

/** How a test begins. */
const DECLARATIONS = {
  javaScript: /(?:(?<![.\w])(?:it|test)|\b(?:t|tap)\.test)\(/,
  go: /^func Test(?!Main\b)/,
  rust: /#\[(?:\w+::)?test\b/,
  pythonAndMinitest: /^\s*(?:async )?def test/,
  rspec: /^\s*(?:it|test) ["']/,
  java: /@(?:Parameterized)?Test\b/,
  dotnet: /\[(?:Fact|Theory|Test|TestCase|TestMethod)\b/,
  php: /\bfunction test/,
};
const DECLARATION = new RegExp(
  Object.values(DECLARATIONS)
    .map(({ source }) => source)
    .join("|"),
  "gm",
);

export function declaresTest(line: string): boolean {
  return line.search(DECLARATION) >= 0;
}

interface TesterWork {
  /** What the commit under it must pass. */
  required: RequiredCheck[];
  changes: Change[];
  covers: Proof["covers"];
}

export async function testerExpectation(
  repo: Repository,
  observed: Observation,
  work: TesterWork,
): Promise<Expectation> {
  if (isGreen(observed)) return noWorseThan(observed);
  const green = turningGreen(observed, oldFailures(observed, work));
  const expectation = notProving(green, bystanders(observed, work));

  const unloaded = expectation.proof.filter(isWholeFile);
  const files = unloaded.length > 0 ? await filesWithNewTests(repo, work.changes) : [];
  const grown = withCrateRoots(files, unloaded);
  const awaitsNewTest = writtenIn(grown, unloaded).length > 0;
  const stale = awaitsNewTest ? before(work, "required") : [];
  return { ...expectation, stale: writtenIn(grown, stale) };
}

/** What failed before is not the task's, unless the tester points at it or has nothing else. */
function oldFailures({ tests }: Observation, work: TesterWork): TestResult[] {
  const { changes, covers } = work;
  if (changes.length === 0) return [];

  const known = before(work, "tolerated");
  const hasOwnFailure = outside(failedIn(tests), known).length > 0;
  const named = covers.flatMap(({ tests }) => tests);
  const paths = changes.map(({ path }) => path);
  const homes = withCrateRoots(paths, known);
  const isClaimed = (test: TestResult): boolean =>
    homes.some((path) => isIn(path, test)) &&
    (!hasOwnFailure || isWholeFile(test) || named.some((name) => test.name.endsWith(name)));
  return known.filter((test) => !isClaimed(test));
}

/**
 * Failures in files that the tester left alone, when it changed no fixture that could cause them.
 */
function bystanders({ tests = [] }: Observation, { changes }: TesterWork): TestResult[] {
  const paths = changes.map(({ path }) => path);
  const holdsTests = (path: string): boolean => tests.some((test) => isIn(path, test));
  if (paths.length === 0 || !paths.every(holdsTests)) return [];
  return outside(failedIn(tests), writtenIn(withCrateRoots(paths, tests), failedIn(tests)));
}

function before({ required }: TesterWork, kind: "required" | "tolerated"): TestResult[] {
  return required.map(({ expectation }) => expectation[kind]).reduce(union, []);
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
