// Tests that live in source files, where a worker must be able to write.
import { isDeepStrictEqual } from "node:util";
import { isWholeFile, type TestResult } from "../../contract/test-result.ts";
import { type Item, itemsIn } from "./rust-items.ts";

/** Up to an empty line, or the end of the docstring. */
const PYTHON_DOCTEST = /^[ \t]*>>> (?:(?!"""|'''|\n\s*\n)[\s\S])*/gm;

const RUST_DOCTEST = /^[ \t]*\/\/[/!][ \t]*```[\s\S]*?```/gm;

/** From a test's attributes to its closing brace, which rustfmt puts under the `fn`. */
const RUST_TEST =
  /^(?:[ \t]*#\[.*\]\r?\n){0,20}([ \t]*)(?:#\[.*\] *)?(?:pub )?(?:async )?fn (\w+)\(\)(?:.*\}$|[\s\S]*?^\1\})/gm;

const MARKS: [file: RegExp, tests: RegExp[]][] = [
  [/\.rs$/, [RUST_DOCTEST]],
  [/\.(py|md|rst|txt)$/, [PYTHON_DOCTEST]],
  [/\.[cm]?[jt]sx?$/, [/import\.meta\.vitest[\s\S]*/g]],
];

/** The text of a file, before and after. A missing file is an empty text. */
export interface FileEdit {
  path: string;
  old: string;
  now: string;
}

/** The parts of a source file that are tests. */
export function inlineTestsIn(path: string, text: string): string[] {
  const patterns = MARKS.find(([file]) => file.test(path))?.[1] ?? [];
  const items = path.endsWith(".rs") ? itemsIn(text) : [];
  const isTest = ({ kind, text }: Item): boolean =>
    kind === "test" || kind === "helper" || /^\s*#\[\w+::test\b/m.test(text);
  return [
    ...items.filter(isTest).map((item) => item.text.trim()),
    ...patterns.flatMap((pattern) => text.match(pattern) ?? []),
  ];
}

export function altersInlineTests({ path, old, now }: FileEdit): boolean {
  const tests = inlineTestsIn(path, old);
  const left = tests.length > 0 ? inlineTestsIn(path, now) : [];
  return tests.some((test) => !left.includes(test));
}

/** The title of a test among `tests` that this edit of a source file alters or removes. */
export function alteredAmong(
  tests: TestResult[],
  { path, old, now }: FileEdit,
): string | undefined {
  const altered = tests.find((test) => {
    const before = sourceOf(test, path, old);
    return before.length > 0 && !isDeepStrictEqual(before, sourceOf(test, path, now));
  });
  return altered && titleOf(altered);
}

/** The test's text in this file. Where one test cannot be told from the next, that of them all. */
function sourceOf(test: TestResult, path: string, text: string): string[] {
  if (isWholeFile(test)) return [];
  if (!path.endsWith(".rs")) return test.file === path ? inlineTestsIn(path, text) : [];
  if (test.name.startsWith(`doc > ${path} `)) return text.match(RUST_DOCTEST) ?? [];
  // Cargo gives the crate's root as the file of all its inline tests.
  if (!test.file.endsWith(".rs")) return [];
  return [...text.matchAll(RUST_TEST)]
    .filter(([source, , name]) => name === titleOf(test) && /#\[(\w+::)?test\b/.test(source))
    .map(([source]) => source);
}

function titleOf({ name }: TestResult): string {
  return name.split(" > ").at(-1) ?? name;
}
