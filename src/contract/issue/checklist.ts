import { blocksOf } from "./blocks.ts";

const BOX = /^\[[ x]\] /i;

/** Sections whose boxes describe the reporter or their machine, not the work. */
const FORM_HEADINGS = [
  /^(code of conduct|terms|pre-?flight\b.*|before (submitting|filing|opening)\b.*)$/i,
  /^(is there an existing|are you willing|would you like to (work|contribute|submit))\b/i,
  /^(affected )?(operating systems?|os|platforms?|browsers?)( affected)?$/i,
];

/** What a reporter vouches for. "I can search by label" is a criterion, and must not match. */
const PLEDGES = [
  /^I(['’]ve| have)?( already| also| carefully)? (searched|read|checked|looked|reviewed|tried|confirmed|verified|included|provided|attached)\b/i,
  /^(yes,? )?I(['’]m| am|['’]d| would)( be)? (willing|interested|happy|like to (work|contribute|submit|help))\b/i,
  /^I(['’]m| am) (using|running|on) the (latest|most recent)\b/i,
  /^I (agree|confirm|acknowledge|understand)\b/i,
  /^(this|it) (issue )?is not a duplicate\b/i,
];

/** A ticked box is only a claim, so it counts like the rest. */
export function criteriaIn(markdown: string): string[] {
  const criteria = new Set<string>();
  let inFormSection = false;
  for (const { kind, content, quoted, opensListItem } of blocksOf(markdown)) {
    if (quoted) continue;
    const text = content.replace(/\s+/g, " ");
    if (kind === "heading") inFormSection = FORM_HEADINGS.some((heading) => heading.test(text));
    if (inFormSection || kind !== "paragraph" || !opensListItem || !BOX.test(text)) continue;
    const item = content.slice("[x]".length).split("\n").map(trim).join(" ");
    if (!PLEDGES.some((pledge) => pledge.test(item))) criteria.add(item);
  }
  return [...criteria];
}

function trim(line: string): string {
  return line.trim();
}
