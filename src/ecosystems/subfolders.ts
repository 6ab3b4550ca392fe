// The folders in which to look for a project.
import { posix } from "node:path";
import type { Matcher } from "../contract/globs.ts";
import type { Folder } from "./folder.ts";

const MAX_DEPTH = 4;
const MOST_FOLDERS = 100;

const SAMPLES = "examples?|samples?|demos?|playgrounds?";
const TESTS = "tests?|testing|testdata|specs?|e2e|fixtures?|fuzz|bench|benches|benchmarks?";
const DOCS = "docs?|documentation|templates?";
const VENDORED = "vendor|vendored|third[-_]?party|3rdparty|extern|externals?|deps|node_modules";

/** As in `.cache`, `docs`, `__tests__`, `integration-tests` and `example-app`. */
const ASIDE = new RegExp(
  `^\\.|(^|[-_.])(${SAMPLES}|${TESTS}|${DOCS}|${VENDORED})_*$|^(${SAMPLES})[-_.]`,
  "i",
);

/** Whether the folder holds examples, docs, tests or other people's code, and not the product. */
export function isAside(path: string): boolean {
  return path.split("/").some((name) => ASIDE.test(name));
}

/** Those that hold a file with such a name. The shallowest come first. */
export function subfoldersWith(root: Folder, isMark: Matcher): string[] {
  const namesByFolder = new Map<string, string[]>();
  for (const path of root.paths.filter((path) => path.includes("/"))) {
    const folder = posix.dirname(path);
    const names = namesByFolder.get(folder) ?? [];
    names.push(posix.basename(path));
    namesByFolder.set(folder, names);
  }
  return [...namesByFolder]
    .filter(([path, names]) => depthOf(path) <= MAX_DEPTH && !isAside(path) && names.some(isMark))
    .map(([path]) => path)
    .sort((one, other) => depthOf(one) - depthOf(other))
    .slice(0, MOST_FOLDERS);
}

/** Whether `path` is that folder, or lies under it. The root is empty. */
export function isWithin(path: string, folder: string): boolean {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}

function depthOf(path: string): number {
  return path.split("/").length;
}
