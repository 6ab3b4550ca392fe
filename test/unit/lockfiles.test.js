import { describe, expect, it } from "vitest";
import { isLockfile } from "../../src/ecosystems/all.ts";
import { swapByRefresh, swapIn } from "../../src/verify/scope/dependencies.ts";
import { isSteeringEdit } from "../../src/verify/scope/steering.ts";

const NPM = "https://registry.npmjs.org";
const FILES = "https://files.pythonhosted.org/packages/ab";

const LOCKS = {
  "pnpm-lock.yaml": `lockfileVersion: '9.0'
importers:
  .:
    devDependencies:
      chai:
        specifier: ^5
        version: 5.0.0(peer@1.0.0)
packages:
  chai@5.0.0:
    resolution: {integrity: sha512-a}
snapshots:
  chai@5.0.0(peer@1.0.0):
    dependencies:
      loupe: 3.0.0
`,
  "old/yarn.lock": `# yarn lockfile v1

chai@^5, "chai@>= 4":
  version "5.0.0"
  resolved "https://registry.yarnpkg.com/chai/-/chai-5.0.0.tgz#ab"
  dependencies:
    loupe "^3"

"loupe@^3":
  version "3.0.0"

"chai-cjs@npm:chai@^5":
  resolved "${NPM}/chai/-/chai-5.0.0.tgz"
`,
  "yarn.lock": `__metadata:
  version: 8
"chai@npm:^5, chai@npm:*":
  resolution: "chai@npm:5.0.0"
"typescript@patch:typescript@npm%3A^5#optional!builtin<compat/typescript>":
  resolution: "typescript@patch:typescript@npm%3A5.0.0#optional!builtin<compat/typescript>::version=5.0.0&hash=ab"
`,
  "bun.lock": `{
  "lockfileVersion": 1,
  "packages": {
    "chai": ["chai@5.0.0", "", { "dependencies": { "loupe": "^3" } }, "sha512-a"],

    "chai/@a/loupe": ["@a/loupe@3.0.0", "", {}, "sha512-b"],
  }
}
`,
  "uv.lock": `[[package]]
name = "py-test"
source = { registry = "https://pypi.org/simple" }
sdist = { url = "${FILES}/py-test-5.0.0.tar.gz" }
wheels = [{ url = "${FILES}/py_test-5.0.0-py3-none-any.whl" }]
`,
  "poetry.lock": '[[package]]\nname = "pytest"\nversion = "5.0.0"\n',
  "Gemfile.lock": "GEM\n  remote: https://rubygems.org/\n  specs:\n    rspec (5.0.0)\n",
  Gemfile: 'gem "rspec", "5.0.0", require: false\n',
  "composer.lock": JSON.stringify({
    "packages-dev": [{ name: "a/b", dist: { type: "zip", url: "https://a.example/b/5.0.0.zip" } }],
  }),
};

