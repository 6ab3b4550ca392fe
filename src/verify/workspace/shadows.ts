// Setup on a worker's tree runs code that the worker chose: new packages and their install scripts.
// It may add and upgrade packages. It may not shadow (replace) a program, package or setting that
// the checks rely on, since a fake test runner could then report a pass.
import { existsSync } from "node:fs";
import { readdir, readFile, readlink, stat } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import * as z from "zod";
import { readJson } from "../../contract/json.ts";
import { toolFolders } from "../../sandbox/environment.ts";
import { type Folders, foldersUnder } from "../../sandbox/sandbox.ts";
import { isSteeringFile } from "../scope/steering.ts";
import type { Template } from "./workspace.ts";

const HOME_SETTINGS = [
  ...[".npmrc", ".yarnrc", ".yarnrc.yml", ".bunfig.toml", ".config/pnpm/rc"],
  ...[".config/pnpm/config.yaml", ".cargo/config", ".cargo/config.toml", ".config/go/env"],
];

/** Where setup installs a package manager, which then starts the checks. */
const HOME_PACKAGES = ".local/lib/node_modules";

/** What Yarn adds with a package, in a project that has no `node_modules`. */
const YARN_INSTALLS = /(^|\/)(\.yarn\/(cache|unplugged)(\/.*)?|\.pnp\.loader\.mjs)$/;

/** Where pnpm links the packages that only other packages depend on. */
const PNPM_HOISTED = ".pnpm/node_modules";

/** Python packages bring programs of many names, but none of these. */
const NOT_PYTHON = ["sh", "bash", "node", "npm", "npx", "go", "cargo", "rustc", "make"];

const Package = z.object({
  version: z.string(),
  scripts: z.record(z.string(), z.unknown()).catch({}),
});

/** The first program, package or setting that `candidate` has replaced, compared with `trusted`. */
export async function findShadow(
  trusted: Template,
  candidate: Template,
): Promise<string | undefined> {
  const [old, now] = [foldersUnder(trusted.root), foldersUnder(candidate.root)];
  let shadow = addedSetting(trusted, candidate) ?? (await changedHome(old, now));
  for (const modules of moduleFolders(trusted, candidate)) {
    shadow ??= await relinked(old, now, modules);
    shadow ??= await patchedPackage(old.checkout, now.checkout, modules);
  }
  return shadow;
}

/** Those of the root, of a workspace's members, and of projects in subfolders. */
function moduleFolders(...templates: Template[]): Set<string> {
  const paths = templates
    .flatMap(({ generated }) => generated)
    .map((path) => path.replace(/\/$/, ""));
  return new Set(["node_modules", ...paths.filter((path) => basename(path) === "node_modules")]);
}

function addedSetting(trusted: Template, { root, generated }: Template): string | undefined {
  const isInstalled = (path: string): boolean =>
    path.endsWith(".egg-info") ||
    YARN_INSTALLS.test(path) ||
    (basename(path) === "node_modules" &&
      existsSync(join(foldersUnder(root).checkout, dirname(path), "package.json")));
  return generated
    .filter((path) => !trusted.generated.includes(path))
    .map((path) => path.replace(/\/$/, ""))
    .find((path) => isSteeringFile(path) && !isInstalled(path));
}

async function relinked(old: Folders, now: Folders, modules: string): Promise<string | undefined> {
  for (const folder of [`${modules}/.bin`, modules]) {
    const before = await ownersIn(join(old.checkout, folder));
    for (const [name, owner] of await ownersIn(join(now.checkout, folder))) {
      const isShadow = before.has(name)
        ? before.get(name) !== owner
        : folder.endsWith(".bin") && isSystemProgram(name);
      if (isShadow) return `${folder}/${name}`;
    }
  }
  return undefined;
}

