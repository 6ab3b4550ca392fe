// Some tests take their names from the code: doctests, inline modules, tables in a source file.
// A change can end them with no edit to a test, and only the tester may let them go.
import { labelOf, type TestResult, union, without } from "../../../contract/test-result.ts";
import { ranThrough } from "../../../verify/removed-tests.ts";
import type { Refusal } from "../../crew/ask.ts";
import { gatesFor, type Unit, verify, type Work } from "../unit.ts";

/** The tests that `names` point at, among those that the worker's code has made vanish. */
export async function releasedBy(
  unit: Unit,
  work: Work,
  names: string[],
): Promise<TestResult[] | Refusal> {
  const vanished = names.length > 0 ? await vanishedIn(unit, work) : [];
  const fits = (test: TestResult, name: string): boolean => labelOf(test).includes(name);

  const stray = names.find((name) => !vanished.some((test) => fits(test, name)));
  if (stray) return { problem: `"retire" names ${stray}, but no old test of that name is gone.` };
  return vanished.filter((test) => names.some((name) => fits(test, name)));
}

/** Not those that fail or are skipped, and never the ones that prove this task. */
async function vanishedIn(unit: Unit, work: Work): Promise<TestResult[]> {
  const gates = gatesFor(unit, work).filter(({ kind }) => kind !== "hidden");
  const { results } = await verify(unit, work);
  const proof = work.frozen.checks.map(({ standard }) => standard.proof).reduce(union, []);

  const gone = gates.map(({ run, standard }) => {
    const observed = results.find(({ record }) => record.run === run)?.observed;
    return observed && ranThrough(observed) ? without(standard.required, observed.tests ?? []) : [];
  });
  return without(gone.reduce(union, []), proof);
}
