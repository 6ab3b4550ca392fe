// The recipe that an earlier run had to search for, so that the next run need not.
import * as z from "zod";
import { readJson } from "../contract/json.ts";
import { Recipe } from "../contract/recipe.ts";
import { stateRefOf } from "../contract/refs.ts";
import { commitFiles } from "./fast-import.ts";
import type { Store } from "./learnings-store.ts";

const REF = stateRefOf("_recipe");
const FILE = "recipe.json";

const Stored = z.object({ version: z.literal(1), recipe: Recipe });

/** Nothing for one that cannot be read, since it can be found again. */
export async function loadRecipe({ repo, remote }: Store): Promise<Recipe | undefined> {
  const commit = await remote.fetchOne(REF);
  return commit ? readJson(await repo.readText(commit, FILE), Stored)?.recipe : undefined;
}

export async function saveRecipe({ repo, remote }: Store, recipe: Recipe): Promise<void> {
  const parent = await remote.fetchOne(REF);
  const files = new Map([[FILE, `${JSON.stringify({ version: 1, recipe }, null, 1)}\n`]]);
  const commit = await commitFiles(repo, { parent, message: "Save the recipe", files });
  await remote.push([{ ref: REF, from: parent, to: commit }]);
}
