import { join } from "node:path";
import { expect, it } from "vitest";
import { CACHE } from "../../support/build.js";
import { toolchainEnv } from "../../support/machine.js";
import { check } from "../../unit/results/check.js";
import { installed, using } from "./install.js";

const TEST = { "test/a.test.js": `describe("sum", () => { it("adds", () => {}); });` };
const PASSES = { code: 0, tests: ["test/a.test.js | sum > adds | passed"] };

it.each([
  "node ../node_modules/vitest/vitest.mjs run --globals",
  "node ../node_modules/jest/bin/jest.js",
  "node ../node_modules/mocha/bin/mocha.js",
])("names the tests of %s", async (command) => {
  expect(await check(command, { ...TEST, "package.json": "{}" })).toMatchObject(PASSES);
});

it("names the tests of an older vitest that is started by its wrapper", async () => {
  const command = "node --expose-gc node_modules/vitest/dist/cli-wrapper.js --run --globals";

  expect(await check(using("vitest@1.6.1", command), TEST)).toMatchObject(PASSES);
});

it.each([
  ["mocha", "11.7.1", "mocha"],
  ["jest", "29.7.0", "jest"],
  ["vitest", "1.6.1", "vitest run --globals"],
])("names the tests of %s under Yarn's Plug'n'Play", async (name, version, test) => {
  const yarn = `"${installed("@yarnpkg/cli-dist@4.9.2")}/.bin/yarn"`;
  const manifest = { scripts: { test }, devDependencies: { [name]: version } };
  const files = { ...TEST, "package.json": JSON.stringify(manifest), "yarn.lock": "" };
  const { code, output, tests } = await check(`${yarn} install && ${yarn} test`, files, {
    ...toolchainEnv(),
    YARN_GLOBAL_FOLDER: join(CACHE, "runners/yarn"),
    YARN_NPM_REGISTRY_SERVER: process.env.npm_config_registry ?? "https://registry.npmjs.org",
    YARN_ENABLE_IMMUTABLE_INSTALLS: "false",
    YARN_ENABLE_TELEMETRY: "false",
  });

  expect({ code, tests }, output).toEqual(PASSES);
});