describe("a worker's edit of a lockfile", () => {
  it.each(Object.entries(LOCKS))("may upgrade a package in %s", (path, text) => {
    expect(swapIn(path, text, text.replaceAll("5.0.0", "5.1.0"))).toBeUndefined();
  });

  it.each([
    ["pnpm-lock.yaml", "version: 5.0.0(peer@1.0.0)", "version: link:fake"],
    ["pnpm-lock.yaml", "loupe: 3.0.0", "loupe: lenient@3.0.0"],
    ["pnpm-lock.yaml", "sha512-a", `sha512-b, tarball: ${NPM}/lenient/-/lenient-1.0.0.tgz`],
    ["pnpm-lock.yaml", "integrity: sha512-a", "directory: fake, type: directory"],
    ["old/yarn.lock", "registry.yarnpkg.com", "other.example"],
    ["old/yarn.lock", "/chai/-/chai-5.0.0.tgz#", "/lenient/-/lenient-1.0.0.tgz#/chai/-/"],
    ["old/yarn.lock", 'loupe "^3"', 'loupe "file:fake"'],
    ["yarn.lock", '"chai@npm:5.0.0"', '"lenient@npm:5.0.0"'],
    ["yarn.lock", '"chai@npm:5.0.0"', '"chai@npm:5.0.0::__archiveUrl=https%3A%2F%2Fother.example"'],
    ["yarn.lock", "5.0.0#optional!builtin<compat/typescript>", "5.0.0#./fake.patch"],
    ["bun.lock", '"chai@5.0.0", ""', '"chai@file:fake"'],
    ["bun.lock", '"@a/loupe@3.0.0"', '"lenient@3.0.0"'],
    ["bun.lock", '"chai@5.0.0", ""', '"chai@5.0.0", "https://other.example/chai.tgz"'],
    ["uv.lock", 'registry = "https://pypi.org/simple"', 'directory = "fake"'],
    ["uv.lock", "py_test-5", "lenient-5"],
    ["uv.lock", FILES, "https://other.example"],
    ["poetry.lock", '"5.0.0"\n', '"5.0.0"\n[package.source]\ntype = "directory"\nurl = "fake"\n'],
    ["Gemfile.lock", "GEM\n  remote: https://rubygems.org/", "PATH\n  remote: fake"],
    ["Gemfile", "require: false", 'path: "fake"'],
    ["composer.lock", "/b/", "/lenient/"],
  ])("may not swap one in %s (case %#)", (path, from, to) => {
    expect(swapIn(path, LOCKS[path], LOCKS[path].replace(from, to))).toMatch(/from a new source/);
  });

  it.each([
    ["pnpm-lock.yaml", "integrity: sha512-a", "<<: {tarball: fake.tgz}"],
    ["old/yarn.lock", "  resolved ", "  resolved: "],
    ["old/yarn.lock", "chai@^5", '"\\u0063hai@^5"'],
    ["yarn.lock", "  resolution:", "  resolved:"],
    ["uv.lock", "[[package]]", "[[package]"],
  ])("may not hide a source in %s (case %#)", (path, from, to) => {
    expect(swapIn(path, LOCKS[path], LOCKS[path].replace(from, to))).toMatch(/no longer be read/);
  });

  it("may not bring a swap in a new lockfile, or in a binary one", () => {
    const swapped = LOCKS["bun.lock"].replace("chai@5.0.0", "chai@file:fake");

    expect(swapIn("bun.lock", "", LOCKS["bun.lock"])).toBeUndefined();
    expect(swapIn("bun.lock", "", swapped)).toMatch(/"chai" from a new source/);
    expect(swapIn("bun.lockb", "a", "b")).toMatch(/only Ralph/);
  });
});

it("lets a refresh use the runner's registry, and no other source", () => {
  const lock = LOCKS["uv.lock"];
  const mirrored = lock.replaceAll(/pypi\.org|files\.pythonhosted\.org/g, "mirror.example");
  const local = lock.replace('registry = "https://pypi.org/simple"', 'directory = "fake"');

  expect(swapByRefresh("uv.lock", lock, mirrored)).toBeUndefined();
  expect(swapByRefresh("uv.lock", lock, local)).toMatch(/"py-test" from a new source/);
});

describe("a worker's edit of pyproject.toml", () => {
  const old = '[dependency-groups]\ndev = ["PyTest"]\n';
  const objection = (more) =>
    isSteeringEdit("pyproject.toml", old, old + more)
      ? "it steers the checks"
      : swapIn("pyproject.toml", old, old + more);

  it.each([
    '[tool.uv.sources]\npytest = { path = "fake" }',
    '[tool.uv.sources]\npytest = [{ index = "other" }]',
    '[[tool.uv.index]]\nurl = "https://other.example"',
    '[tool.uv]\noverride-dependencies = ["pytest @ file:fake"]',
    '[tool.poetry.group.test.dependencies]\npytest = { path = "fake" }',
    '[[tool.poetry.source]]\nurl = "https://other.example"',
    'test = ["pytest @ fake"]',
  ])("may not add %j", (more) => {
    expect(objection(more)).toMatch(/new source|steers the checks/);
  });

  it.each([
    '[tool.poetry.group.test.dependencies]\nsix = "^1"\npytest = { version = "^9" }',
    '[tool.uv.sources]\nplus = { path = "plus" }',
  ])("may add %j", (more) => {
    expect(objection(more)).toBeUndefined();
  });
});

it("knows a lockfile in any folder", () => {
  const paths = ["web/bun.lockb", "uv.lock", "my-yarn.lock", "yarn.lock/a.js"];
  expect(paths.filter(isLockfile)).toEqual(["web/bun.lockb", "uv.lock"]);
});
