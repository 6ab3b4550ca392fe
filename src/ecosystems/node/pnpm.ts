import { word } from "../shell-steps.ts";
import { describe } from "./descriptor.ts";
import { type Package, settingsIn, versionOf } from "./package.ts";

/** The release that writes each of the older formats of the lockfile. */
const WRITERS: Record<string, string> = {
  "5.1": "5",
  "5.2": "5",
  "5.3": "6",
  "5.4": "7",
  "6.0": "8",
  "6.1": "8",
};

/** All that pnpm 9 reads from `pnpm-workspace.yaml`. */
const OLD_SETTINGS = ["packages", "catalog", "catalogs"];

/** Format 9.0 has had several writers. The oldest comes first, unless a later one left a sign. */
async function likelyVersions({ folder, manifest }: Package): Promise<string[]> {
  const lockfile = (await folder.read("pnpm-lock.yaml")) ?? "";
  const writer = WRITERS[/^lockfileVersion: ['"]?([\d.]+)/m.exec(lockfile)?.[1] ?? ""];
  if (writer) return [writer];

  const hasTwoDocuments = /^---$/m.test(lockfile);
  const hasBarePatchHashes = /^patchedDependencies:\r?\n.*: [\da-f]{64}$/m.test(lockfile);
  if (hasTwoDocuments || hasBarePatchHashes) return ["11", "12"];

  const settings = Object.keys(await settingsIn(folder, "pnpm-workspace.yaml"));
  const isAfterNine =
    settings.some((key) => !OLD_SETTINGS.includes(key)) ||
    "onlyBuiltDependencies" in manifest.pnpm ||
    "ignoredBuiltDependencies" in manifest.pnpm ||
    /Checksum: sha256-|hash: [\da-f]{64}$/m.test(lockfile);
  return isAfterNine ? ["10", "11", "12"] : ["9", "10", "11", "12"];
}

export const pnpm = describe({
  name: "pnpm",
  program: "pnpm",
  test: "pnpm test",
  async release(project) {
    const version = versionOf(project, "pnpm", await likelyVersions(project));
    // From pnpm 12 a script puts the program in place, and npm 12 runs none unasked.
    return `--allow-scripts=pnpm ${word(`pnpm@${version}`)}`;
  },
  install: "pnpm install --frozen-lockfile",
  looseInstall: "pnpm install --no-frozen-lockfile",
  lockfile: {
    name: "pnpm-lock.yaml",
    keys: ["dependenciesMeta", "pnpm", "resolutions"],
    refresh: "pnpm install --lockfile-only --no-frozen-lockfile --ignore-scripts",
  },
  tool: { name: "pnpm", files: ["pnpm-lock.yaml"], programs: [] },
});
