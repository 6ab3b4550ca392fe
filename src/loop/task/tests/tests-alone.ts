// A listed or hidden check waits for code. A tester could meet it instead, by editing what it reads.
import { failedIn, intersection, passedIn } from "../../../contract/test-result.ts";
import { isGreen } from "../../../verify/expectation.ts";
import type { Refusal } from "../../crew/ask.ts";
import { listedCheckOf } from "../../trunk/gates.ts";
import type { Footing } from "../../trunk/trunk.ts";
import { type Unit, viewOf } from "../unit.ts";

/** Refuses the tester's `tree` if, with no new code, it mends a check that a person wrote. */
export async function mendedByTestsAlone(
  { run, tasks }: Unit,
  footing: Footing,
  tree: string,
): Promise<Refusal | undefined> {
  if (tree === footing.tree) return undefined;
  const listed = run.state.tasks
    .filter((task) => !task.landed && !tasks.includes(task))
    .flatMap((task) => listedCheckOf(run, task) ?? []);

  for (const check of [...listed, ...run.checks.filter(({ kind }) => kind === "hidden")]) {
    const on = (tree: string) => run.verifier.observe(viewOf({ footing, tree }), check);
    const { observed: before } = await on(footing.tree);
    if (isGreen(before) || before.tests?.length === 0) continue;

    const { observed: after } = await on(tree);
    if (isGreen(after) || intersection(failedIn(before.tests), passedIn(after.tests)).length > 0) {
      const which = check.kind === "hidden" ? "a hidden one" : check.run;
      return { problem: `These changes make a check pass that only code should: ${which}.` };
    }
  }
  return undefined;
}
