// The tests in a file and their assertions, read by indentation. It takes no parser, so it serves
// every language, and what it cannot place counts as the file's own.
import { declaresTest } from "../tester-expectation.ts";

export interface Statement {
  line: number;
  text: string;
  /** The same, however it is spaced and quoted. */
  key: string;
}

export interface TestText {
  path: string;
  /** Empty for what the file holds outside any test. */
  title: string;
  line: number;
  /** Its lines of code, without those of the tests that it holds. */
  lines: Statement[];
  assertions: Statement[];
}

const ASSERTION = new RegExp(
  [
    /(?<!\w)(?:debug_|prop_)?(?:assert|expect|refute)\w*(?:!|\.\w+)*\s*[(<[{]/i,
    /^(?:assert|refute)\w* /,
    /^(?:await )?(?:equal|(?:deep|strict|not)\w*Equal|ok|match|throws|rejects|doesNot\w+)\(/,
    /\.should\b|\bpytest\.(?:raises|warns|fail)\(|#\[should_panic/,
    /\b(?:t|tap|st|require)\.(?!test\b|end\b|plan\b|pass\b|comment\b|teardown\b|after|before|mock|[A-Z]|resolve\b|cache\b)\w+\(/,
    /\brequire\.[A-Z]\w*\(/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
const OTHER_CASE = /\b(?:Assert|ASSERT|EXPECT)\w*(?:\.\w+)*\s*[(<]/;

/** These fail a test whenever they are reached, so the condition above them is the assertion. */
const FAILURE = /^(?:[tb]\.(?:Error|Fatal|Fail)\w*\(|throw new \w*Error|raise AssertionError)/;

const COMMENT = /^[ \t]*(?:\/\/.*|#(?![[!]).*|\/\*[\s\S]*?\*\/)/gm;
const STRING = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`\n]*`/g;
const TITLE =
  /^(?!@|#|\[).*?\b(?:it|test)[( ]\s*(["'`])(.*?)(?<!\\)\1|(?:def|fn|func|function|void|fun|Task) (\w+)/;
const DECLARED = /(?<=\b(?:def|fn|func|function|class|const|let|var) )\w+(?! = require)\b/g;
const MOST_LINES_A_STATEMENT = 40;

export function testsIn(path: string, source: string): TestText[] {
  const rows = withoutComments(path, source).split("\n");
  const file: TestText = { path, title: "", line: 1, lines: [], assertions: [] };
  const tests = [file];
  const open: { test: TestText; indent: number; body: number }[] = [];
  let readUpTo = 0;

  for (const [i, row] of rows.entries()) {
    const text = row.trim();
    if (!text) continue;
    const isOutside = ({ indent, body }: (typeof open)[number]): boolean =>
      i >= body && indentOf(row) <= indent && !/^[){]/.test(text);
    while (open.length > 0 && open.slice(-1).every(isOutside)) open.pop();

    const declared = i >= (open.at(-1)?.body ?? 0) && declarationAt(rows, i);
    if (declared) {
      const test = { path, title: declared.title, line: i + 1, lines: [], assertions: [] };
      tests.push(test);
      open.push({ test, indent: indentOf(row), body: declared.body });
    }
    const { lines, assertions } = open.at(-1)?.test ?? file;
    lines.push(statementOf(i, text));
    const assertion = i >= readUpTo && assertionAt(rows, i);
    if (!assertion) continue;
    assertions.push(statementOf(i, assertion.text));
    readUpTo = assertion.end;
  }
  return tests;
}

/** Lines keep their numbers. After code, `//` divides in Python and `#` names a field in JavaScript. */
function withoutComments(path: string, source: string): string {
  const mark = /\.(py|rb)$/.test(path) ? "#" : "//";
  const trailing = new RegExp(`(${STRING.source})|[ \\t]+${mark}.*`, "g");
  return source
    .replace(COMMENT, (comment) => comment.replace(/[^\n]/g, ""))
    .replace(trailing, (_, string = "") => string);
}

/** The title may stand a few lines under an attribute or an opening bracket. */
function declarationAt(rows: string[], at: number): { title: string; body: number } | undefined {
  if (!declaresTest(rows[at] ?? "")) return undefined;
  let text = "";
  for (let i = at; i < Math.min(rows.length, at + 6); i++) {
    text += `${rows[i]?.trim()} `;
    const [, , quoted, named] = TITLE.exec(text) ?? [];
    const title = quoted?.replace(/\\(["'`\\])/g, "$1") ?? named;
    if (title) return { title, body: i + 1 };
  }
  return undefined;
}

function assertionAt(rows: string[], at: number): { text: string; end: number } | undefined {
  const row = rows[at] ?? "";
  const code = row.trim().replace(STRING, '""');
  if (FAILURE.test(code)) {
    const above = rows.slice(Math.max(0, at - MOST_LINES_A_STATEMENT), at);
    const condition = above.findLast((one) => one.trim() && indentOf(one) < indentOf(row));
    return { text: condition?.trim() ?? code, end: at + 1 };
  }
  if (/^(?:import|from|use|def|fn|func|function)\b|= require\(/.test(code) && !declaresTest(code)) {
    return undefined;
  }
  if (!ASSERTION.test(code) && !OTHER_CASE.test(code)) return undefined;

  let end = at + 1;
  const goesOn = (): boolean =>
    isOpen(rows.slice(at, end).join("\n")) || /^\s*\.(?!expect)/.test(rows[end] ?? "");
  while (end < Math.min(rows.length, at + MOST_LINES_A_STATEMENT) && goesOn()) end++;
  const text = rows.slice(at, end).map((one) => one.trim());
  // A test of one line holds its title too, which a rename changes.
  return { text: text.join(" ").replace(/^(?:it|test)\((["'`]).*?\1,/, ""), end };
}

function isOpen(text: string): boolean {
  const code = text.replace(STRING, "");
  return (code.match(/[([]/g)?.length ?? 0) > (code.match(/[)\]]/g)?.length ?? 0);
}

function statementOf(index: number, text: string): Statement {
  const key = text
    .replace(/[\s;]/g, "")
    .replace(/['`]/g, '"')
    .replace(/,(?=[)\]}])/g, "");
  return { line: index + 1, text, key };
}

/** The tests, with one mark for each name that they declare and the `others` never use. */
export function withoutOwnNames(tests: TestText[], others: TestText[]): TestText[] {
  const codeOf = (some: TestText[]): string =>
    some.flatMap(({ lines }) => lines.map(({ text }) => text)).join("\n");
  const shared = new Set(codeOf(others).match(/\w+/g));
  const own = new Set(
    codeOf(tests)
      .match(DECLARED)
      ?.filter((name) => !shared.has(name)),
  );
  const marked = ({ line, text }: Statement): Statement => {
    const code = text.replace(/\w+/g, (word) => (own.has(word) ? "_" : word));
    return { ...statementOf(line - 1, code), text };
  };
  return tests.map((test) => ({
    ...test,
    lines: test.lines.map(marked),
    assertions: test.assertions.map(marked),
  }));
}

function indentOf(row: string): number {
  return row.length - row.trimStart().length;
}

/** The strings and numbers in a piece of code. */
export function literalsIn(text: string): string[] {
  const strings = (text.match(STRING) ?? []).map((string) => string.slice(1, -1));
  return [...strings, ...(text.replace(STRING, "").match(/\b\d[\w.]*/g) ?? [])];
}

export function withoutStrings(text: string): string {
  return text.replace(STRING, '""');
}
