import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, symlinkSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { writeFiles } from "../../support/machine.js";
import { prepare, summarise } from "./check.js";

const SOURCE = "app/src/test/java/my/SumTest.java";
const SOURCES = {
  [SOURCE]: "class SumTest { @Test void adds() {} }",
  "api/src/test/java/my/SumTest.java": "",
  "app/src/test/java/my/Base.java": "abstract class Base { @Test void works() {} }",
};
const FOLDER = "app/target/surefire-reports";
const REPORT = `${FOLDER}/TEST-my.SumTest.xml`;

const testCase = (name, inner = "") =>
  `<testcase classname="my.SumTest" name="${name}">${inner}</testcase>`;
const suite = (...cases) => `<testsuite>${cases.join("")}</testsuite>`;
const PASSES = testCase("adds");
const FAILS = testCase("adds", "<failure/>");
const adds = (status) => `${SOURCE} | my.SumTest > adds | ${status}`;

it.each([
  ["a pass", [PASSES], 0, [adds("passed")]],
  ["a failure for each try", [FAILS, FAILS, FAILS], 1, [adds("failed")]],
  ["a pass on a retry", [FAILS, FAILS, PASSES], 0, [adds("flaky")]],
  ["two tests of one name", [FAILS, PASSES], 1, [adds("failed"), adds("passed")]],
  ["a failure that no retry follows", [PASSES, FAILS], 0, [adds("failed"), adds("passed")]],
  ["an address in a name", [testCase("adds@1b6d3586")], 0, [adds("passed")]],
  ["a class that fails", [testCase("", "<error/>")], 1, [`${SOURCE} | * | failed`]],
])("reads a report in the checkout with %s", async (_what, cases, exitCode, expected) => {
  const { checkout, collector } = prepare({ ...SOURCES, [REPORT]: suite(testCase("old")) });
  writeFiles(checkout, { [REPORT]: suite(...cases) });

  expect(await summarise(collector, exitCode)).toEqual(expected);
});

it("takes no result from a report that was there before, or from a copied resource", async () => {
  const { checkout, collector } = prepare({ ...SOURCES, [REPORT]: suite(PASSES) });
  utimesSync(join(checkout, REPORT), new Date(), new Date());
  cpSync(join(checkout, "app/target"), join(checkout, "api/target"), { recursive: true });
  writeFiles(checkout, { [`app/target/classes/${REPORT}`]: suite(PASSES, PASSES) });

  expect(await summarise(collector, 0)).toBeUndefined();
});

it.each([
  ["a link", (path, checkout) => symlinkSync(join(checkout, "pass.txt"), path)],
  ["a FIFO", (path) => execFileSync("mkfifo", [path])],
  [
    "a huge file",
    (path, checkout) => {
      cpSync(join(checkout, "pass.txt"), path);
      truncateSync(path, 2 ** 32);
    },
  ],
])("fails a report in the checkout that is %s", async (_kind, make) => {
  const { checkout, collector } = prepare({ ...SOURCES, "pass.txt": suite(PASSES) });
  mkdirSync(join(checkout, FOLDER), { recursive: true });
  make(join(checkout, REPORT), checkout);

  expect(await summarise(collector, 0)).toEqual([" | * | failed"]);
});

it("does not follow a link out of the checkout", async () => {
  const { checkout, results, collector } = prepare(SOURCES);
  writeFiles(join(results, ".."), { "out/surefire-reports/TEST-my.SumTest.xml": suite(PASSES) });
  symlinkSync(join(results, "../out"), join(checkout, "app/target"));

  expect(await summarise(collector, 0)).toBeUndefined();
});

it("removes what would make Gradle call its tests up to date", () => {
  const path = "app/build/test-results/test/binary/results.bin";

  expect(existsSync(join(prepare({ [path]: "" }).checkout, path))).toBe(false);
});

it.each([
  ["mvn -B test", SOURCE, [`${SOURCE} | * | failed`]],
  ["./mvnw verify", "app/src/test/java/my/Base.java", [" | * | failed"]],
  ["mvn test-compile", SOURCE, undefined],
  ["mvn package -DskipTests", SOURCE, undefined],
])("reads a compiler's error from `%s` in %s", async (command, path, expected) => {
  const { checkout, collector } = prepare(SOURCES, {}, command);
  collector.onOutput("stdout", `[ERROR] ${checkout}/${path}:[3,9] cannot find symbol\n`);
  collector.onOutput("stdout", "[ERROR] Failed to execute goal a:b:3:testCompile (default)\n");

  expect(await summarise(collector)).toEqual(expected);
});
