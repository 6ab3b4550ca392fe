// Settles how the repository is set up and checked: by the config, by what it says of itself, or else
// by the setup agent.

import { isDiskFull, messageOf, RalphError } from "../contract/errors.ts";
import { isVisible } from "../contract/evidence.ts";
import type { Recipe } from "../contract/recipe.ts";
import type { Store } from "../git/learnings-store.ts";
import { loadRecipe, saveRecipe } from "../git/recipe-store.ts";
import { type FailedRecipe, SetupAnswer, setupPrompt } from "../roles/setup.ts";
import { missingServices } from "../verify/environment/environment.ts";
import { tryProposal } from "../verify/environment/proposal.ts";
import { type Search, searchRecipes } from "../verify/environment/search.ts";
import { isCurrent, saysItAll } from "../verify/environment/survey.ts";
import type { TriedOut } from "../verify/environment/try-out.ts";
import type { Opener, Project } from "../verify/project.ts";
import { codePaths } from "../verify/proof/code.ts";
import type { Agents } from "./agents/agents.ts";
import { ask, type Checked } from "./agents/ask.ts";
import { settle } from "./agents/attempts.ts";
import type { Journal } from "./journal.ts";

const SETUP_TRIES = 3;
const MOST_GUESSES_SHOWN = 3;

interface Parts {
  opener: Opener;
  journal: Journal;
  store: Store;
  agentsFor(project: Project): Agents;
}

export async function settleProject(parts: Parts): Promise<Project> {
  const { opener, journal, store } = parts;
  const { survey } = opener;
  const { head, terms } = journal.state;
  if (saysItAll(survey.config)) return opener.open();

  // Slices have passed these checks, so the run keeps them.
  const own = terms?.recipe && isCurrent(survey, terms.recipe) ? terms.recipe : undefined;
  if (own && head) return opener.open(own);

  journal.say("Finding out how to set up and check the repository");
  const known = (await loadRecipe(store)) ?? own;
  const search = await searchRecipes(opener, known, (line) => journal.say(line));
  const found = search.best.works ? search.best : await askSetupAgent(parts, search);
  const tookSearch = found !== search.best || search.tried.length > 1;
  if (found && tookSearch) await save(parts, found.project.environment.recipe);
  return (found ?? search.best).project;
}

async function askSetupAgent(parts: Parts, { best, tried }: Search): Promise<TriedOut | undefined> {
  const { opener, journal } = parts;
  const { state } = journal;
  const { config, root } = opener.survey;
  const made = state.attempts.filter(
    ({ role, round }) => role === "setup" && round === state.round,
  );
  const canHelp = root.paths.some(codePaths("")) && missingServices(opener.survey).length === 0;
  if (!canHelp || made.some(({ result }) => result !== "interrupted")) return undefined;

  const configured = (["setup", "checks"] as const).filter((key) => config[key] !== undefined);
  const guesses = await Promise.all(
    tried.slice(0, MOST_GUESSES_SHOWN).map((one) => shown(opener, one)),
  );
  try {
    const checked = await ask(parts.agentsFor(best.project), {
      role: "setup",
      task: "",
      prompt: setupPrompt(configured, best.project.environment.missing, guesses),
      view: { ...opener.view, bare: true },
      schema: SetupAnswer,
      tries: SETUP_TRIES,
      async accept({ answer }): Promise<Checked<TriedOut | undefined>> {
        if (!config.checks && Object.keys(answer.checks).length === 0) {
          return { value: undefined, summary: "It found no tests." };
        }
        const result = await tryProposal(opener, answer);
        const { problem = "", log } = result.fault ?? {};
        return result.works
          ? { value: result, summary: "Its commands work." }
          : { problem, detail: log };
      },
    });
    return "value" in checked ? checked.value : undefined;
  } catch (error) {
    if (isDiskFull(error)) throw error;
    // An agent from before this role may not know it. A real fault comes back with the next call.
    const attempt = state.attempts.at(-1);
    if (!(error instanceof RalphError) || journal.signal.aborted || attempt?.role !== "setup") {
      throw error;
    }
    if (attempt.result === "running") {
      settle(journal, attempt, { result: "failed", summary: error.message });
    }
    return undefined;
  }
}

async function shown({ view }: Opener, { project, fault }: TriedOut): Promise<FailedRecipe> {
  const visible = project.checks.filter(isVisible);
  return {
    setup: await project.workspaces.setupFor(view.tree),
    checks: Object.fromEntries(visible.map(({ name, run }) => [name, run])),
    problem: fault?.problem ?? "",
    log: fault?.log ?? "",
  };
}

async function save({ store, journal }: Parts, recipe: Recipe): Promise<void> {
  await saveRecipe(store, recipe).catch((error) =>
    journal.warn(`The recipe was not saved for later runs. ${messageOf(error)}`),
  );
}
