// What the words above a checkbox say of it: a heading, a label, or the item that it is nested in.

/**
 * - `criteria`: every box is a criterion, however it is worded.
 * - `work`: it asks for work. Only a form needs to say so.
 * - `unwanted`: its boxes are not required.
 */
export type Section = "criteria" | "work" | "unwanted";

/** Each must match the whole title, so that "Optional arguments" still lists work. */
const UNWANTED_TITLES = [
  // Not asked for
  "(explicitly )?(out of|not in) scope( for .*| items)?|non goals?|not (included|planned|doing)",
  "(not (needed|required|part of)|wont (do|fix))( .*)?",
  "optional( (extras?|items|tasks|work|steps|ideas|improvements|follow ups?|(acceptance )?criteria))?",
  "nice to haves?|bonus( points)?|stretch( goals?)?|ideas|(maybe |for )?later|deferred",
  "(possible )?(future( (work|ideas|improvements|enhancements|plans))?|follow ups?( (work|tasks|issues))?)",
  "(describe )?(possible )?(alternatives?|other options)( (solutions?|approaches))?( (\\w+ ){0,2}considered)?",
  "(open )?questions|related( (issues|work|prs))?",
  // About the reporter
  "(your |my |test )?(environment|system)( (info|information|details))?|tested (on|with)",
  "((what|things) )?(i|ive|we|weve|have you|did you)( have)?( already)? (tried|try|checked)( .*)?",
  "(already )?tried( so far)?|(known )?workarounds?|troubleshooting( steps)?",
  "(steps|how) to reproduce|to reproduce|repro(duction)?( steps)?",
  "code of conduct|pre ?flight( .*)?|before (submitting|filing|opening)( .*)?",
  "(is there an existing|are you willing|would you like to (work|contribute|submit))( .*)?",
];
const UNWANTED = new RegExp(`^(${UNWANTED_TITLES.join("|")})$`);

/** As in "Optional: add a flag" and "Add a flag (nice to have)". */
const MARKS = "optional|nice[ -]to[ -]have|bonus|stretch(?: goal)?|out[ -]of[ -]scope|not required";
const MARKED = new RegExp(`^[*_]*(${MARKS})[*_]*(:| [-–—] )|^[*_]*[([](${MARKS})[)\\]]`, "i");
const MARKED_AT_END = new RegExp(`[([](${MARKS})[)\\]][*_.:]*$`, "i");

const CRITERIA = /\b(acceptance|criteria|done when|definition of done)\b/;

const WORK =
  /\b(requirements?|(sub)?tasks?|to ?dos?|work|deliverables?|goals?|scope|plan|steps|changes?|implementation|expected|desired|should|want|propos(al|ed)|solution|fix|feature|request|description|describe|summary|details)\b/;
/** A form's field that offers choices, such as "Type of change". */
const CHOICE = /\b(types?|kind|areas?|category|components?|affected|which)\b/;

export function sectionOf(title: string): Section | undefined {
  const words = plainWords(title);
  if (UNWANTED.test(words) || isMarkedOptional(title)) return "unwanted";
  if (CRITERIA.test(words)) return "criteria";
  return WORK.test(words) && !CHOICE.test(words) ? "work" : undefined;
}

export function isMarkedOptional(text: string): boolean {
  return MARKED.test(text) || MARKED_AT_END.test(text);
}

/** Without emphasis, emoji, numbering, apostrophes and remarks in brackets. */
function plainWords(title: string): string {
  const bare = title.toLowerCase().replace(/['’]|\([^()]*\)/g, "");
  return bare.match(/\p{L}+/gu)?.join(" ") ?? "";
}