async function changedHome(old: Folders, now: Folders): Promise<string | undefined> {
  const programs = [
    ...(await namesIn(join(now.home, ".local/bin")))
      .filter(isSystemProgram)
      .map((name) => `.local/bin/${name}`),
    ...NOT_PYTHON.map((name) => `.venv/bin/${name}`),
  ];
  const added = [...programs, ".node_modules", ".node_libraries"].find(
    (path) => existsSync(join(now.home, path)) && !existsSync(join(old.home, path)),
  );
  const path =
    added ??
    (await firstDifferent(HOME_SETTINGS, old.home, now.home)) ??
    (await patchedPackage(old.home, now.home, HOME_PACKAGES));
  return path && `~/${path}`;
}

/** A package with the same version and other files. One that builds itself may differ each time. */
async function patchedPackage(
  old: string,
  now: string,
  modules: string,
): Promise<string | undefined> {
  const direct = await packagesIn(join(old, modules));
  const indirect = await packagesIn(join(old, modules, PNPM_HOISTED));
  for (const name of [...direct, ...indirect.map((name) => join(PNPM_HOISTED, name))]) {
    const place = join(modules, name);
    const [before, after] = [join(old, place), join(now, place)];
    const [was, is] = [await packageAt(before), await packageAt(after)];
    if (!was || was.version !== is?.version) continue;
    const buildsItself =
      Object.keys(was.scripts).some((script) => /^(pre|post)?install$/.test(script)) ||
      existsSync(join(before, "binding.gyp"));
    if (!buildsItself && (await firstDifferent(await filesOf(before), before, after))) return place;
  }
  return undefined;
}

/** Those that were copied in, or linked to such a copy. Other links lead to the repository's code. */
async function packagesIn(modules: string): Promise<string[]> {
  const names: string[] = [];
  for (const name of await namesIn(modules)) {
    const path = join(modules, name);
    const target = await readlink(path).catch(() => undefined);
    if (target !== undefined && !target.includes("node_modules/")) continue;
    const scoped = name.startsWith("@") && (await packagesIn(path));
    names.push(...(scoped ? scoped.map((inner) => `${name}/${inner}`) : [name]));
  }
  return names;
}

async function packageAt(folder: string): Promise<z.infer<typeof Package> | undefined> {
  return readJson((await contentOf(join(folder, "package.json"))).toString(), Package);
}

async function filesOf(folder: string): Promise<string[]> {
  return (await readdir(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)))
    .filter((path) => !path.startsWith("node_modules/"));
}

async function firstDifferent(
  paths: string[],
  one: string,
  other: string,
): Promise<string | undefined> {
  for (const path of paths) {
    const [a, b] = await Promise.all([contentOf(join(one, path)), contentOf(join(other, path))]);
    if (!a.equals(b)) return path;
  }
  return undefined;
}

/** Empty for all but a regular file: a link to a device would be read for ever. */
async function contentOf(path: string): Promise<Buffer> {
  const stats = await stat(path).catch(() => undefined);
  return stats?.isFile() ? readFile(path) : Buffer.alloc(0);
}

/** For each entry, the package that it leads to. */
async function ownersIn(folder: string): Promise<Map<string, string>> {
  const owners = new Map<string, string>();
  for (const name of await namesIn(folder)) {
    const target = await targetOf(join(folder, name));
    // pnpm and Bun keep each package in a folder named for its version, which may change.
    const plain = target.replace(/^(.*\/)?\.(pnpm|bun)\/[^/]+\/node_modules\//, "../");
    owners.set(name, /^(\.\.\/)+(@[^/]+\/)?[^/]+/.exec(plain)?.[0] ?? "");
  }
  return owners;
}

/** Where a link leads. For a program, pnpm writes a script in its place. */
async function targetOf(path: string): Promise<string> {
  const target = await readlink(path).catch(() => undefined);
  if (target !== undefined || !isBin(dirname(path))) return target ?? "";
  const script = (await contentOf(path)).toString();
  return /^\s*exec .*\$basedir\w*"?\/'?(\.\.\/[^"']+)/m.exec(script)?.[1] ?? "";
}

function isBin(folder: string): boolean {
  return basename(folder) === ".bin";
}

function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch(() => []);
}

function isSystemProgram(name: string): boolean {
  return toolFolders().some((tools) => existsSync(join(tools, name)));
}
