import { expect, it } from "vitest";
import { patchesSection, titleOf } from "../../src/report/explanation.ts";
import { run, task } from "./loop/states.js";

const done = (fields) => task("a", { title: "Parse empty input", status: "verified", ...fields });

it.each([
  ["Why does it crash?", "Handle empty input", "Handle empty input"],
  ["Why does it crash?", undefined, "Parse empty input"],
  ["Crash on empty input", undefined, "Crash on empty input"],
  ["Crash", "Fixes #9\nfor @team", "Fixes issue #9 for `@team`"],
])("titles the pull request for %j, planned as %j", (ofIssue, title, wanted) => {
  expect(titleOf(run({ issue: { title: ofIssue }, title, tasks: [done()] }))).toBe(wanted);
});

it.each([
  ["+run: npm test\n", false],
  ["+run: git commit -m '[skip ci]'\n", true],
  ["+run: npm test\r\n", true],
])("says when the patch %j is not shown exactly", (patch, isAltered) => {
  const { entries } = patchesSection(run({ tasks: [done({ patches: { ".github/a": patch } })] }));

  expect(entries[0].includes("could not be shown exactly")).toBe(isAltered);
});
