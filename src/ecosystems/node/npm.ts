import * as z from "zod";
import { readJson } from "../../contract/json.ts";
import type { Commands, Ecosystem } from "../ecosystem.ts";
import type { Folder } from "../folder.ts";

const TEST_FOLDERS = ["test", "tests", "spec", "__tests__"];

const Names = z.record(z.string(), z.unknown()).catch({});
const PackageJson = z.object({
  name: z
    .string()
    .regex(/^[\w@/.-]+$/)
    .optional()
    .catch(undefined),
  scripts: Names,
  dependencies: Names,
  devDependencies: Names,
  optionalDependencies: Names,
  workspaces: z.unknown().optional(),
});

async function detect(root: Folder): Promise<Commands | undefined> {
  const { names } = root;
  if (!names.includes("package.json")) return undefined;
  const manifest = readJson(await root.read("package.json"), PackageJson);
  if (!manifest) return undefined;
  const { scripts, workspaces, dependencies, devDependencies, optionalDependencies } = manifest;
  const { manager, install } = packageManager(names);

  const packages = Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies });
  const needsInstall = packages.length > 0 || workspaces || scripts.prepare || manager !== "npm";
  const isReal = (name: string): boolean =>
    typeof scripts[name] === "string" && !scripts[name].includes("no test specified");
  const commands = ["test", "lint", "typecheck", "build"]
    .filter(isReal)
    .map((name) => [name, name === "test" ? `${manager} test` : `${manager} run ${name}`]);
  const checks = Object.fromEntries(commands);
  // Each check has a checkout of its own. A build that fails is the other check's to report.
  if (checks.test && checks.build && (await testsNeedBuild(root, manifest))) {
    checks.test = `${checks.build}; ${checks.test}`;
  }
  return { setup: needsInstall ? install : "", checks };
}

/** Whether the tests load what the build writes, and do not build it themselves. */
async function testsNeedBuild(
  root: Folder,
  manifest: z.infer<typeof PackageJson>,
): Promise<boolean> {
  const { name, scripts, workspaces } = manifest;
  const script = `${scripts.pretest} ${scripts.test}`;
  if (/\b(build(?!\/)|tsc)\b/.test(script)) return false;

  const output = ["dist", "build", "out", "lib"].filter((folder) => !root.names.includes(folder));
  if (workspaces || output.some((folder) => script.includes(`${folder}/`))) return true;

  // The package's own entry point, by its folder or its name, or a path into the output.
  const imports = ["\\.\\./?", name, ...output.map((folder) => `(\\.\\./)+${folder}(/.*)?`)];
  return root.mentions(
    `(from |require\\(|import\\()["'](${imports.filter(Boolean).join("|")})["']`,
    TEST_FOLDERS,
  );
}

function packageManager(names: string[]): { manager: string; install: string } {
  const corepack = 'npm install --global --prefix "$HOME/.local" corepack';
  if (names.includes("pnpm-lock.yaml")) {
    return { manager: "pnpm", install: `${corepack} && pnpm install --frozen-lockfile` };
  }
  if (names.includes("yarn.lock")) {
    return { manager: "yarn", install: `${corepack} && yarn install --frozen-lockfile` };
  }
  const isLocked = names.includes("package-lock.json") || names.includes("npm-shrinkwrap.json");
  return { manager: "npm", install: isLocked ? "npm ci" : "npm install --no-package-lock" };
}

export const npm: Ecosystem = {
  name: "npm",
  language: "node",
  detect,
  manifests: [
    "package{,-lock}.json",
    "npm-shrinkwrap.json",
    "pnpm-{lock,workspace}.yaml",
    "yarn.lock",
    "bun.lock{,b}",
    ".npmrc",
  ],
  lockfile: {
    name: "package-lock.json",
    manifest: "package.json",
    refresh: "npm install --package-lock-only --ignore-scripts --no-audit",
  },
  steeringFiles: [
    ".npmrc",
    ".yarnrc*",
    ".yarn",
    ".pnp.*",
    ".pnpmfile.*",
    "pnpm-workspace.yaml",
    "bunfig.toml",
    "node_modules",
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
    "__mocks__",
    "__snapshots__",
  ],
  steeringKeys: {
    "package.json": [
      ...["scripts", "config", "workspaces", "packageManager", "allowScripts"],
      ...["overrides", "resolutions", "pnpm"],
      ...["jest", "mocha", "ava", "tap", "nyc", "c8", "babel", "eslintConfig", "prettier"],
    ],
  },
  registries: ["registry.npmjs.org", "registry.yarnpkg.com", "repo.yarnpkg.com"],
  tools: [
    { name: "node", files: ["package.json"], programs: ["npm", "npx", "pnpm", "yarn"] },
    { name: "npm", files: ["package-lock.json"], programs: ["npx"] },
    { name: "pnpm", files: ["pnpm-lock.yaml"], programs: [] },
    { name: "yarn", files: ["yarn.lock"], programs: [] },
  ],
};
