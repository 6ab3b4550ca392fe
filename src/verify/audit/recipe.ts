// Whoever can push the branch can write the state, so its recipe is not taken on trust.
import type { Recipe } from "../../contract/recipe.ts";
import type { State } from "../../contract/state.ts";
import {
  fromManifests,
  fromWorkflows,
  runsTheSame,
  type Survey,
  saysItAll,
  withoutChecks,
} from "../environment/survey.ts";
import type { Audit } from "./case.ts";

/** The run's recipe. Where the base does not bear it out, the reader is shown its commands. */
export function recordedRecipe(
  survey: Survey,
  { terms }: State,
  tell: Audit["tell"],
): Recipe | undefined {
  const recipe = terms?.recipe;
  if (!recipe || saysItAll(survey.config)) return undefined;

  const { leftOut } = recipe;
  for (const { name } of leftOut) {
    tell("note", `The run left out ${name}, for not working on the base.`);
  }
  const manifests = fromManifests(
    survey,
    leftOut.filter(({ kind }) => kind !== "check"),
  );
  const checks = leftOut.filter(({ kind }) => kind === "check").map(({ name }) => name);
  const own = [manifests, ...fromWorkflows(survey, manifests)]
    .map((one) => withoutChecks(one, checks))
    .find((one) => runsTheSame(survey, one, recipe));
  if (own) return own;

  // A newer Ralph may infer other commands. The audit then says which recorded ones did not run.
  if (recipe.source === "manifests") return undefined;
  const commands = [recipe.setup, ...Object.values(recipe.checks)].filter(Boolean);
  const shown = commands.map((command) => `\`${command}\``).join(", ");
  tell(
    "note",
    `Only the run's own record names these commands. Read whether they test the code: ${shown}`,
  );
  return { ...recipe, source: "agent" };
}
