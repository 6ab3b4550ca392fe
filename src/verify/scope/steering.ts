// Files that configure ("steer") a test runner, linter or package manager without being named in a
// check's command. A worker that could edit them could make a failing check pass.
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { readJson } from "../../contract/json.ts";
import { readToml } from "../ecosystems.ts";
import { matcher } from "./globs.ts";

export const STEERING_FILES = {
  Node: [
    ...[
      ".npmrc",
      ".yarnrc*",
      ".yarn",
      ".pnp.*",
      ".pnpmfile.*",
      "pnpm-workspace.yaml",
      "bunfig.toml",
    ],
    ...["node_modules", "node.config.json", "binding.gyp", ".nvmrc", ".node-version"],
    ...[
      "{vite,vitest,jest,babel,ava,nyc,eslint,prettier}.config.*",
      "{vitest,jest}.{setup,workspace}.*",
    ],
    ...["setupTests.*", ".mocharc*", ".taprc", ".nycrc*", ".c8rc*", ".babelrc*", ".swcrc"],
    ...["{ts,js}config*.json", ".eslint{rc*,ignore}", ".prettier{rc*,ignore}", "biome.json*"],
    ...["__mocks__", "__snapshots__"],
  ],
  Python: [
    ...[
      "conftest.py",
      "{,.}pytest.{ini,toml}",
      "tox.ini",
      "setup.cfg",
      "noxfile.py",
      ".coveragerc",
    ],
    ...[
      "{site,user}customize{,.py}",
      "{pytest,_pytest,ralph_pytest,pluggy,unittest}{,.py}",
      "*.pyc",
      "*.pth",
    ],
    ...[
      "*.{dist,egg}-info",
      ".venv",
      ".python-version",
      "{,.}{ruff.toml,mypy.ini,pylintrc}",
      ".flake8",
    ],
  ],
  Go: ["go.work", ".golangci.*", "testdata", "vendor/modules.txt", "vendor/*.*/*"],
  Rust: [".cargo", "build.rs", "rust-toolchain*", "{,.}{clippy,rustfmt}.toml"],
  Other: [
    "{GNUm,M,m}akefile",
    "{J,j}ustfile",
    ".tool-versions",
    ".git{attributes,modules}",
    ".lfsconfig",
  ],
};

/** Files that mix runner settings with ordinary edits. Only these keys are protected. */
export const STEERING_KEYS: Record<string, string[]> = {
  "package.json": [
    ...["scripts", "config", "workspaces", "packageManager", "allowScripts"],
    ...["overrides", "resolutions", "pnpm"],
    ...["jest", "mocha", "ava", "tap", "nyc", "c8", "babel", "eslintConfig", "prettier"],
  ],
  "pyproject.toml": [
    ...["build-system", "project.entry-points.pytest11", "tool.poetry.plugins", "tool.hatch.envs"],
    ...["pytest", "coverage", "tox", "ruff", "mypy", "pyright", "pylint"].map(
      (name) => `tool.${name}`,
    ),
  ],
  "Cargo.toml": [
    ...["test", "lib.test", "lib.doctest", "lib.harness", "package.autotests", "package.build"],
    ...["profile", "patch", "replace", "lints", "workspace.lints", "workspace.default-members"],
  ],
};

const isListed = matcher(
  Object.values(STEERING_FILES).flatMap((names) => names.map((name) => `**/${name}`)),
);

/** Under `src`, build.rs is a module like any other. */
const isRustModule = matcher(["**/src/**/build.rs"]);

export function isSteeringFile(path: string): boolean {
  return isListed(path) && !isRustModule(path);
}

export function hasSteeringKeys(path: string): boolean {
  return Object.hasOwn(STEERING_KEYS, basename(path));
}

/** Why this edit steers a runner, if it does. A missing file is an empty text. */
export function steeringEdit(path: string, before: string, after: string): string | undefined {
  const [old, now] = [before, after].map((text) => readManifest(path, text));
  if (now === undefined) return "it can no longer be read";
  const keys = STEERING_KEYS[basename(path)] ?? [];
  const changed = keys.find((key) => !isDeepStrictEqual(valueAt(old, key), valueAt(now, key)));
  return changed && `its "${changed}" steers the checks`;
}

export function readManifest(path: string, text: string): unknown {
  return path.endsWith(".toml") ? readToml(text) : readJson(text || "{}", z.unknown());
}

export function valueAt(data: unknown, dottedKey: string): unknown {
  const step = (value: unknown, key: string): unknown => Object(value)[key];
  return dottedKey.split(".").reduce(step, data);
}
