// The test regions of a Rust file: its `#[cfg(test)]` modules and `#[test]` functions. They are the
// tester's, and the rest of the file is the worker's. Only a test build compiles them.
import { basename, dirname } from "node:path/posix";
import { isDeepStrictEqual } from "node:util";
import type { TestResult } from "../../contract/test-result.ts";
import { type Item, isComment, itemsIn, tokensIn } from "./rust-items.ts";

/** With these, what a module holds takes effect outside it, or lies in another file. */
const REACHES_OUT =
  /\b(?:macro_use|macro_export|no_mangle|export_name|link_section|global_allocator)\b|\binclude !|# \[ path\b/g;
const IMPL = /(?<=(?:[{};\]]|unsafe) )impl (.*?) (?:where|\{)/g;

export function mayHaveRegions(path: string): boolean {
  return path.endsWith(".rs");
}

/** The `paths`, and the crate roots above them, which cargo gives as the file of an inline test. */
export function withCrateRoots(paths: string[], tests: TestResult[]): string[] {
  const files = [...new Set(tests.map(({ file }) => file))];
  const roots = files.filter((file) => ["lib.rs", "main.rs"].includes(basename(file)));
  const isAbove = (root: string): boolean =>
    paths.some((path) => mayHaveRegions(path) && path.startsWith(`${dirname(root)}/`));
  return [...paths, ...roots.filter(isAbove)];
}

export function haveSameRegions(one: string, other: string): boolean {
  const [first, second] = [one, other].map(
    (text) => new Map([...regionsIn(itemsIn(text))].map(([key, item]) => [key, item.text.trim()])),
  );
  return isDeepStrictEqual(first, second);
}

/** The text of `code`, with the regions of `tests` in place of its own. */
export function withRegionsOf(code: string, tests: string): string {
  if (haveSameCode(code, tests)) return tests;
  const items = itemsIn(code);
  const [own, wanted] = [regionsIn(items), regionsIn(itemsIn(tests))];
  const replacements = new Map([...own].map(([key, item]) => [item, wanted.get(key)]));
  const added = [...wanted].filter(([key]) => !own.has(key)).map(([, item]) => item);

  const parts = items.flatMap((item) => {
    if (item.kind === "test") return onNewLine(replacements.get(item));
    if (item.kind !== "end") return item.text;
    return [...added.filter(({ module }) => module === item.module).map(onNewLine), item.text];
  });
  return parts.join("").replace(/^\n/, code.startsWith("\n") ? "\n" : "");
}

export function withoutRegions(text: string): string {
  return codeItemsIn(text).join("");
}

/** Why a tester may not make this edit to a source file, if it may not. */
export function objectionToTestersEdit(old: string, now: string): string | undefined {
  if (!haveSameCode(old, now)) {
    return "a tester may change only its `#[cfg(test)]` modules and `#[test]` functions";
  }
  const known = effectsOnCode(old);
  for (const effect of effectsOnCode(now)) {
    if (!known.includes(effect)) return `its tests would change the code under test: ${effect}`;
    known.splice(known.indexOf(effect), 1);
  }
  return undefined;
}

/** What the regions hold that makes the code around them act otherwise in a test build. */
function effectsOnCode(text: string): string[] {
  const regions = [...regionsIn(itemsIn(text)).values()];
  const tests = wordsOf(regions.map((region) => region.text).join("\n"));
  const code = wordsOf(withoutRegions(text));

  const imported = tests.match(/\buse [^;]*|\btype \S+/g)?.join(" ") ?? "";
  const foreign = new Set(`${code} ${imported}`.split(" "));
  const declared: string[] = tests.match(/(?<=\b(?:struct|enum|union|trait) )\S+/g) ?? [];
  const isOwn = (name: string): boolean => declared.includes(name) && !foreign.has(name);
  const subjects = [...tests.matchAll(IMPL)].map(([, header = ""]) => withoutGenerics(header));
  const isUsed = (name?: string): boolean =>
    [` ${name} : :`, ` ${name} (`].some((use) => code.includes(use));

  return [
    ...(tests.match(REACHES_OUT) ?? []).map((word) => word.replaceAll(" ", "")),
    ...subjects.filter((one) => !one.split(" for ").some(isOwn)).map((one) => `impl ${one}`),
    ...regions.filter(({ name }) => isUsed(name)).map(({ name }) => `the code uses \`${name}\``),
    // Before the 2021 edition this opens a plain string, so the region might end elsewhere.
    ...(tests.match(/\bcr#*"/g) ?? []),
  ];
}

/** The tokens, a space apart, with no comment and with nothing inside a literal. */
function wordsOf(text: string): string {
  const tokens = tokensIn(text).filter((token) => !isComment(token));
  return tokens.map((token) => token.text.replace(/(?<=["']).+/s, "")).join(" ");
}

function withoutGenerics(header: string): string {
  const shorter = header.replace(/- >|< [^<>]*(?<!- )>|& (' )?(mut )?/, "");
  return shorter === header ? header.replace(/ +/g, " ").trim() : withoutGenerics(shorter);
}

/** By a key that stays the same when a region is edited or moved within its module. */
function regionsIn(items: Item[]): Map<string, Item> {
  const regions = new Map<string, Item>();
  for (const item of items.filter(({ kind }) => kind === "test")) {
    let key = `${item.module}::${item.name}`;
    // Under different conditions, a name may be declared twice.
    while (regions.has(key)) key += "'";
    regions.set(key, item);
  }
  return regions;
}

function haveSameCode(one: string, other: string): boolean {
  const [first, second] = [one, other].map((text) => codeItemsIn(text).map((item) => item.trim()));
  return isDeepStrictEqual(first, second);
}

function codeItemsIn(text: string): string[] {
  return itemsIn(text).flatMap((item) => (item.kind === "test" ? [] : item.text));
}

/** The line before it may end in a comment. */
function onNewLine(item: Item | undefined): string {
  if (!item) return "";
  return /^[ \t\r]*\n/.test(item.text) ? item.text : `\n${item.text}`;
}
