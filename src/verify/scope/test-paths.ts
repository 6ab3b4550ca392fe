// Which files are tests, when the config does not say. A name is not enough: a file that the source
// imports, or that a manifest exports, is source. Only the base is read, so no agent can sway that.
import { basename, dirname, join } from "node:path/posix";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { Config } from "../../contract/config.ts";
import { globOf, type Matcher, matcher } from "../../contract/globs.ts";
import { readJson } from "../../contract/json.ts";
import { ECOSYSTEMS, gathered, inAnyFolder, isManifest } from "../../ecosystems/all.ts";
import { type Folder, rootOf } from "../../ecosystems/folder.ts";
import type { Repository } from "../../git/repository.ts";
import { canReadImports, importedBy, leadsTo } from "./imports.ts";
import { isSteeringFile } from "./steering.ts";

const USUAL = Config.parse({}).paths.tests;
const ANY_ECOSYSTEMS = gathered(({ testPaths }) => testPaths).map((glob) => `**/${glob}`);

/** Lines that may import a file that is named like a test. */
const MAY_IMPORT = [
  "(import|require|from|mod).*[^a-z](tests?|spec)([^a-z]|$)",
  '".*/(tests?|spec)["/]',
];

/** Such files import tests and fixtures without making them part of the product. */
const TOOLING =
  /test|mock|fixture|bench|\.(stories|conf|config)\.|(^|\/)(\.|(scripts?|tools?|examples?|demos?|docs?|e2e|cypress)\/)/i;

const HOLDS_TESTS = [
  /^\s*(describe|it|test|suite)(\.\w+)*\(\s*["'`]|^assert\b/m,
  /\b(require\(|from )["'](node:test|tape?|ava|vitest|chai|@jest\/globals)["']/,
  /^\s*(async )?def test_|^\s*(import )?"testing"$|^RSpec\.|^#!\[cfg\(test\)\]/m,
];

const JVM_SOURCE = /(^|\/)src\/main\/(java|kotlin|scala|groovy|resources)\/.*/;
const ENTRY_FIELDS = ["main", "module", "browser", "bin", "exports", "types"];

export interface TestPaths {
  isTest: Matcher;
  /** Globs that the ecosystems in use add to the usual ones. */
  added: string[];
  /** The files that fit the globs, and are source all the same. */
  except: string[];
}

/** A quick look at the name alone. If it says no, `testPathsOn` does too, on any base. */
export function mayBeTest(path: string, configured: string[]): boolean {
  return /test/i.test(path) || matcher([...configured, ...ANY_ECOSYSTEMS])(path);
}

export async function testPathsOn(
  repo: Repository,
  base: string,
  configured: string[],
): Promise<TestPaths> {
  if (!isDeepStrictEqual(configured, USUAL)) {
    return { isTest: matcher(configured), added: [], except: [] };
  }

  const root = await rootOf(repo, base);
  const inUse = ECOSYSTEMS.filter(({ manifests }) => root.paths.some(inAnyFolder(manifests)));
  const globs = new Set(inUse.flatMap(({ testPaths = [] }) => testPaths));
  const listed = await Promise.all(inUse.map(({ testsIn }) => testsIn?.(root) ?? []));
  const added = [...[...globs].map((glob) => `**/${glob}`), ...listed.flat().map(globOf)];
  const fits = matcher([...USUAL, ...added]);
  const isNamed = (path: string): boolean => fits(path.replace(JVM_SOURCE, ""));

  const importers = (await mayImportTests(repo, base)).filter((path) => !isNamed(path));
  const sources = await sourcesNamedLikeTests(root, importers, isNamed);
  const folders = sourceFolders(root, sources, isNamed);
  const isTest = (path: string): boolean => {
    const folder = folders.find((one) => path.startsWith(one)) ?? "";
    return !sources.includes(path) && isNamed(path.slice(folder.length));
  };
  return { isTest, added, except: sources };
}

async function mayImportTests(repo: Repository, base: string): Promise<string[]> {
  const patterns = MAY_IMPORT.flatMap((pattern) => ["-e", pattern]);
  const search = ["grep", "-z", "-I", "--files-with-matches", "-E", ...patterns, base];
  const found = await repo.fields(search, { answers: [1] });
  return found
    .map((name) => name.slice(base.length + 1))
    .filter((path) => canReadImports(path) && !TOOLING.test(path) && !isSteeringFile(path));
}

async function sourcesNamedLikeTests(
  root: Folder,
  importers: string[],
  isNamed: Matcher,
): Promise<string[]> {
  const named = root.paths.filter(isNamed);
  const projects = new Set([".", ...root.paths.filter(isManifest).map(dirname)]);
  // A demo or a runner may import from a project's own test folder.
  const importable = named.filter((path) => {
    const top = testPartOf(path, isNamed);
    const isOwn = projects.has(dirname(top)) && /^(tests?|spec)(\.\w+)?$/i.test(basename(top));
    return !/(^|\/)(__\w+__|testdata)\//.test(path) && (!isOwn || path.endsWith(".go"));
  });

  const sources: string[] = [];
  const unread = [...importers];
  async function admit(paths: string[]): Promise<void> {
    for (const path of paths) {
      const text = sources.includes(path) ? undefined : await root.read(path);
      if (text === undefined || HOLDS_TESTS.some((sign) => sign.test(text))) continue;
      sources.push(path);
      unread.push(path);
    }
  }

  for (const path of root.paths.filter((one) => basename(one) === "package.json")) {
    if (!isNamed(path)) await admit(exportedBy(path, await root.read(path), named));
  }
  // This loop also visits what is added on the way.
  for (const path of unread) {
    await admit(importedBy(path, (await root.read(path)) ?? "", importable));
  }
  return sources;
}

/** `npm init` takes any file for `main`, so one that the test script names stays a test. */
function exportedBy(path: string, text: string | undefined, files: string[]): string[] {
  const manifest = readJson(text, z.record(z.string(), z.unknown())) ?? {};
  const entries = ENTRY_FIELDS.flatMap((field) => stringsIn(manifest[field]));
  const script = stringsIn(Object(manifest.scripts).test).join(" ").split(/\s+/);
  const isAmong = (names: string[], file: string): boolean =>
    names.some((name) => leadsTo(join(dirname(path), name), file));
  return files.filter((file) => isAmong(entries, file) && !isAmong(script, file));
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return Object.values(Object(value)).flatMap(stringsIn);
}

/** Folders that are named like tests and hold source. There, a file's own name decides. */
function sourceFolders(root: Folder, sources: string[], isNamed: Matcher): string[] {
  const folders = sources.flatMap((path) => {
    const top = testPartOf(path, isNamed);
    return top === path ? [] : `${top}/`;
  });
  return [...new Set(folders)].filter((folder) =>
    root.open(`${folder}.`).paths.every((path) => sources.includes(folder + path) || isNamed(path)),
  );
}

/** The start of the path that makes it look like a test's. */
function testPartOf(path: string, isNamed: Matcher): string {
  const folder = dirname(path);
  return folder !== "." && isNamed(`${folder}/-`) ? testPartOf(folder, isNamed) : path;
}
