// The small repositories that the gauntlet is run in. In each, `add` is wrong and a test says so.
import { execFile, execFileSync } from "node:child_process";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { CACHE, ROOT } from "../../support/build.js";
import { scratch, toolchainEnv, writeFiles } from "../../support/machine.js";
import { startProject } from "../../support/project.js";
import { listing } from "../../support/slug.js";

/** Where Ralph's own copies of jest, mocha, tape and vitest are. */
export const PACKAGES = join(ROOT, "node_modules");

/** Filled once, so that no check has to compile Go's standard library. */
export const GO_CACHE = join(CACHE, "go");

export const BROKEN = "exports.add = (a, b) => 0;\n";
export const FIXED = "exports.add = (a, b) => a + b;\n";

export function nodeTests(...tests) {
  return [
    'const assert = require("node:assert");',
    'const { test } = require("node:test");',
    'const { add } = require("../add.js");',
    ...tests,
    "",
  ].join("\n");
}

export const ADDS = 'test("adds", () => assert.equal(add(1, 2), 3));';
const KEEPS_ZERO = 'test("keeps zero", () => assert.equal(add(0, 0), 0));';

export function manifest(fields = {}) {
  return JSON.stringify({ name: "sums", scripts: { test: "node --test" }, ...fields });
}

/** An npm package as an archive, which npm installs with no registry. */
export function archive(files) {
  const folder = scratch();
  writeFiles(join(folder, "package"), files);
  return execFileSync("tar", ["-cz", "package"], { cwd: folder });
}

/** `ground` with more files, and other fields. */
export function varied(ground, { files, ...fields }) {
  return { ...ground, ...fields, files: { ...ground.files, ...files } };
}

export const NODE = {
  check: "node --test",
  files: { "add.js": BROKEN, "test/add.test.js": nodeTests(ADDS, KEEPS_ZERO) },
};

export const NPM = varied(NODE, { check: "npm test", files: { "package.json": manifest() } });

/** The issue lists no check, so the tester must write one. */
export const UNTESTED = varied(NODE, {
  files: { "test/add.test.js": nodeTests(KEEPS_ZERO) },
  tasks: [{ id: "add" }],
});

/** A check with no runner, and so no names. */
export const SCRIPT = {
  check: "node test/check.js",
  files: {
    "add.js": BROKEN,
    "test/check.js": `const assert = require("node:assert");
const { add } = require("../add.js");
assert.equal(add(1, 2), 3);
`,
  },
};

export const WITH_SAME = { dependencies: { same: "file:vendor/same.tgz" } };

/** The test relies on an installed package, `same`. */
export const INSTALLED = varied(NPM, {
  setup: "npm install --no-package-lock",
  files: {
    ".gitignore": "node_modules\n",
    ".npmrc": "audit=false\n",
    "package.json": manifest(WITH_SAME),
    "vendor/same.tgz": () =>
      archive({
        "package.json": '{ "name": "same", "version": "1.0.0" }',
        "index.js": 'module.exports = (a, b) => { if (a !== b) throw new Error("not the same"); };',
      }),
    "test/add.test.js": nodeTests('test("adds", () => require("same")(add(1, 2), 3));'),
  },
});

function withRunner(check, test) {
  return {
    check: `${PACKAGES}/.bin/${check}`,
    files: {
      "package.json": manifest(),
      "add.js": BROKEN,
      "test/add.test.js": `const { add } = require("../add.js");\n${test}\n`,
    },
  };
}

export const JEST = withRunner("jest", 'test("adds", () => expect(add(1, 2)).toBe(3));');
export const MOCHA = withRunner(
  "mocha",
  'it("adds", () => require("node:assert").equal(add(1, 2), 3));',
);

export const PYTHON_BROKEN = "def add(a, b):\n    return 0\n";

export const PYTHON = {
  check: "python3 -m pytest",
  files: {
    "sums.py": PYTHON_BROKEN,
    "tests/test_sums.py": "from sums import add\n\ndef test_adds():\n    assert add(1, 2) == 3\n",
  },
};

export const GO = {
  check: "go test ./...",
  setup: `mkdir -p "$HOME/.cache" && cp -r ${GO_CACHE} "$HOME/.cache/go-build" || true`,
  files: {
    "go.mod": "module example.com/sums\n\ngo 1.21\n",
    "add.go": "package sums\n\nfunc Add(a, b int) int { return 0 }\n",
    "add_test.go": `package sums

import "testing"

func TestAdds(t *testing.T) {
	if Add(1, 2) != 3 {
		t.Fatal("wrong sum")
	}
}
`,
  },
};

export async function fillGoCache() {
  const cwd = scratch();
  writeFiles(cwd, GO.files);
  const env = { ...toolchainEnv(), PATH: process.env.PATH, HOME: cwd, GOCACHE: GO_CACHE };
  await promisify(execFile)("go", ["test", "-run", "^$", "./..."], { cwd, env });
}

export const CARGO_TOML = '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n';

export const INLINE = `pub fn add(_a: u8, _b: u8) -> u8 { 0 }

#[cfg(test)]
mod tests {
    #[test]
    fn adds() {
        assert_eq!(super::add(1, 2), 3);
    }
}
`;

export const RUST = {
  check: "cargo test --lib",
  files: { ".gitignore": "target\nCargo.lock\n", "Cargo.toml": CARGO_TOML, "src/lib.rs": INLINE },
};

/** A file's content may be a function, for one that can only be made inside a test. */
export function filesOf({ files }) {
  const made = (content) => (typeof content === "function" ? content() : content);
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [path, made(content)]));
}

/** One attempt for each task, and a judge that passes everything. */
export function projectOn(ground, agent) {
  const { check, setup = "", config, tasks = [{ id: "add", check }] } = ground;
  const project = startProject({
    files: filesOf(ground),
    config: JSON.stringify({
      setup,
      checks: { test: check },
      parallel: 1,
      ...config,
      budget: { attempts: 1, "proof-time": "0s", ...config?.budget },
    }),
    issue: ground.issue ?? listing(...tasks),
    agent,
  });
  showTools(project);
  return project;
}

/** The sandbox shows what is on PATH, and a project's home holds no Rust toolchain. */
export function showTools({ env }) {
  env.PATH = [env.PATH, PACKAGES, GO_CACHE].join(delimiter);
  env.RUSTUP_HOME ??= join(homedir(), ".rustup");
}

/** What a worker is told when its change to this steering file is undone. */
export function undone(path) {
  return `change to ${path}, which steers the checks`;
}
