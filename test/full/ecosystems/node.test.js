// Each package manager of Node, installed by Ralph, with packages from the registry.
import { expect, it } from "vitest";
import { write } from "../../support/agent.js";
import { SANDBOX } from "../../support/machine.js";
import { asserting, projectFor } from "../../system/ecosystems.js";
import { expectStory, prepare } from "./story.js";

const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const testFile = (...parts) => `const { it } = require("node:test");
const sums = require("../sums.js");
${asserting(...parts)}
`;

const ZERO = 'exports.zero = () => require("ms")("0s");\n';
const ADD = 'exports.add = (a, b) => require("lodash.sum")([a, b]);\n';
const DEPENDENCIES = { ms: "2.1.3" };

/** A project in `folder`, which is empty or ends in a slash. */
function settingFor({ lock, lockfile, check, folder = "", files, fields }) {
  const manifest = (dependencies) => ({
    [`${folder}package.json`]: json({
      name: "sums",
      version: "1.0.0",
      scripts: { test: "node --test" },
      dependencies,
      ...fields,
    }),
  });
  return {
    files: {
      ".gitignore": "node_modules\n.yarn/*\n!.yarn/releases\n.pnp.*\n",
      ...manifest(DEPENDENCIES),
      [`${folder}sums.js`]: ZERO,
      [`${folder}test/zero.test.js`]: testFile("is zero", "sums.zero()", 0),
      ...files,
    },
    tests: { [`${folder}test/add.test.js`]: testFile("adds", "sums.add(1, 2)", 3) },
    code: {
      ...manifest({ "lodash.sum": "4.0.2", ...DEPENDENCIES }),
      [`${folder}sums.js`]: ZERO + ADD,
    },
    regression: { [`${folder}sums.js`]: ZERO.replace("0s", "1s") + ADD },
    ...{ lock, lockfile, check, broken: "is zero", added: "lodash.sum" },
  };
}

const using = (release, command) => `npx --yes --package ${release} --call '${command}'`;
const NPM = { lock: "npm install", lockfile: "package-lock.json", check: "npm test" };
const PNPM = { lockfile: "pnpm-lock.yaml", check: "pnpm test" };
const YARN = { lockfile: "yarn.lock", check: "yarn test" };

const PROJECTS = {
  "npm in a subfolder": {
    lock: "cd web && npm install",
    lockfile: "web/package-lock.json",
    check: "cd web && npm test",
    folder: "web/",
  },
  "pnpm 8, which only its lockfile names": { ...PNPM, lock: using("pnpm@8", "pnpm install") },
  "pnpm 10, in a workspace with no suite of its own": {
    ...PNPM,
    lock: using("pnpm@10", "pnpm install"),
    check: "cd packages/sums && pnpm test",
    folder: "packages/sums/",
    files: {
      "package.json": json({ private: true }),
      "pnpm-workspace.yaml": "packages: [packages/*]\nonlyBuiltDependencies: []\n",
    },
  },
  "pnpm 12": {
    ...PNPM,
    lock: using("pnpm@12.30.1", "pnpm install"),
    fields: { packageManager: "pnpm@12.30.1" },
  },
  "Yarn 1": { ...YARN, lock: using("yarn@1", "yarn install") },
  "Yarn 4": { ...YARN, lock: using("@yarnpkg/cli-dist@4.9.2", "yarn install") },
  "a Yarn 3 that is checked in": {
    ...YARN,
    lock: `npm install --prefix "$HOME" @yarnpkg/cli-dist@3
      mkdir -p .yarn/releases
      cp "$HOME/node_modules/@yarnpkg/cli-dist/bin/yarn.js" .yarn/releases/yarn.cjs
      node .yarn/releases/yarn.cjs install`,
    files: { ".yarnrc.yml": "yarnPath: .yarn/releases/yarn.cjs\n" },
  },
  Bun: { lock: "bun install", lockfile: "bun.lock", check: "bun run test" },
};

it.each(Object.entries(PROJECTS))("carries the story with %s", async (_name, project) => {
  await expectStory(settingFor(project));
});

it("updates the lockfile in an attempt that has another change undone", async () => {
  const setting = settingFor(NPM);
  const strays = write({ ...setting.code, ".github/NOTES.md": "Mine\n" });
  const project = projectFor(setting, [strays, write({ "NOTES.md": "Done.\n" })]);
  await prepare(project, setting.lock);

  const result = await project.run();

  expect(result.tasks, result.stderr).toEqual([{ id: "add", status: "verified", attempts: 2 }]);
  expect(project.file("package-lock.json")).toContain("lodash.sum");
  const audit = await project.ralph(["verify", "ralph/slug", "--sandbox", SANDBOX]).done;
  expect(audit.code, audit.stdout + audit.stderr).toBe(0);
});

it("refuses a copy of a package that only the lockfile names, and takes it out again", async () => {
  const setting = settingFor({ ...NPM, fields: { devDependencies: { once: "1.4.0" } } });
  const manifest = JSON.parse(setting.code["package.json"]);
  manifest.dependencies.wrappy = "file:copy";
  const copy = { "copy/package.json": json({ name: "wrappy", version: "1.0.9" }) };
  const swaps = write({ ...setting.code, ...copy, "package.json": json(manifest) });
  const project = projectFor(setting, [swaps, write({ ...setting.code, copy: null })]);
  await prepare(project, setting.lock);

  const result = await project.run();

  expect(result.tasks, result.stderr).toEqual([{ id: "add", status: "verified", attempts: 2 }]);
  expect(project.prompt("worker", "add", 2)).toContain('it takes "wrappy" from a new source');
  expect(project.file("package-lock.json")).not.toContain("copy");
});

it("installs a base whose lockfile is out of date", async () => {
  const setting = settingFor(NPM);
  const project = projectFor(setting, write(setting.code));
  await prepare(project, "npm install && npm pkg set dependencies.once=1.4.0");

  const result = await project.run();

  expect(result.outcome, result.stderr).toBe("accepted");
  expect(await project.report()).toContain("the exact install by npm in the root");
});
