// Which parts of an issue list tasks. A list that is missed still reaches the planner as prose,
// while a sample taken for a list would be worked on. So in doubt it is prose.
import { isMap, isSeq } from "yaml";
import type * as z from "zod";
import { parseYaml } from "../yaml-syntax.ts";
import { type Block, blocksOf } from "./blocks.ts";
import { type Draft, FORMATS, type Format, OwnList, TASKS } from "./formats.ts";

interface Snippet {
  text: string;
  linesBefore: number;
}

export interface TaskList extends Snippet {
  /** Where a person sees it start, from 1. */
  line: number;
  schema: z.ZodType<Draft[]>;
}

/** Its lines, fences included. `end` is the first line after it. */
type Candidate = Snippet & Pick<Block, "start" | "end">;

const DATA_LANGUAGES = ["", "json", "jsonc", "yaml", "yml"];
const OPENS_JSON = /^(\{|\[\s*(\{|$))/;
const OPENS_YAML = /^(tasks|([uU]ser[_-]?)?[sS]tories|- +task_id) *:/;
const LEAD_IN =
  /^(please )?(do|implement|complete|work through) (these|the following)( tasks| stories)?[:.]?$/i;

export function findLists(body: string): TaskList[] {
  const blocks = blocksOf(body).filter((block) => !block.quoted);
  const own = blocks.filter((block) => block.language === "ralph");
  if (own.length > 0) return own.map(ownList);
  const whole = listInFile(body);
  if (whole) return [whole];

  const lines = body.split("\n");
  const fences = blocks.filter(({ language = "none" }) => DATA_LANGUAGES.includes(language));
  const candidates = [...fences.map(fenced), ...barePastes(lines, blocks)];
  const prose = blocks.filter(({ kind }) => kind === "paragraph");
  return candidates
    .sort((a, b) => a.start - b.start)
    .flatMap((candidate) => {
      const format = formatOf(candidate.text);
      if (!format) return [];
      const isMeant =
        format.distinctiveKeys.some((key) => hasKey(candidate.text, key)) ||
        isRequest(candidate, prose);
      return isMeant ? [{ ...candidate, line: candidate.start + 1, schema: format.schema }] : [];
    });
}

/** The list, if the text is a task file and nothing else. */
export function listInFile(text: string): TaskList | undefined {
  if (!isAllData(text)) return undefined;
  const format = formatOf(text);
  return format && { text, linesBefore: 0, line: 1, schema: format.schema };
}

/** Looks only at how lines start, so that a task file with a syntax error is still recognised. */
function isAllData(text: string): boolean {
  const lines = text.split("\n").filter((line) => !/^\s*(#|$)|^---/.test(line));
  const isJson = OPENS_JSON.test(lines[0]?.trim() ?? "");
  const atMargin = isJson ? /^[\s"{}[\]]/ : /^(\s|- |"?[a-z_$][\w-]*"? *:)/;
  return lines.every((line) => atMargin.test(line));
}

function ownList(block: Block): TaskList {
  const format = formatOf(block.content) ?? TASKS;
  const schema = format === TASKS ? OwnList : format.schema;
  return { ...fenced(block), line: block.start + 1, schema };
}

function fenced({ content, start, end }: Block): Candidate {
  return { text: content, linesBefore: start + 1, start, end };
}

/** JSON or YAML pasted at the left margin, with no fence. */
function* barePastes(lines: string[], blocks: Block[]): Generator<Candidate> {
  let next = 0;
  for (const block of blocks.filter(({ kind }) => kind === "paragraph")) {
    for (let start = Math.max(next, block.start); start < block.end; start = next) {
      const end = endOfPaste(lines, start);
      next = Math.max(end, start + 1);
      if (end === start) continue;
      yield { text: lines.slice(start, end).join("\n"), linesBefore: start, start, end };
    }
  }
}

function endOfPaste(lines: string[], start: number): number {
  const first = lines[start] ?? "";
  const isJson = OPENS_JSON.test(first);
  if (!isJson && !OPENS_YAML.test(first)) return start;
  const goesOn = isJson ? /^([\s"{}\]]|$)/ : /^(\s|- (?!\[)|#(?!#)|$)/;
  let end = start + 1;
  while (end < lines.length && goesOn.test(lines[end] ?? "")) end++;
  return end;
}

/** Whether the issue says nothing else, or only tells Ralph to do it. */
function isRequest({ start, end }: Candidate, prose: Block[]): boolean {
  return prose.every((block) => {
    const before = block.content.split("\n", Math.max(0, start - block.start)).join(" ");
    return block.start < end && (before === "" || LEAD_IN.test(before));
  });
}

function formatOf(text: string): Format | undefined {
  const likely = FORMATS.filter(
    ({ listKey, marks }) =>
      (!listKey || hasKey(text, listKey)) && marks.some((key) => hasKey(text, key)),
  );
  if (likely.length === 0) return undefined;
  const document = parseYaml(text);
  // A broken list must get its error, and not pass for prose.
  if (document.errors.length > 0) return likely[0];
  return likely.find(({ listKey, marks }) => {
    const list = listKey ? document.get(listKey) : document.contents;
    const items = isSeq(list) ? list.items.filter(isMap) : [];
    return items.some((item) => marks.some((key) => item.has(key)));
  });
}

function hasKey(text: string, key: string): boolean {
  return new RegExp(`\\b${key}["']?\\s*:`).test(text);
}
