// A diff for prompts, in which lockfiles and generated files do not crowd out the code.
// What a file says of itself never counts, since its author could hide code from the judge that way.
import { count, oneLine } from "../contract/text.ts";
import { attributesOf } from "../git/attributes.ts";
import type { Repository } from "../git/repository.ts";
import {
  type Change,
  changesBetween,
  diffBetween,
  isFile,
  smallTexts,
  textOf,
  withChanges,
} from "../git/trees.ts";
import { lockfileChanges } from "./lockfile-changes.ts";
import { pinsVersions } from "./scope/locked-versions.ts";

const MOST_FILES = 50;
/** For all lockfiles together. */
const MOST_PACKAGES = 150;
/** A new file below this size costs little to show, and may well be written by hand. */
const SMALL_BYTES = 4000;
/** The same for a lockfile's change that names no package. */
const FEW_LINES = 40;

const MINIFIED_NAME = /[.-]min\.([cm]?js|css)$|\.([cm]?[jt]s|css)\.map$/;
/** GitHub's own mark of a minified file. */
const MINIFIED_LINE_LENGTH = 110;

interface Summary {
  change: Change;
  /** What kind of file it is. */
  label: string;
  packages: string[];
}

/** Lines added and removed, by path. A binary file has none. */
type Sizes = Map<string, { added: number; removed: number }>;

/**
 * Only the `trusted` tree can mark a file as generated. Name one where `from` holds an agent's work.
 */
export async function promptDiff(
  repo: Repository,
  from: string,
  to: string,
  trusted = from,
): Promise<string> {
  const changes = await changesBetween(repo, from, to);
  if (changes.length === 0) return "";

  const files = changes.filter(({ before, after }) =>
    [before, after].every((blob) => !blob || isFile(blob)),
  );
  const sizes = (): Promise<Sizes> => sizesOf(repo, from, to);
  const summaries = [
    ...(await lockfilesAmong(repo, files, sizes)),
    ...(await generatedAmong(repo, files, trusted)),
  ];
  if (summaries.length === 0) return diffBetween(repo, from, to);

  const leftOut = new Set(summaries.map(({ change }) => change));
  const shown = changes.filter((change) => !leftOut.has(change));
  const tree = await repo.treeOf(from);
  const diff = await diffBetween(repo, tree, await withChanges(repo, tree, shown));
  return `${describe(summaries, await sizes())}\n\n${diff}`.trimEnd();
}

async function sizesOf(repo: Repository, from: string, to: string): Promise<Sizes> {
  const args = ["diff-tree", "-r", "-z", "--numstat", "--no-renames", from, to];
  const lines = String(await repo.runCached(args)).split("\0");
  const sizes: Sizes = new Map();
  for (const line of lines) {
    const [, added, removed, path] = /^(\d+)\t(\d+)\t(.+)/s.exec(line) ?? [];
    if (path) sizes.set(path, { added: Number(added), removed: Number(removed) });
  }
  return sizes;
}

/** One that cannot be read stays in the diff. */
async function lockfilesAmong(
  repo: Repository,
  files: Change[],
  sizes: () => Promise<Sizes>,
): Promise<Summary[]> {
  const summaries: Summary[] = [];
  for (const change of files.filter(({ path }) => pinsVersions(path))) {
    const { path, before, after } = change;
    const packages = lockfileChanges(path, await textOf(repo, before), await textOf(repo, after));
    if (!packages) continue;

    const { added = 0, removed = 0 } = (await sizes()).get(path) ?? {};
    if (packages.length > 0) summaries.push({ change, label: "lockfile", packages });
    else if (before && added + removed > FEW_LINES) {
      summaries.push({ change, label: "lockfile with the same versions", packages });
    }
  }
  return summaries;
}

async function generatedAmong(
  repo: Repository,
  files: Change[],
  trusted: string,
): Promise<Summary[]> {
  const others = files.filter(({ path }) => !pinsVersions(path));
  const paths = others.map(({ path }) => path);
  const attributes = await attributesOf(repo, trusted, paths);
  const generated: Change[] = [];
  for (const change of others) {
    const mark = attributes.get(change.path)?.["linguist-generated"];
    const isGenerated = mark ? ["set", "true"].includes(mark) : await isMinified(repo, change);
    if (isGenerated) generated.push(change);
  }

  const added = generated.flatMap(({ before, after }) => (before ? [] : (after?.id ?? [])));
  const small = await smallTexts(repo, added, SMALL_BYTES);
  const isNew = ({ before }: Change): boolean => !before;
  return generated
    .filter((change) => !(isNew(change) && small.has(change.after?.id ?? "")))
    .sort((a, b) => Number(isNew(b)) - Number(isNew(a)))
    .map((change) => {
      const label = isNew(change) ? "looks generated, which nothing proves" : "generated";
      return { change, label, packages: [] };
    });
}

/** A bundle or a source map, by its name and by its long lines, both before and after. */
async function isMinified(repo: Repository, { path, before, after }: Change): Promise<boolean> {
  if (!MINIFIED_NAME.test(path)) return false;
  const texts = [await textOf(repo, before), await textOf(repo, after)].filter(Boolean);
  return texts.every((text) => text.length > MINIFIED_LINE_LENGTH * text.split("\n").length);
}

function describe(summaries: Summary[], sizes: Sizes): string {
  const lines = ["The diff leaves out these files. Open one if you need to see it."];
  let room = MOST_PACKAGES;
  for (const { change, label, packages } of summaries.slice(0, MOST_FILES)) {
    const listed = packages.slice(0, room);
    room -= listed.length;
    lines.push(
      `- ${oneLine(change.path)} (${label}): ${sizeOf(change, sizes)}`,
      ...listed.map((line) => `  - ${oneLine(line, 200)}`),
      ...more("  - ", packages.length - listed.length, "more package"),
    );
  }
  return [...lines, ...more("- ", summaries.length - MOST_FILES, "more file")].join("\n");
}

function sizeOf({ path, before, after }: Change, sizes: Sizes): string {
  const size = sizes.get(path);
  const amount = size ? `+${size.added} -${size.removed} lines` : "binary";
  if (!before) return `new, ${amount}`;
  return after ? amount : `deleted, ${amount}`;
}

function more(bullet: string, amount: number, noun: string): string[] {
  return amount > 0 ? [`${bullet}and ${count(amount, noun)}`] : [];
}
