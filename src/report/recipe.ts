// What stood in for the config, and how to make it the config.
import { stringify } from "yaml";
import { CONFIG_PATH } from "../contract/config.ts";
import { asConfig, originOf, protecting } from "../contract/recipe.ts";
import type { State } from "../contract/state.ts";
import { checksOnHead } from "./checks.ts";
import type { Section } from "./layout.ts";
import { code, codeBlock, few, fewNames, type Maybe, present, text } from "./markdown.ts";

export function aboutTheEnvironment(state: State): Maybe[] {
  const { missing = [], recipe } = state.terms ?? {};
  const leftOut = (recipe?.leftOut ?? []).map(({ kind, name }) =>
    kind === "check" ? code(name) : text(name),
  );
  return [
    ...missing.map((sentence) => `**Missing here:** ${text(sentence, 800)}`),
    leftOut.length > 0 && `**Left out**, for not working on the base: ${few(leftOut)}.`,
    inferred(state),
  ];
}

function inferred(state: State): Maybe {
  const { terms } = state;
  const commands = checksOnHead(state)
    .filter(({ kind }) => kind === "repository")
    .map(({ run }) => run ?? "");
  const guesses = present([
    terms?.inferred.includes("setup") && `the setup (${code(terms.setup) || "none"})`,
    terms?.inferred.includes("checks") &&
      `the checks${commands.length > 0 ? ` (${fewNames(commands)})` : ""}`,
  ]);
  const origin = terms?.recipe ? `, from ${text(originOf(terms.recipe))}` : "";
  return (
    guesses.length > 0 &&
    `**Inferred, not configured:** ${guesses.join(" and ")}${origin}. Set your own in \`${CONFIG_PATH}\`.`
  );
}

/** What the manifests say is read again for free, so only a recipe that took a search is offered. */
export function recipeSection({ terms }: State): Section | undefined {
  if (!terms?.recipe || terms.recipe.source === "manifests") return undefined;
  const { setup, checks } = asConfig(terms.recipe);
  const config = { setup, checks: protecting(checks, terms.scripts ?? []) };
  const keys = Object.fromEntries(terms.inferred.map((key) => [key, config[key]]));
  return {
    title: "The setup and checks, as config",
    priority: "detail",
    folded: true,
    lead: `To keep them as they are, put this in \`${CONFIG_PATH}\`:`,
    entries: [codeBlock("yaml", stringify(keys, { lineWidth: 0 }))],
  };
}
