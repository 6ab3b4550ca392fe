// What became of each test in the files that a branch edits, going by their text.
import { isIn, type TestResult } from "../../contract/test-result.ts";
import { isFile, renamesBetween, textOf } from "../../git/trees.ts";
import { isShared } from "../scope/test-parts.ts";
import { withoutRegions } from "../scope/test-regions.ts";
import { type Statement, type TestText, testsIn, withoutOwnNames } from "./test-text.ts";
import { type Branch, mayHoldTests } from "./trees.ts";

export interface TestEdits {
  /** Each test as it was, with what it has become. Only those of changed files are here. */
  pairs: { old: TestText; now?: TestText }[];
  /** The tests of those files, on the head. */
  now: TestText[];
  /** Those of them that are new, and use the code of the new source file that they are in. */
  ofNewCode: TestText[];
}

const CODE = /\.([cm]?[jt]sx?|py|go|rs|rb|php|java|kt|groovy|scala|cs|c|cc|cpp|swift)$/;
const DATA = /(^|\/)(testdata|(__)?(fixtures?|snapshots)(__)?)\//;

const RUST_ITEM = /(?<=\b(?:fn|struct|enum|trait|type|const|static|macro_rules!) )\w+/g;

/** A test under a new title is the old one if this share of the old one's lines is in it. */
const ALIKE = 0.6;

export async function testEditsOf(branch: Branch): Promise<TestEdits> {
  const { project, changes } = branch;
  const old: TestText[] = [];
  const now: TestText[] = [];
  for (const { path, before, after } of changes) {
    const isTestCode = mayHoldTests(branch, path) && CODE.test(path) && !DATA.test(path);
    if (!isTestCode || project.scope.isHidden(path)) continue;
    const read = async (blob: typeof before): Promise<TestText[]> => {
      const tests = blob && isFile(blob) ? testsIn(path, await textOf(project.repo, blob)) : [];
      // Outside its tests, such a file is source.
      return isShared(project, path) ? tests.filter(({ title }) => title) : tests;
    };
    old.push(...(await read(before)));
    now.push(...(await read(after)));
  }
  const origins = await renamesBetween(branch.project.repo, branch.base, branch.head);
  const edits = pairUp(old, now, origins);

  const added = changes.filter(({ path, before }) => !before && !origins.has(path));
  for (const { path, after } of added.filter(({ path }) => isShared(project, path))) {
    const names = withoutRegions(await textOf(project.repo, after)).match(RUST_ITEM) ?? [];
    const usesThem = ({ lines }: TestText): boolean =>
      lines.some(({ text }) =>
        text.split(/\W+/).some((word) => names.some((name) => name === word)),
      );
    const own = edits.now.filter((test) => test.path === path && usesThem(test));
    edits.ofNewCode.push(...own.filter((test) => !edits.pairs.some((pair) => pair.now === test)));
  }
  return edits;
}

/** `origins` gives the old path of each file that was moved. */
export function pairUp(
  before: TestText[],
  after: TestText[],
  origins: Map<string, string>,
): TestEdits {
  // A helper or a variable that was renamed makes no other test.
  const [old, now] = [withoutOwnNames(before, after), withoutOwnNames(after, before)];
  const isSameFile = (a: TestText, b: TestText): boolean =>
    a.path === (origins.get(b.path) ?? b.path);
  const isSameTitle = (a: TestText, b: TestText): boolean => a.title === b.title;
  // The surest signs go first, since titles repeat.
  const signs: ((a: TestText, b: TestText) => boolean)[] = [
    (a, b) => isSameTitle(a, b) && isSameFile(a, b) && likeness(a, b) === 1,
    (a, b) => isSameTitle(a, b) && a.title !== "" && likeness(a, b) === 1,
    (a, b) => isSameTitle(a, b) && isSameFile(a, b),
    (a, b) => a.title !== "" && b.title !== "" && hasAssertionsOf(a, b),
    (a, b) => a.title !== "" && b.title !== "" && likeness(a, b) >= ALIKE,
  ];

  const pairs: TestEdits["pairs"] = old.map((test) => ({ old: test }));
  const free = new Set(now);
  for (const fits of signs) {
    for (const pair of pairs.filter((one) => !one.now)) {
      const fitting = [...free].filter((test) => fits(pair.old, test));
      [pair.now] = fitting.sort((a, b) => likeness(pair.old, b) - likeness(pair.old, a));
      if (pair.now) free.delete(pair.now);
    }
  }
  return { pairs, now, ofNewCode: [] };
}

export function isAlike(old: TestText, now: TestText): boolean {
  return hasAssertionsOf(old, now) || likeness(old, now) >= ALIKE;
}

function hasAssertionsOf(old: TestText, now: TestText): boolean {
  return old.assertions.length > 0 && lacking(old.assertions, now.assertions).length === 0;
}

/** The share of the old test's body that the new one has. */
function likeness(old: TestText, now: TestText): number {
  const bodyOf = ({ lines, assertions, title }: TestText): Statement[] => {
    const body = lines.filter(
      ({ key, text }) => /\w/.test(key) && !(title && text.includes(title)),
    );
    return body.length > 0 ? body : assertions;
  };
  const body = bodyOf(old);
  if (body.length === 0) return Number(old.title === now.title);
  return 1 - lacking(body, bodyOf(now)).length / body.length;
}

/** What is left of `statements` once each of `others` has taken away one like it. */
export function lacking(statements: Statement[], others: Statement[]): Statement[] {
  const counts = new Map<string, number>();
  for (const { key } of others) counts.set(key, (counts.get(key) ?? 0) + 1);
  return statements.filter(({ key }) => {
    const left = counts.get(key) ?? 0;
    counts.set(key, left - 1);
    return left <= 0;
  });
}

/** Whether a runner's result comes from this text. Cargo gives a crate's root as the file. */
export function isResultOf({ path, title }: TestText, test: TestResult): boolean {
  const isHome = isIn(path, test) || (path.endsWith(".rs") && test.file.endsWith(".rs"));
  return isHome && title !== "" && ` > ${test.name} > `.split(/ > |::/).some(hasTitle(title));
}

function hasTitle(title: string): (part: string) => boolean {
  return (part) =>
    part === title || (part.startsWith(title) && /^[[(/]/.test(part.slice(title.length)));
}

/** Where a test is on the head, as far as its file was read. */
export function placeOf({ now }: TestEdits, test: TestResult): { path?: string; line?: number } {
  const texts = now.filter((one) => isResultOf(one, test));
  const text = texts.at(-1);
  if (!text) return { path: test.file || undefined };
  // A title that repeats does not tell which one is meant.
  const isOnly = texts.filter(({ title }) => title === text.title).length === 1;
  return { path: text.path, line: isOnly ? text.line : undefined };
}

/** Whether the branch wrote or changed this test. */
export function isEdited({ pairs, now }: TestEdits, test: TestResult): boolean {
  const isAsBefore = (text: TestText): boolean =>
    pairs.some((pair) => pair.now === text && lacking(text.lines, pair.old.lines).length === 0);
  return now.some((text) => isResultOf(text, test) && !isAsBefore(text));
}
