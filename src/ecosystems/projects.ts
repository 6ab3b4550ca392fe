// What to run in a repository, read off its manifests.
import { matcher } from "../contract/globs.ts";
import { ECOSYSTEMS, gathered } from "./all.ts";
import { cmake } from "./cmake.ts";
import type { Commands, Ecosystem, Inferred } from "./ecosystem.ts";
import type { Folder } from "./folder.ts";
import { inFolder } from "./in-folder.ts";
import { make } from "./make.ts";
import { plainPython } from "./python/pip.ts";
import { isWithin, subfoldersWith } from "./subfolders.ts";

/** Each one costs a setup, and a run of its checks for every attempt. */
const MOST_PROJECTS = 12;
/** Of a check's name, which may have 64 characters in all. */
const MAX_PREFIX_LENGTH = 32;

const isMark = matcher([
  ...gathered(({ manifests }) => manifests),
  "CMakeLists.txt",
  "{GNUm,M,m}akefile",
]);

export interface Found extends Inferred {
  ecosystem: Ecosystem;
  folder: Folder;
}

export async function projectsIn(root: Folder): Promise<Found[]> {
  const folders = [root, ...subfoldersWith(root, isMark).map((path) => root.open(path))];
  const found: Found[] = [];

  async function look(folder: Folder, ecosystem: Ecosystem): Promise<void> {
    if (found.length >= MOST_PROJECTS || isTaken(folder, ecosystem, found)) return;
    const inferred = await ecosystem.detect(folder);
    if (!inferred || (folder !== root && !hasSuite(inferred))) return;
    found.push({ ...inferred, ecosystem, folder });
  }

  for (const folder of folders) {
    for (const ecosystem of ECOSYSTEMS.filter((one) => one !== make)) await look(folder, ecosystem);
  }
  for (const folder of folders) await look(folder, make);
  if (!found.some(hasSuite)) await look(root, plainPython);
  return found.some(hasSuite) ? found.map(withoutEmptySuite) : found;
}

/** Whether a project that was found earlier already stands for this one. */
function isTaken({ path }: Folder, ecosystem: Ecosystem, found: Found[]): boolean {
  const isAlike = (other: Found): boolean => other.ecosystem.language === ecosystem.language;
  if (found.some((other) => other.folder.path === path && isAlike(other))) return true;

  const suites = found.filter(hasSuite);
  const above = suites.filter(({ folder }) => isWithin(path, folder.path));
  const below = suites.filter(({ folder }) => isWithin(folder.path, path));
  // Projects of any language build their native parts with these. A Makefile also starts suites.
  if (ecosystem === make) return above.length + below.length > 0;
  if (ecosystem === cmake) return above.length > 0;
  return above.some(isAlike);
}

export function hasSuite({ checks, lacksTests }: Inferred): boolean {
  return !lacksTests && Object.keys(checks).some(isSuite);
}

function withoutEmptySuite(project: Found): Found {
  if (!project.lacksTests) return project;
  const others = Object.entries(project.checks).filter(([name]) => !isSuite(name));
  return { ...project, checks: Object.fromEntries(others) };
}

/** The commands of all these projects, as they run from the repository's root. */
export function commandsOf(projects: Found[]): Commands {
  const checks: Record<string, string> = {};
  for (const project of projects) {
    for (const [name, run] of Object.entries(project.checks)) {
      checks[freeName(project, name, checks)] = inFolder(project.folder.path, run);
    }
  }
  return { setup: setupOf(projects.filter(({ setup }) => setup !== "")), checks };
}

function setupOf(projects: Found[]): string {
  const [first] = projects;
  if (projects.length === 1 && first?.folder.path === "") return first.setup;
  return projects.map(({ folder, setup }) => `(${inFolder(folder.path, setup)})`).join(" && ");
}

/** As in `test`, `python-test`, `web-test` and `web-node-test-2`. */
function freeName({ folder, ecosystem }: Found, name: string, taken: object): string {
  const words = folder.path.slice(-MAX_PREFIX_LENGTH).match(/[A-Za-z0-9]+/g) ?? [];
  const long = [...words, ecosystem.language, name].join("-");
  let free = [...words, name].join("-");
  for (let count = 1; Object.hasOwn(taken, free); count++) {
    free = count === 1 ? long : `${long}-${count}`;
  }
  return free;
}

/** Whether a check of this name runs tests, and does not only lint or build. */
export function isSuite(name: string): boolean {
  return /(^|-)test(-\d+)?$/.test(name);
}
