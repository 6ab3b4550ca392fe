// How Ralph settles on setup and checks where the config leaves them out.
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Secrets } from "../../src/contract/secrets.ts";
import { recordedRecipe } from "../../src/verify/audit/recipe.ts";
import { tryProposal } from "../../src/verify/environment/proposal.ts";
import { scriptsStartedBy } from "../../src/verify/environment/scripts.ts";
import { searchRecipes } from "../../src/verify/environment/search.ts";
import { isCurrent, recipeOf } from "../../src/verify/environment/survey.ts";
import { guardVariables } from "../../src/verify/environment/variables.ts";
import { folderOf } from "../support/folder.js";
import { openerFor } from "../support/in-process.js";

const SUMS = { "sum.sh": "echo $(($1 + $2))\n", "qa/all.sh": 'test "$(sh sum.sh 1 2)" = 3\n' };
const scripts = (all) => JSON.stringify({ scripts: all });

function workflow(steps, job = {}) {
  const jobs = {
    test: { "runs-on": "ubuntu-latest", steps: steps.map((run) => ({ run })), ...job },
  };
  return { ".github/workflows/ci.yml": JSON.stringify({ on: "pull_request", jobs }) };
}

async function search(files, config, known) {
  const { opener } = await openerFor(files, config);
  const { best, tried } = await searchRecipes(opener, known?.(opener.survey), () => {});
  return { ...best, recipe: best.project.environment.recipe, tries: tried.length, tried, opener };
}

describe("the search for a recipe", () => {
  const suite = { ...SUMS, "package.json": scripts({ test: "sh qa/all.sh" }) };

  it("stops at the manifests when their suite passes", async () => {
    expect(await search({ ...suite, ...workflow(["sh qa/all.sh"]) })).toMatchObject({
      works: true,
      tries: 1,
      recipe: { source: "manifests", files: ["package.json"], checks: { test: "npm test" } },
    });
  });

  it.each([
    ["no suite", { lint: "true" }],
    ["a suite that fails", { test: "false" }],
    ["a suite that cannot start", { test: "no-such-runner" }],
  ])("goes on to the workflow when they give %s", async (_, all) => {
    const files = { ...SUMS, "package.json": scripts(all), ...workflow(["sh qa/all.sh"]) };

    expect(await search(files)).toMatchObject({
      works: true,
      recipe: { source: "workflow", checks: { test: expect.stringContaining("sh qa/all.sh") } },
    });
  });

  it.each([
    ["a linter that fails", { test: "sh lint.sh && sh qa/all.sh" }, ["test", "lint-1"]],
    ["a linter that is missing", { pretest: "xo", test: "sh qa/all.sh" }, ["test"]],
    ["an upload", { test: "sh qa/all.sh", posttest: "codecov" }, ["test"]],
  ])("runs the tests apart from %s", async (_, all, names) => {
    const files = { ...SUMS, "lint.sh": "exit 1\n", "package.json": scripts(all) };

    const { works, fault, recipe } = await search(files);

    expect([works, fault, Object.keys(recipe.checks)]).toEqual([true, undefined, names]);
    expect(recipe.leftOut[0]).toMatchObject({ kind: "chain" });
  });

  it("does not take what is left of a test script for a suite, if it tests nothing", async () => {
    const files = { ...SUMS, "package.json": scripts({ test: "xo && sleep 0" }) };

    expect(await search(files)).toMatchObject({ works: false });
  });

  it("keeps a suite with an old failure over a workflow's that passes fewer tests", async () => {
    const test = "printf '1..3\\nok 1 a\\nok 2 b\\nnot ok 3 c\\n'; false";
    const files = { ...SUMS, "package.json": scripts({ test }), ...workflow(["sh qa/all.sh"]) };

    expect(await search(files)).toMatchObject({ passing: 2, recipe: { source: "manifests" } });
  });

  it("gives the suite the workflow's variables when it needs them", async () => {
    const files = {
      "package.json": scripts({ test: 'test "$MODE" = ci' }),
      ...workflow(["npm test"], { env: { MODE: "ci" } }),
    };

    expect(await search(files)).toMatchObject({
      works: true,
      recipe: { variables: { MODE: "ci" } },
    });
  });

  it("leaves out a workflow's check that cannot run, and says so", async () => {
    const { works, recipe } = await search({
      ...SUMS,
      "qa/lint.sh": "no-such-linter\n",
      ...workflow(["sh qa/all.sh", "sh qa/lint.sh"]),
    });

    expect([works, Object.keys(recipe.checks)]).toEqual([true, ["test"]]);
    expect(recipe.leftOut).toEqual([
      { kind: "check", name: expect.stringContaining("qa/lint.sh") },
    ]);
  });

  it("takes no suite from a workflow if it passes without the source", async () => {
    const files = { ...SUMS, "qa/all.sh": "true\n", ...workflow(["sh qa/all.sh"]) };

    const { works, project, tried } = await search(files);

    expect([works, project.checks]).toEqual([false, []]);
    expect(tried.map(({ fault }) => fault?.problem)).toContainEqual(
      expect.stringContaining("source files taken away"),
    );
  });

  it("leaves out a project that cannot be installed, and keeps the others", async () => {
    const { works, recipe } = await search({ ...suite, "go.mod": "not a module\n" });

    expect([works, recipe.checks]).toEqual([true, { test: "npm test" }]);
    expect(recipe.leftOut).toEqual([{ kind: "project", name: "Go in the root" }]);
  });

  it.each([
    ["web/", "false", true],
    ["", "true", true],
    ["", "false", false],
  ])(
    "goes without a broken project in ./%s for the configured `%s`: %s",
    async (at, run, works) => {
      const files = { [`${at}go.mod`]: "not a module\n", [`${at}a_test.go`]: "" };

      expect(await search(files, { checks: { mine: run } })).toMatchObject({ works });
    },
  );

  it("keeps a failing suite when nothing works, since the issue may be to fix it", async () => {
    expect(await search({ "package.json": scripts({ test: "false" }) })).toMatchObject({
      works: false,
      recipe: { checks: { test: "npm test" } },
    });
  });

  it("lets configured checks stand, passing or not", async () => {
    const { works, project } = await search(
      { ...suite, ...workflow(["sh qa/all.sh"]) },
      { checks: { mine: "false" } },
    );

    expect([works, project.checks.map(({ run }) => run)]).toEqual([true, ["false"]]);
  });

  it.each([
    ["sh qa/all.sh", {}, "agent"],
    ["false", {}, "manifests"],
    ["sh qa/all.sh", { basis: "of other files" }, "manifests"],
  ])("takes the saved `%s` %j only if it is current and works", async (test, change, source) => {
    const known = (survey) => ({
      ...recipeOf(survey, { source: "agent", files: [], setup: "", checks: { test } }),
      ...change,
    });

    expect((await search(suite, {}, known)).recipe.source).toBe(source);
  });

  it.each([
    [{ "sum.sh": "echo 3\n" }, true],
    [{ "qa/all.sh": "true\n" }, false],
    [{ "web/package.json": "{}" }, false],
    [workflow(["make test"]), false],
  ])("takes a recipe to be current after %j: %s", async (change, expected) => {
    const [before, after] = [await openerFor(SUMS), await openerFor({ ...SUMS, ...change })];
    const parts = { source: "agent", files: ["qa/all.sh"], setup: "", checks: {} };

    expect(isCurrent(after.opener.survey, recipeOf(before.opener.survey, parts))).toBe(expected);
  });

  it("names a service that the workflow has and the config lacks", async () => {
    const services = { db: { image: "postgres:16", ports: ["5432:5432"] } };
    const files = { ...SUMS, ...workflow(["sh qa/all.sh"], { services }) };
    const missingWith = async (config) =>
      (await (await openerFor(files, config)).opener.open()).environment.missing;

    expect(await missingWith({})).toEqual([
      expect.stringMatching(/postgres:16.*services: \[5432\]/),
    ]);
    expect(await missingWith({ services: [5432] })).toEqual([]);
  });
});

