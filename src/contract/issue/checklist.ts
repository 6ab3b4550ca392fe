import { head } from "../text.ts";
import { type Block, blocksOf } from "./blocks.ts";
import { looksLikeForm } from "./form.ts";
import { isMarkedOptional, type Section, sectionOf } from "./sections.ts";

const BOX = /^\[[ x]\] /i;
const STRUCK_OUT = /^~~[^~]+~~$/;
const ALL_BOLD = /^(\*\*|__)[^*_]+\1:?$/;
/** "Optional:" or a few bare words. A sentence, or "Related: #12", says nothing of what follows. */
const LABEL = /^.{1,60}:[*_]*$|^[\p{L} '’-]{1,30}$/u;

// Below the six levels of headings come bold lines, other paragraphs, and then nested items.
const BOLD_RANK = 7;
const PARAGRAPH_RANK = 8;

/**
 * Boxes such as "I have searched existing issues". "I can search by label" is a criterion, and must
 * not match.
 */
const PLEDGES = [
  /^I(['’]ve| have)?( already| also| carefully)? (searched|read|checked|looked|reviewed|tried|confirmed|verified|included|provided|attached)\b/i,
  /^(yes,? )?I(['’]m| am|['’]d| would)( be)? (willing|interested|happy|like to (work|contribute|submit|help))\b/i,
  /^I(['’]m| am) (using|running|on) the (latest|most recent)\b/i,
  /^I (agree|confirm|acknowledge|understand)\b/i,
  /^(this|it) (issue )?is not a duplicate\b/i,
];

/** A block speaks for those after it, up to the next of the same rank or a lower one. */
interface Parent {
  rank: number;
  section: Section | undefined;
}

/** A ticked box counts too, since a tick does not prove that the work is done. */
export function criteriaIn(markdown: string): string[] {
  const criteria = new Set<string>();
  const isForm = looksLikeForm(markdown);
  let parents: Parent[] = [];
  for (const block of blocksOf(markdown).filter(isProse)) {
    const text = block.content.replace(/\s+/g, " ");
    const rank = rankOf(block, text);
    parents = parents.filter((parent) => parent.rank < rank);

    if (block.kind === "paragraph" && block.opensListItem && BOX.test(text)) {
      const item = block.content.slice("[x]".length).split("\n").map(trim).join(" ");
      const isWanted = isCriterion(item, sectionUnder(parents), isForm);
      if (isWanted) criteria.add(item);
      parents.push({ rank, section: isWanted ? undefined : "unwanted" });
    } else {
      parents.push({
        rank,
        section: isTitle(block, text) ? sectionOf(head(text, 200)) : undefined,
      });
    }
  }
  return [...criteria];
}

/** A list item speaks through its first paragraph. */
function isProse({ kind, quoted, depth, opensListItem }: Block): boolean {
  if (quoted) return false;
  return kind === "heading" || (kind === "paragraph" && (depth === 0 || opensListItem));
}

function rankOf({ level, depth }: Block, text: string): number {
  if (level) return level;
  return depth === 0 && ALL_BOLD.test(text) ? BOLD_RANK : PARAGRAPH_RANK + depth;
}

function isTitle({ kind }: Block, text: string): boolean {
  return kind === "heading" || ALL_BOLD.test(text) || LABEL.test(text);
}

/** The nearest title decides. But "Changes" under "Out of scope" still asks for nothing. */
function sectionUnder(parents: Parent[]): Section | undefined {
  const sections = parents.flatMap(({ section }) => section ?? []);
  return sections.findLast((section) => section !== "work") ?? sections[0];
}

function isCriterion(item: string, section: Section | undefined, isForm: boolean): boolean {
  if (section === "unwanted" || isMarkedOptional(item) || STRUCK_OUT.test(item)) return false;
  if (section === "criteria") return true;
  // A form's author wrote its boxes for every reporter, so they seldom say what this one wants.
  if (isForm && section !== "work") return false;
  return !PLEDGES.some((pledge) => pledge.test(item));
}

function trim(line: string): string {
  return line.trim();
}
