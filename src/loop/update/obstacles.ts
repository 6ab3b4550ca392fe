// Why an update cannot be made, as far as that shows before any agent is called.
import { matcher } from "../../contract/globs.ts";
import type { Question } from "../../contract/question.ts";
import type { State } from "../../contract/state.ts";
import { oneLine } from "../../contract/text.ts";
import { unaskedRound } from "../../contract/unasked.ts";
import type { AutomaticMerge } from "../../verify/merge/automatic.ts";
import { changedByBoth } from "../../verify/merge/both-sides.ts";
import type { Uses } from "../services.ts";

/** A conflict that only a person can resolve. */
export async function obstacleIn(
  { project, policy }: Uses<"project" | "policy">,
  merge: AutomaticMerge,
): Promise<string | undefined> {
  const { conflicts, unreadable } = merge;
  const isProtected = matcher(policy.protectedGlobs());
  for (const path of conflicts) {
    const why =
      project.scope.closed(path) ??
      (isProtected(path) ? "it defines a check" : undefined) ??
      (unreadable.includes(path) ? "it is not a text file" : undefined);
    if (why) return `${oneLine(path)} conflicts, and no agent may resolve that: ${why}.`;
  }
  const test = await changedByBoth(project, merge);
  return (
    test &&
    `Both sides changed what one test expects, so no check could show that a merge keeps both: ${oneLine(test)}.`
  );
}

/** Work that nobody asked for changes no test. */
export function questionAboutTests(state: State, merge: AutomaticMerge): Question | undefined {
  const paths = merge.tests.filter((path) => merge.conflicts.includes(path));
  if (!unaskedRound(state) || paths.length === 0) return undefined;
  return {
    rule: "Both sides changed the same lines of these tests, and Ralph changes no test unasked. Any answer lets it go on. To resolve them yourself, merge the base and push first.",
    source: oneLine(paths.join(", "), 1000),
    options: ["Yes: let the merger resolve them"],
    decision: "May Ralph resolve the conflict in the tests?",
  };
}

export function questionAboutClaim(claim: string): Question {
  return {
    rule: oneLine(claim, 1000),
    source: "the merger",
    options: [],
    decision:
      "Must a test change for this merge? If so, merge the base yourself, with that change, and push. If not, say what the code should do.",
  };
}
