// What to run in a repository that has no config, read off the manifests at its root.
import { parse as parseToml } from "smol-toml";
import * as z from "zod";
import { readJson } from "../contract/json.ts";
import type { Repository } from "../git/repository.ts";

export interface Inferred {
  setup: string;
  checks: Record<string, string>;
}

interface Root {
  names: string[];
  read(name: string): Promise<string | undefined>;
  /** Whether a file in one of the usual test folders matches this extended regular expression. */
  testsMatch(pattern: string): Promise<boolean>;
}

type Ecosystem = (root: Root) => Promise<Partial<Inferred> | undefined>;

const ECOSYSTEMS: Record<string, Ecosystem> = { node, python, go, rust };

const TEST_FOLDERS = ["test", "tests", "spec", "__tests__"];

export async function infer(repo: Repository, tree: string): Promise<Inferred> {
  const names = await repo.fields(["ls-tree", "-z", "--name-only", tree]);
  const root: Root = {
    names,
    read: (name) => repo.readText(tree, name),
    async testsMatch(pattern) {
      const search = ["grep", "--quiet", "-E", "-e", pattern, tree, "--", ...TEST_FOLDERS];
      return (await repo.run(search, { answers: [1] })).code === 0;
    },
  };
  const steps: string[] = [];
  const checks: Record<string, string> = {};
  for (const [language, ecosystem] of Object.entries(ECOSYSTEMS)) {
    const found = await ecosystem(root);
    if (found?.setup) steps.push(found.setup);
    for (const [name, run] of Object.entries(found?.checks ?? {})) {
      checks[name in checks ? `${language}-${name}` : name] = run;
    }
  }
  return { setup: steps.join(" && "), checks };
}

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

async function node(root: Root): ReturnType<Ecosystem> {
  const { names, read } = root;
  if (!names.includes("package.json")) return undefined;
  const manifest = readJson(await read("package.json"), PackageJson);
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
async function testsNeedBuild(root: Root, manifest: z.infer<typeof PackageJson>): Promise<boolean> {
  const { name, scripts, workspaces } = manifest;
  const script = `${scripts.pretest} ${scripts.test}`;
  if (/\b(build(?!\/)|tsc)\b/.test(script)) return false;

  const output = ["dist", "build", "out", "lib"].filter((folder) => !root.names.includes(folder));
  if (workspaces || output.some((folder) => script.includes(`${folder}/`))) return true;

  // The package's own entry point, by its folder or its name, or a path into the output.
  const imports = ["\\.\\./?", name, ...output.map((folder) => `(\\.\\./)+${folder}(/.*)?`)];
  return root.testsMatch(
    `(from |require\\(|import\\()["'](${imports.filter(Boolean).join("|")})["']`,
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

const REQUIREMENTS = /^([\w-]+-)?requirements([\w.-]*)\.txt$/;
const PYTHON_MARKS = ["pyproject.toml", "setup.py", "setup.cfg", "pytest.ini", "tox.ini"];
const TEST_EXTRAS = ["test", "tests", "testing", "dev"];

const Pyproject = z.object({
  project: z
    .object({ dependencies: z.array(z.string()).catch([]), "optional-dependencies": Names })
    .catch({ dependencies: [], "optional-dependencies": {} }),
  tool: Names,
});

async function python({ names, read }: Root): ReturnType<Ecosystem> {
  const requirements = names.filter((name) => REQUIREMENTS.test(name));
  if (requirements.length === 0 && !PYTHON_MARKS.some((name) => names.includes(name))) return;

  const { project, tool } = Pyproject.parse(readToml(await read("pyproject.toml")) ?? {});
  const extras = TEST_EXTRAS.filter((name) => name in project["optional-dependencies"]);
  const isInstalled =
    names.includes("setup.py") ||
    "poetry" in tool ||
    project.dependencies.length + extras.length > 0;
  const wanted = [
    ...requirements.map((name) => `-r ${name}`),
    ...(isInstalled ? [extras.length > 0 ? `-e ".[${extras.join(",")}]"` : "-e ."] : []),
  ];
  const install =
    'python3 -m venv --system-site-packages "$HOME/.venv" && ' +
    ['"$HOME/.venv/bin/python" -m pip install pytest', ...wanted].join(" ");
  const path = names.includes("src") && !isInstalled ? "PYTHONPATH=src " : "";
  return {
    setup: wanted.length > 0 ? install : `{ python3 -c "import pytest" || { ${install}; }; }`,
    checks: { test: `${path}python3 -m pytest` },
  };
}

// Go and Rust build once in setup, so that each check starts with a warm cache.

async function go({ names }: Root): ReturnType<Ecosystem> {
  if (!names.includes("go.mod")) return undefined;
  return {
    setup: "go mod download && { go vet ./...; go test -exec true ./...; true; }",
    checks: { test: "go test ./...", vet: "go vet ./..." },
  };
}

async function rust({ names }: Root): ReturnType<Ecosystem> {
  if (!names.includes("Cargo.toml")) return undefined;
  return {
    setup: "cargo fetch && { cargo test --workspace --no-run; true; }",
    checks: { test: "cargo test --workspace" },
  };
}

export function readToml(text: string | undefined): unknown {
  try {
    return parseToml(text ?? "");
  } catch {
    return undefined;
  }
}

const MANIFEST =
  /(^|\/)(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|yarn\.lock|bun\.lockb?|\.npmrc|pyproject\.toml|setup\.(py|cfg)|[\w-]*requirements[\w./-]*\.txt|(uv|poetry)\.lock|Pipfile(\.lock)?|go\.(mod|sum|work)|Cargo\.(toml|lock)|Gemfile(\.lock)?|composer\.(json|lock)|pom\.xml|[^/]+\.gradle(\.kts)?)$/;

/** Whether a change to this file calls for setup to run again. */
export function isManifest(path: string): boolean {
  return MANIFEST.test(path);
}

/** An agent with no network can add a dependency to a manifest, but not to its lockfile. */
export const LOCKFILES = [
  {
    manifest: "package.json",
    lockfile: "package-lock.json",
    update: "npm install --package-lock-only --ignore-scripts --no-audit",
  },
  { manifest: "go.mod", lockfile: "go.sum", update: "go mod tidy" },
  { manifest: "Cargo.toml", lockfile: "Cargo.lock", update: "cargo fetch" },
];
