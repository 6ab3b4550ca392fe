import { describe, expect, it } from "vitest";
import { readConfig } from "../../src/contract/config.ts";
import { RalphError } from "../../src/contract/errors.ts";
import { isUnfinished } from "../../src/verify/cannot-run.ts";
import { bin, nodeTest, scripts, takeBaseline } from "../support/baseline.js";

const baseline = (check, files) => takeBaseline(files, { checks: { suite: check } });

describe("a repository check that cannot finish on the base", () => {
  const MISSING = /a program is missing\. Install it in "setup"/;

  it.each([
    [{ run: "sleep 60", timeout: "1s" }, {}, /timed out after 1 s\. Raise its "timeout"/],
    ["no-such-linter", {}, MISSING],
    ["./node_modules/.bin/no-such-linter", {}, MISSING],
    ["npm test", scripts({ test: "no-such-runner" }), MISSING],
    ["npm run lint", scripts({}), /the script that it names is missing/],
    ["npx --offline no-such-linter", {}, MISSING],
    ["node --test && no-such-linter", { "a.test.js": nodeTest("") }, MISSING],
    ["sh test/a.sh", { "test/a.sh": "no-such-tool a.txt" }, MISSING],
    ["touch made; ./made", {}, /cannot be executed/],
    ["sh -c 'kill -KILL $$'; exit $?", {}, /out of memory\. Raise "limits.memory"/],
    ["node --max-old-space-size=16 -e 'for (a = []; ; ) a.push({})'", {}, /out of memory/],
    ["ulimit -f 1; head -c 9999 /dev/zero > big; exit $?", {}, /"limits.file-size"/],
    [
      `ulimit -f 1; node -e 'fs.writeFileSync("big", Buffer.alloc(9999))'`,
      {},
      /"limits.file-size"/,
    ],
    ["cp .git/HEAD /dev/full", {}, /the disk is full/],
    [`node -e 'fs.writeFileSync("/dev/full", "a")'`, {}, /the disk is full/],
  ])("is an error: %j", async (check, files, cause) => {
    const error = await baseline(check, files).catch((thrown) => thrown);

    expect(error).toBeInstanceOf(RalphError);
    expect(error.message).toMatch(cause);
    expect(error.message).toContain('"optional: true"');
  });

  it.each([{ run: "no-such-linter" }, { run: "sleep 60", timeout: "1s" }])(
    "is tolerated when it is optional: %j",
    async (check) => {
      expect(isUnfinished(await baseline({ ...check, optional: true }))).toBe(true);
    },
  );

  it("and was inferred comes with a config that keeps the other checks", async () => {
    const files = scripts({ test: "no-such-runner", lint: "true" });

    const { message } = await takeBaseline(files, {}).catch((thrown) => thrown);

    expect(readConfig(/`(checks: .*)`/.exec(message)[1]).checks).toMatchObject({
      test: { run: "npm test", optional: true },
      lint: { run: "npm run lint" },
    });
  });
});

const MANY = 'for (let i = 0; i < 127; i++) it("fails " + i, () => { throw new Error(); });';

it.each([
  ["node --test", { "a.test.js": nodeTest('fs.writeFileSync("/dev/full", "a")') }],
  ["node --test", { "a.test.js": nodeTest('require("child_process").execSync("no-such-tool")') }],
  ["node --test", { "a.test.js": 'require("./not-written-yet");' }],
  ["echo 'user: not found'; exit 1", {}],
  ["echo 'FAIL: save: No space left on device'; exit 1", {}],
  ["cp .git/HEAD /dev/full; seq 20 >&2; exit 1", {}],
  ["./add.sh", { "add.sh": "echo 3\n" }],
  ["sh test/a.sh", { "test/a.sh": "./not-written-yet" }],
  ["bash test/not-written-yet.sh", {}],
  [`${bin("mocha")} -R dot`, { "test/a.js": MANY }],
])("takes `%s` for an ordinary failure (%#)", async (run, files) => {
  expect((await baseline(run, files)).exitCode).toBeGreaterThan(0);
});

it.each([
  [{ exitCode: 0 }, false],
  [{ exitCode: 1 }, false],
  [{ exitCode: 127 }, true],
  [{ exitCode: 137 }, true],
  [{ exitCode: 153 }, true],
  [{ exitCode: 0, killed: "passed the disk limit of 8 MB" }, true],
  [{ exitCode: null, killed: "passed the limit of 16 processes" }, true],
])("tells from %j alone whether a check was cut short", (observed, expected) => {
  expect(isUnfinished({ changedFiles: [], ...observed })).toBe(expected);
});

it("says that setup failed on the base", async () => {
  const config = { setup: "echo no such package; exit 1", checks: { suite: "true" } };

  await expect(takeBaseline({}, config)).rejects.toThrow(/on the base.*\nno such package/);
});
