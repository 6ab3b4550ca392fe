// Builds a tree from only those of an agent's changes that it was allowed to make.
import { CONFIG_PATH } from "../../contract/config.ts";
import { type Change, changesBetween, withChanges } from "../../git/trees.ts";
import type { Project } from "../project.ts";
import type { Violation, Writer } from "./scope.ts";
import { isShared, testPartsOn } from "./test-parts.ts";

const MOST_NAMED = 20;

export interface Permitted {
  tree: string;
  /** The paths whose changes were left out, and the same in words. */
  undone: string[];
  rejection?: { problem: string };
}

/**
 * The `changes` were made to `tree`, but each file is set against what it was in `since`. What an
 * earlier attempt left is no measure: a manifest with conflict markers cannot be read, so any edit
 * to it would seem to steer the checks.
 */
export async function permit(
  { repo, scope, visible }: Pick<Project, "repo" | "scope" | "visible">,
  writer: Writer,
  { tree, changes, since }: { tree: string; changes: Change[]; since: string },
): Promise<Permitted> {
  if (changes.length === 0) return { tree, undone: [] };

  const earlier = await changesBetween(repo, since, tree);
  const originals = new Map(earlier.map(({ path, before }) => [path, before]));
  const whole = changes.map((change) =>
    originals.has(change.path) ? { ...change, before: originals.get(change.path) } : change,
  );
  const hidden = await visible.hiddenPaths(tree);
  const { permitted, violations } = await scope.divide(whole, writer, hidden);

  // A tester who hears a dispute works beside the worker's code, which must not be frozen too.
  const isTester = writer.role === "tester";
  const kept = isTester ? await testPartsOn({ repo, scope }, tree, permitted) : permitted;
  for (const { path } of isTester ? permitted : []) {
    if (isShared({ scope }, path) && !(await repo.readFile(tree, path))) {
      violations.push({ path, reason: "it does not exist without the worker's change" });
    }
  }
  return {
    tree: await withChanges(repo, tree, kept),
    undone: violations.map(({ path }) => path),
    rejection: violations.length > 0 ? { problem: inWords(violations) } : undefined,
  };
}

function inWords(violations: Violation[]): string {
  const named = violations.slice(0, MOST_NAMED).map(({ path, reason }) => `${path} (${reason})`);
  const more = violations.length > MOST_NAMED ? `, and ${violations.length - MOST_NAMED} more` : "";
  const undone = `Changes that are not allowed were undone: ${named.join(", ")}${more}.`;
  return `${undone} Who may write what is set under "paths" in ${CONFIG_PATH}.`;
}
