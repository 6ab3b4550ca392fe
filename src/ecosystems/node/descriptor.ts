// What the package managers of Node share.
import type { Ecosystem, Inferred, Lockfile, Tool } from "../ecosystem.ts";
import type { Folder } from "../folder.ts";
import { checksOf, type ScriptRunner } from "./checks.ts";
import { DEPENDENCY_KEYS, managerOf, type Package, packageIn } from "./package.ts";

export interface Manager extends ScriptRunner {
  name: string;
  /** Where two managers have the same program, whether the project is this one's. */
  owns?(project: Package): Promise<boolean>;
  /** What to give `npm install`: its makers' own package, in the version that the project needs. */
  release?(project: Package): Promise<string>;
  /** Installs what the lockfile says, and fails if that is not what the manifest asks for. */
  install: string;
  /** Installs what the manifest asks for, whatever the lockfile says. */
  looseInstall: string;
  /** For a project with no lockfile. Default: `looseInstall`. */
  unlockedInstall?: string;
  lockfile: Pick<Lockfile, "name" | "otherNames" | "keys"> & { refresh: string };
  registries?: string[];
  tool: Tool;
}

/** Installs a program into the home folder, since the machine's own folders are read-only. */
export const NPM_INSTALL = 'npm install --global --prefix "$HOME/.local"';

const NODE_TOOL: Tool = {
  name: "node",
  files: ["package.json"],
  programs: ["npm", "npx", "pnpm", "yarn"],
};

export function describe(manager: Manager): Ecosystem {
  const { name, lockfile, registries = [], tool } = manager;
  return {
    ...SHARED,
    name,
    detect: (folder) => detect(manager, folder),
    lockfile: {
      ...lockfile,
      manifest: "package.json",
      keys: [...DEPENDENCY_KEYS, "workspaces", ...(lockfile.keys ?? [])],
      async refresh(folder) {
        const project = await packageIn(folder);
        if (!project || (await manager.owns?.(project)) === false) return undefined;
        return withManager(manager, project, lockfile.refresh);
      },
    },
    registries: ["registry.npmjs.org", ...registries],
    tools: [NODE_TOOL, tool],
  };
}

async function detect(manager: Manager, folder: Folder): Promise<Inferred | undefined> {
  const project = await packageIn(folder);
  if (!project || managerOf(project) !== manager.program) return undefined;
  if ((await manager.owns?.(project)) === false) return undefined;

  const checks = await checksOf(project, manager);
  if (!manager.release && !needsInstall(project)) return { setup: "", ...checks };

  const { install, looseInstall, unlockedInstall = looseInstall, lockfile } = manager;
  const isLocked = folder.has(lockfile.name, ...(lockfile.otherNames ?? []));
  return {
    setup: await withManager(manager, project, isLocked ? install : unlockedInstall),
    looseSetup: await withManager(manager, project, looseInstall),
    ...checks,
  };
}

function needsInstall({ manifest }: Package): boolean {
  const { dependencies, devDependencies, optionalDependencies, workspaces, scripts } = manifest;
  const packages = Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies });
  return packages.length > 0 || workspaces !== undefined || scripts.prepare !== undefined;
}

/** Not through corepack, which refuses a registry that serves no signatures, as mirrors do. */
async function withManager(manager: Manager, project: Package, command: string): Promise<string> {
  if (!manager.release) return command;
  const release = await manager.release(project);
  return `${NPM_INSTALL} ${release} && ${command}`;
}

const SHARED = {
  language: "node",
  manifests: [
    "package{,-lock}.json",
    "npm-shrinkwrap.json",
    "pnpm-{lock,workspace}.yaml",
    "yarn.lock",
    "bun.lock{,b}",
    ".npmrc",
    ".yarnrc{,.yml}",
    "bunfig.toml",
    ".bun-version",
  ],
  testPaths: ["*.{test-d,tst}.{ts,tsx,mts,cts}", "test-d/**"],
  steeringFiles: [
    ".npmrc",
    ".yarnrc*",
    ".yarn",
    ".pnpmfile.*",
    "pnpm-workspace.yaml",
    "bunfig.toml",
    ".bun-version",
    "node.config.json",
    "binding.gyp",
    ".nvmrc",
    ".node-version",
    "{vite,vitest,jest,babel,ava,nyc,eslint,prettier}.config.*",
    "{vitest,jest}.{setup,workspace}.*",
    "setupTests.*",
    ".mocharc*",
    ".taprc",
    ".nycrc*",
    ".c8rc*",
    ".babelrc*",
    ".swcrc",
    "{ts,js}config*.json",
    ".eslint{rc*,ignore}",
    ".prettier{rc*,ignore}",
    "biome.json*",
  ],
  refusedFiles: ["node_modules", ".pnp.*", "__mocks__", "__snapshots__"],
  steeringKeys: {
    "package.json": [
      ...["scripts", "config", "workspaces", "packageManager", "allowScripts"],
      ...["overrides", "resolutions", "pnpm", "devEngines", "installConfig", "dependenciesMeta"],
      ...["patchedDependencies", "trustedDependencies", "catalog", "catalogs"],
      ...["jest", "mocha", "ava", "tap", "nyc", "c8", "babel", "eslintConfig", "prettier"],
    ],
  },
};
