// The few surviving mutants that a reviewer should see. A score would say less, so there is none.
import { diffOf, survivorsIn } from "../contract/mutants.ts";
import type { Hunk } from "../contract/state.ts";
import { count } from "../contract/text.ts";
import { codeBlock } from "./markdown.ts";
import { linesLink, type Venue } from "./venue.ts";

const MOST_SHOWN = 5;

/** Items for a list. One test often catches all the mutants of a line, so each line comes once. */
export function survivorLines(hunks: Hunk[], commit: string, venue: Venue): string[] {
  const survivors = survivorsIn(hunks).filter(
    (one, i, all) =>
      all.findIndex(({ path, line }) => path === one.path && line === one.line) === i,
  );
  const items = survivors.slice(0, MOST_SHOWN).map((survivor) => {
    const { path, line } = survivor;
    const place = linesLink(venue, commit, { path, start: line, end: line });
    const diff = codeBlock("diff", diffOf(survivor)).replace(/^/gm, "  ");
    return `**Surviving mutant:** the change's own tests still pass with this edit to ${place}\n${diff}`;
  });
  const more = survivors.length - items.length;
  return more > 0 ? [...items, `**Mutants survive** in ${count(more, "more line")}.`] : items;
}
