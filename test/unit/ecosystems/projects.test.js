import { describe, expect, it } from "vitest";
import { Name } from "../../../src/contract/fields.ts";
import { commandsOf, isSuite, projectsIn } from "../../../src/ecosystems/projects.ts";
import { folderOf } from "../../support/folder.js";

const inferred = async (files) => commandsOf(await projectsIn(folderOf(files)));
const manifest = (fields) => JSON.stringify({ scripts: { test: "mocha" }, ...fields });
const NEEDS_MOCHA = { devDependencies: { mocha: "10" } };

describe("the package manager of a Node project", () => {
  const pnpmLock = (version) => ({ "pnpm-lock.yaml": `lockfileVersion: ${version}\n` });
  const yarnLock = (version) => ({ "yarn.lock": `__metadata:\n  version: ${version}\n` });
  const yarnPath = { ".yarnrc.yml": "yarnPath: .yarn/yarn.cjs\n", ".yarn/yarn.cjs": "" };
  const allowsBuilds = { "pnpm-workspace.yaml": "onlyBuiltDependencies: [esbuild]\n" };
  const both = { "package-lock.json": "", "yarn.lock": "" };

  it.each([
    [{}, {}, /^npm install --no-package-lock$/],
    [{ "npm-shrinkwrap.json": "" }, {}, /^npm ci$/],
    [pnpmLock("5.4"), {}, / 'pnpm@7' && pnpm install --frozen-lockfile$/],
    [pnpmLock("'6.0'"), { engines: { pnpm: ">=7" } }, / 'pnpm@8 >=7/],
    [pnpmLock("'9.0'"), {}, / 'pnpm@9' /],
    [pnpmLock("'9.0'"), { engines: { pnpm: ">=10" } }, / 'pnpm@10 >=10/],
    [{ ...pnpmLock("'9.0'"), ...allowsBuilds }, {}, / 'pnpm@10' /],
    [pnpmLock("'9.0'"), { packageManager: "pnpm@11.1.2+sha512.ab" }, / 'pnpm@11\.1\.2' /],
    [pnpmLock("'9.0'"), { packageManager: "pnpm@https://example.com/a.tgz" }, / 'pnpm@9' /],
    [{}, { packageManager: "pnpm@10.1.0" }, / pnpm install --no-frozen-lockfile$/],
    [both, {}, / 'yarn@1' && yarn install --frozen-lockfile$/],
    [both, { packageManager: "npm@10.0.0" }, /^npm ci$/],
    [yarnLock(6), {}, / '@yarnpkg\/cli-dist@3' && yarn install --immutable$/],
    [yarnLock(8), {}, / '@yarnpkg\/cli-dist@>=4\.0\.0 <4\.14\.0' /],
    [yarnLock(8), { packageManager: "yarn@4.5.0" }, / '@yarnpkg\/cli-dist@<=4\.5\.0' /],
    [{ ...yarnLock(8), ...yarnPath }, {}, / 'yarn@1' && yarn install --immutable$/],
    [{ "bun.lock": "" }, {}, / 'bun@1' && bun install --frozen-lockfile$/],
    [{ "bun.lockb": "", ".bun-version": "1.1.8\n" }, {}, / 'bun@1\.1\.8' /],
  ])("is read off %j and %j", async (files, fields, setup) => {
    const all = { "package.json": manifest({ ...NEEDS_MOCHA, ...fields }), ...files };
    expect((await inferred(all)).setup).toMatch(setup);
  });
});

it.each([
  [{ test: "vitest run", "test:types": "tsc" }, ["test", "test:types"]],
  [{ test: "npm run test:types && vitest run", "test:types": "tsc" }, ["test"]],
])("checks the types of a Node project once, given %j", async (scripts, names) => {
  const { checks } = await inferred({ "package.json": manifest({ scripts }) });

  expect(Object.keys(checks)).toEqual(names);
});

describe("the suite of a Node project", () => {
  const direct = (script) => `export PATH="$PWD/node_modules/.bin:$PATH" && ${script}`;

  it.each([
    [{ test: "jest", "test:unit": "jest a" }, "npm test"],
    [{ test: "jest --watchAll=false" }, "npm test"],
    [{ test: "jest -w 2" }, "npm test"],
    [{ "test:unit": "vitest" }, "npm run test:unit"],
    [{ test: "echo 'Error: no test specified'", unit: "ava" }, "npm run unit"],
    [{ test: "jest --watch", "test:ci": "jest" }, "npm run test:ci"],
    [{ test: "jest --watchAll --coverage" }, direct("jest --coverage")],
    [{ test: "vitest watch" }, direct("vitest")],
    [{ test: "mocha -w test" }, direct("mocha test")],
    [{ build: "tsc -w" }, undefined],
  ])("with the scripts %j is %s", async (scripts, test) => {
    expect((await inferred({ "package.json": manifest({ scripts }) })).checks).toEqual({ test });
  });

  it.each([
    [{ test: "xo && ava && tsd" }, { test: direct("ava && tsd"), "lint-1": direct("xo") }],
    [
      { pretest: "npm run -s lint", lint: "xo", test: "tape", posttest: "npx npm@10 audit" },
      { test: direct("tape"), lint: "npm run lint" },
    ],
    [{ test: "tsc && mocha" }, undefined],
    [{ test: "xo" }, undefined],
    [{ test: "cd web && xo && ava" }, undefined],
  ])("with the scripts %j can be taken apart as %j", async (scripts, checks) => {
    const [project] = await projectsIn(folderOf({ "package.json": manifest({ scripts }) }));

    expect(project.unchained).toEqual(checks);
  });

  it("is made of its members' suites, where a workspace has none", async () => {
    const { checks } = await inferred({
      "package.json": "{}",
      "pnpm-workspace.yaml": "packages: ['./packages/*', examples/*, '!packages/old']\n",
      "packages/a/package.json": manifest(),
      "packages/b/package.json": manifest({ scripts: { "test:unit": "ava" } }),
      "packages/old/package.json": manifest(),
      "packages/types/package.json": "{}",
      "examples/c/package.json": manifest(),
    });

    expect(checks).toEqual({
      test: "failed=0; (cd 'packages/a' && pnpm test) || failed=1; (cd 'packages/b' && pnpm run test:unit) || failed=1; exit $failed",
    });
  });
});

describe("a Python project", () => {
  const PROJECT = '[project]\nname = "sums"\n';
  const TESTS = { "tests/test_sums.py": "" };
  const pyproject = (more) => ({ "pyproject.toml": PROJECT + more });

  it.each([
    [{ "requirements.txt": "" }, "-r requirements.txt"],
    [{ "requirements-$(id).txt": "", "setup.py": "" }, "-e ."],
    [pyproject("[project.optional-dependencies]\ntest = []\ndocs = []"), '-e ".[test]"'],
    [pyproject('dynamic = ["version"]'), "-e ."],
    [pyproject('[build-system]\nrequires = ["hatchling"]'), "-e ."],
    [{ ...pyproject(""), "tests/test_sums.py": "from importlib.metadata import version" }, "-e ."],
    [
      pyproject(`[dependency-groups]
test = ["mock>=5", "--index-url=x", { include-group = "base" }]
base = ["six", { include-group = "test" }]
docs = ["sphinx"]`),
      "'mock>=5' six",
    ],
    [
      { "requirements/base.txt": "", "requirements/docs.txt": "", "requirements/tests.txt": "" },
      "-r requirements/base.txt -r requirements/tests.txt",
    ],
    [{ "setup.cfg": "", "tests/requirements.txt": "" }, "-r tests/requirements.txt"],
    [{ "setup.py": "setup(extras_require={'tests': ['mock']})" }, '-e ".[tests]"'],
    [
      {
        "tox.ini": `[testenv]
deps =
    mock  # why
    # not this
    py27: enum34

    -r{toxinidir}/ci/pins.txt
extras = yaml
[testenv:docs]
deps = sphinx`,
        "ci/pins.txt": "",
      },
      '-r ci/pins.txt mock -e ".[yaml]"',
    ],
    [pyproject('[tool.hatch.envs.hatch-test]\nextra-dependencies = ["mock"]'), "mock"],
  ])("with %j has pip install %s", async (files, wanted) => {
    const { setup } = await inferred({ ...TESTS, ...files });
    expect(setup.split("pip install pytest ")[1]).toBe(wanted);
  });

  it.each([
    [
      { ...pyproject("[dependency-groups]\ntests = []\ndocs = []"), "uv.lock": "" },
      "uv sync --inexact --group tests --locked &&",
    ],
    [pyproject("[tool.uv.workspace]\nmembers = []"), "uv sync --inexact --all-packages &&"],
    [pyproject("[tool.poetry.group.test]\noptional = true"), "poetry install --with test)"],
    [{ ...pyproject(""), "poetry.lock": 'lock-version = "2.0"' }, "'poetry==1.8.*'"],
    [{ ...pyproject(""), "poetry.lock": "# It is @generated by Poetry 2.1.3" }, "'poetry==2.1.*'"],
  ])("with %j runs %s", async (files, command) => {
    expect((await inferred({ ...TESTS, ...files })).setup).toContain(command);
  });

  it.each([
    [{ "setup.py": "" }, /^python3 -m pytest$/],
    [{ "pytest.ini": "", "src/sums.py": "", ...TESTS }, /^PYTHONPATH=src python3 -m pytest$/],
    [{ "sums.py": "", ...TESTS }, /^python3 -m pytest$/],
    [{ "setup.py": "", "tests.py": "" }, /^python3 -m pytest -o 'python_files=test\*\.py /],
    [{ "requirements.txt": "", "manage.py": "", "a/tests.py": "" }, /^python3 manage.py test$/],
  ])("with %j is tested by %s", async (files, test) => {
    expect((await inferred(files)).checks.test).toMatch(test);
  });
});

describe("projects in subfolders", () => {
  const node = (folder, fields) => ({ [`${folder}/package.json`]: manifest(fields) });
  const python = (folder) => ({ [`${folder}/setup.py`]: "", [`${folder}/tests/test_a.py`]: "" });
  const ROOT = { "package.json": manifest() };
  const ASIDE = ["examples/a", "docs", "test/fixtures/a", "benchmarks", "third_party/a", ".ci"];

  it.each([
    ["in several languages", { ...node("web"), ...python("a/api") }, ["web-test", "a-api-test"]],
    ["under a suite of their language", { ...ROOT, ...node("web") }, ["test"]],
    ["under another language's", { ...ROOT, ...python("api") }, ["test", "api-test"]],
    ["under a root with no suite", { "package.json": "{}", ...node("web") }, ["web-test"]],
    ["under a root with no tests", { "pyproject.toml": "", ...python("api") }, ["api-test"]],
    ["with no suite", { ...node("web", { scripts: { lint: "x" } }), "api/setup.py": "" }, []],
    ["that are not the product", Object.assign({}, ...ASIDE.map((path) => node(path))), []],
    ["in one folder", { ...node("a"), ...python("a") }, ["a-test", "a-python-test"]],
    [
      "with alike names",
      { ...node("a b"), ...node("a+b"), ...node("a=b") },
      ["a-b-test", "a-b-node-test", "a-b-node-test-2"],
    ],
    ["beside a Makefile", { Makefile: "test:\n\ttrue\n", ...node("web") }, ["web-test"]],
  ])("%s", async (_name, files, names) => {
    expect(Object.keys((await inferred(files)).checks)).toEqual(names);
  });

  it("run in their own folder and their own shell", async () => {
    const scripts = { test: "mocha dist/a.js", build: "tsc" };

    const { setup, checks } = await inferred({
      "package.json": manifest({ ...NEEDS_MOCHA, scripts: {} }),
      ...node("-it's", { ...NEEDS_MOCHA, scripts }),
    });

    const cd = "cd './-it'\\''s' &&";
    const install = "npm install --no-package-lock";
    expect(setup).toBe(`(${install}) && (${cd} ${install})`);
    expect(checks).toEqual({
      "it-s-test": `${cd} { npm run build; npm test; }`,
      "it-s-build": `${cd} npm run build`,
    });
  });

  it("are few, with valid names, however many there are", async () => {
    const folders = Array.from({ length: 300 }, (_, i) => `_${i}/${"é-long".repeat(20)}`);

    const { checks } = await inferred(Object.assign({}, ...folders.map((path) => node(path))));

    const isValid = (name) => isSuite(name) && Name.safeParse(name).success;
    expect(Object.keys(checks).filter(isValid)).toHaveLength(12);
  });
});