it.each([
  ["", "sh qa/all.sh", undefined],
  ["", "true", /source files taken away/],
  ["", "printf '1..1\\nok 1 adds\\n'", /source files taken away/],
  [
    "mkdir ~/copy && cp -r sum.sh qa ~/copy",
    "cd ~/copy && sh qa/all.sh",
    /source files taken away/,
  ],
  ["", "false", /does not pass/],
  ["", "no-such-runner", /a program is missing/],
  ["exit 3", "sh qa/all.sh", /Setup .* exited with code 3/],
])("judges an agent's setup `%s` and check `%s`", async (setup, check, problem) => {
  const { opener } = await openerFor(SUMS);

  const { works, fault, project } = await tryProposal(opener, { setup, checks: { all: check } });

  expect([works, fault?.problem]).toEqual([!problem, problem && expect.stringMatching(problem)]);
  expect(project.environment.isSetupTrusted).toBe(false);
});

it.each([
  ["sh qa/all.sh", ["qa/all.sh", "qa/lib.sh", "qa/t1.bats"]],
  ["cd qa && ./all.sh", ["qa/all.sh", "qa/lib.sh", "qa/t1.bats"]],
  ["bash -o pipefail -c 'cd qa; sh all.sh | tee log'", ["qa/all.sh", "qa/lib.sh", "qa/t1.bats"]],
  ["./check.sh", ["check.sh"]],
  ["cd web && sh build.sh", ["web/build.sh"]],
  ["npm test", []],
])("finds the scripts that `%s` starts", async (command, expected) => {
  const root = folderOf({
    "check.sh": "sh sum.sh",
    "sum.sh": "",
    "web/build.sh": "cp greet.sh out/",
    "web/greet.sh": "",
    "qa/all.sh": '. qa/lib.sh; bats "$(dirname "$0")"/*.bats; sh sum.sh',
    "qa/lib.sh": "",
    "qa/release.sh": "",
    "qa/t1.bats": "",
  });

  expect((await scriptsStartedBy([command], root)).toSorted()).toEqual(expected);
});

it("takes a passed password for a secret, unless a workflow spells it out", async () => {
  vi.stubEnv("PGPASSWORD", "postgres");
  vi.stubEnv("DEPLOY_KEY", "not-in-any-file");
  onTestFinished(() => vi.unstubAllEnvs());
  const secrets = new Secrets();

  const root = folderOf(workflow([], { env: { PGPASSWORD: "postgres" } }));
  await guardVariables(["PGPASSWORD", "DEPLOY_KEY"], secrets, root);

  expect([secrets.knows("postgres"), secrets.knows("not-in-any-file")]).toEqual([false, true]);
});

it("shows an auditor the commands that only the run's record names", async () => {
  const { opener, recipe } = await search({ ...SUMS, ...workflow(["sh qa/all.sh"]) });
  const notesOn = (recorded) => {
    const notes = [];
    recordedRecipe(opener.survey, { terms: { recipe: recorded } }, (_, note) => notes.push(note));
    return notes;
  };

  expect(notesOn(recipe)).toEqual([]);
  expect(notesOn({ ...recipe, checks: { test: "true" } })).toEqual([
    expect.stringContaining("`true`"),
  ]);
});
