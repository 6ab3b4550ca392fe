// Yarn 1 and its successor share a program's name and a lockfile's name, and little else.
import semver from "semver";
import { shellQuote } from "../../contract/shell.ts";
import { word } from "../shell-steps.ts";
import { describe, type Manager } from "./descriptor.ts";
import { type Package, settingsIn, versionOf } from "./package.ts";

/** The releases that write each format of the lockfile. Any other would rewrite it. */
const WRITERS: Record<string, string> = {
  4: "2",
  5: "3.1",
  6: "3",
  7: "4.0.0-rc.42",
  8: ">=4.0.0 <4.14.0",
  9: "4.14",
};

const SHARED = {
  program: "yarn",
  test: "yarn test",
  registries: ["registry.yarnpkg.com", "repo.yarnpkg.com"],
  tool: { name: "yarn", files: ["yarn.lock"], programs: [] },
} satisfies Partial<Manager>;

async function formatOf({ folder }: Package): Promise<string | undefined> {
  const lockfile = (await folder.read("yarn.lock")) ?? "";
  return /^__metadata:\s+version: (\d+)/m.exec(lockfile)?.[1];
}

async function isCheckedIn({ folder }: Package): Promise<boolean> {
  const { yarnPath } = await settingsIn(folder, ".yarnrc.yml");
  return typeof yarnPath === "string" && folder.has(yarnPath.replace(/^\.\//, ""));
}

async function isModern(project: Package): Promise<boolean> {
  if ((await formatOf(project)) || (await isCheckedIn(project))) return true;
  return !semver.intersects(versionOf(project, "yarn", ["1"]), "<2");
}

export const yarn1 = describe({
  ...SHARED,
  name: "Yarn 1",
  owns: async (project) => !(await isModern(project)),
  release: async (project) => word(`yarn@${versionOf(project, "yarn", ["1"])}`),
  install: "yarn install --frozen-lockfile",
  looseInstall: "yarn install --pure-lockfile --ignore-engines",
  lockfile: {
    name: "yarn.lock",
    keys: ["resolutions"],
    refresh: "yarn install --ignore-scripts --ignore-engines",
  },
});

export const yarn4 = describe({
  ...SHARED,
  name: "Yarn",
  owns: isModern,
  exec: (script) => `yarn exec ${shellQuote(script)}`,
  async release(project) {
    // Yarn 1 hands over to the release that `yarnPath` names.
    if (await isCheckedIn(project)) return word("yarn@1");
    const version = versionOf(project, "yarn", [WRITERS[(await formatOf(project)) ?? ""] ?? "4"]);
    // A few releases never reached npm. The one before has the same format.
    return word(`@yarnpkg/cli-dist@${semver.valid(version) ? `<=${version}` : version}`);
  },
  install: "yarn install --immutable",
  looseInstall: "yarn install --no-immutable",
  lockfile: {
    name: "yarn.lock",
    keys: ["name", "bin", "resolutions", "dependenciesMeta", "peerDependenciesMeta"],
    refresh: "YARN_ENABLE_SCRIPTS=false yarn install --no-immutable",
  },
});
