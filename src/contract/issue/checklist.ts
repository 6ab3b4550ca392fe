import { head } from "../text.ts";
import { blocksOf } from "./blocks.ts";
import { looksLikeForm } from "./form.ts";

const BOX = /^\[[ x]\] /i;

/** Sections whose boxes describe the reporter, not the work. */
const REPORTER_HEADINGS = [
  /^(code of conduct|pre-?flight\b.*|before (submitting|filing|opening)\b.*)$/i,
  /^(is there an existing|are you willing|would you like to (work|contribute|submit))\b/i,
];

/** The same, but only in a form. Written by hand, such a section may well list work. */
const FORM_HEADING =
  /^(terms|(affected )?(operating systems?|os|platforms?|browsers?)( affected)?)$/i;

/** Every box here is a criterion, however it is worded. */
const CRITERIA_HEADING = /\b(acceptance|criteria|done when|definition of done)\b/i;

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

/** A ticked box counts too, since a tick does not prove that the work is done. */
export function criteriaIn(markdown: string): string[] {
  const criteria = new Set<string>();
  const isForm = looksLikeForm(markdown);
  let heading = "";
  for (const { kind, content, quoted, opensListItem } of blocksOf(markdown)) {
    if (quoted) continue;
    const text = content.replace(/\s+/g, " ");
    if (kind === "heading") heading = head(text, 200);
    if (kind !== "paragraph" || !opensListItem || !BOX.test(text)) continue;
    const item = content.slice("[x]".length).split("\n").map(trim).join(" ");
    if (isCriterion(item, heading, isForm)) criteria.add(item);
  }
  return [...criteria];
}

function isCriterion(item: string, heading: string, isForm: boolean): boolean {
  if (CRITERIA_HEADING.test(heading)) return true;
  if (isForm && FORM_HEADING.test(heading)) return false;
  if (REPORTER_HEADINGS.some((pattern) => pattern.test(heading))) return false;
  return !PLEDGES.some((pledge) => pledge.test(item));
}

function trim(line: string): string {
  return line.trim();
}
