// A `package.json`, and what it says of its package manager and workspaces.
import { posix } from "node:path";
import picomatch from "picomatch";
import semver from "semver";
import { parse as parseYaml } from "yaml";
import * as z from "zod";
import { readJson } from "../../contract/json.ts";
import type { Folder } from "../folder.ts";

export const DEPENDENCY_KEYS = [
  "dependencies",
  "devDependencies",
  "optionalDependencies",
  "peerDependencies",
];

/** Of several lockfiles the first counts, unless the manifest names another's manager. */
const LOCKFILES = {
  pnpm: ["pnpm-lock.yaml"],
  yarn: ["yarn.lock"],
  npm: ["package-lock.json", "npm-shrinkwrap.json"],
  bun: ["bun.lock", "bun.lockb"],
};

export type Program = keyof typeof LOCKFILES;

const Table = z.record(z.string(), z.unknown()).catch({});
const Text = z.string().optional().catch(undefined);
const Engine = z.object({ name: z.string(), version: Text });
const Globs = z.array(z.string());

const PackageJson = z.object({
  name: z
    .string()
    .regex(/^[\w@/.-]+$/)
    .optional()
    .catch(undefined),
  scripts: z.record(z.string(), Text).catch({}),
  dependencies: Table,
  devDependencies: Table,
  optionalDependencies: Table,
  workspaces: z
    .union([Globs, z.object({ packages: Globs }).transform(({ packages }) => packages)])
    .optional()
    .catch(undefined),
  packageManager: Text,
  devEngines: z
    .object({ packageManager: z.union([Engine, z.array(Engine)]) })
    .optional()
    .catch(undefined),
  engines: z.record(z.string(), Text).catch({}),
  pnpm: Table,
});

export interface Package {
  folder: Folder;
  manifest: z.infer<typeof PackageJson>;
}

export async function packageIn(folder: Folder): Promise<Package | undefined> {
  // The root of a pnpm workspace needs no manifest.
  const absent = folder.has("pnpm-workspace.yaml") ? "{}" : undefined;
  const manifest = readJson((await folder.read("package.json")) ?? absent, PackageJson);
  return manifest && { folder, manifest };
}

export function managerOf(project: Package): Program {
  const { folder } = project;
  const programs = Object.keys(LOCKFILES) as Program[];
  const locked = programs.filter((program) => folder.has(...LOCKFILES[program]));
  const isNamed = (program: Program): boolean => named(project)[0]?.name === program;
  if (locked[0]) return locked.find(isNamed) ?? locked[0];
  return programs.find(isNamed) ?? (folder.has("pnpm-workspace.yaml") ? "pnpm" : "npm");
}

function named({ manifest }: Package): z.infer<typeof Engine>[] {
  const [name, version] = manifest.packageManager?.replace(/^\^/, "").split("@") ?? [];
  return [name ? { name, version } : [], manifest.devEngines?.packageManager ?? []].flat();
}

/**
 * The version of its manager that the manifest pins, or else what it allows of the first `likely`
 * range that fits. Never a URL or an alias, which could name any package.
 */
export function versionOf(project: Package, program: Program, likely: string[]): string {
  const declared = named(project).find(({ name }) => name === program)?.version;
  const asked = declared ?? project.manifest.engines[program] ?? "*";
  const range = semver.validRange(asked) ?? "*";
  const exact = semver.valid(asked);
  if (exact) return exact;

  const allowed = likely.find((one) => semver.intersects(one, range));
  if (!allowed) return range;
  if (range === "*") return allowed;
  const inBoth = range.split("||").map((one) => `${allowed} ${one}`);
  return inBoth.join(" || ");
}

/** The folders of a workspace's members. */
export async function membersOf({ folder, manifest }: Package): Promise<string[]> {
  const { packages } = await settingsIn(folder, "pnpm-workspace.yaml");
  const listed = Globs.safeParse(packages).data ?? manifest.workspaces ?? [];
  const plain = (glob: string): string => posix.join(glob.replace(/^!/, ""), "package.json");
  const isMember = picomatch(listed.filter((glob) => !glob.startsWith("!")).map(plain), {
    ignore: listed.filter((glob) => glob.startsWith("!")).map(plain),
  });
  return folder.paths
    .filter((path) => path.endsWith("/package.json") && isMember(path))
    .map((path) => posix.dirname(path));
}

/** Empty for a file that is missing or is not YAML. */
export async function settingsIn(folder: Folder, path: string): Promise<Record<string, unknown>> {
  const text = (await folder.read(path)) ?? "";
  try {
    return Table.parse(parseYaml(text, { logLevel: "error" }));
  } catch {
    return {};
  }
}
