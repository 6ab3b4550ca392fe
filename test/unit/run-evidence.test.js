import { expect, it } from "vitest";
import { runEvidenceOf } from "../../src/contract/run-evidence.ts";
import { run, task } from "./loop/states.js";

const check = { name: "test", kind: "repository", status: "passed", ms: 812 };
const ACCEPTED = {
  head: "c2",
  ending: { outcome: "accepted", reason: "Every task is done." },
  terms: { contract: "f00d", sandbox: "bubblewrap" },
  slices: [{ commit: "c1", tasks: ["a"], evidence: "e1", notices: [] }],
  adopted: ["c2"],
  tasks: [task("a", { status: "verified" })],
  checked: { commit: "c2", final: true, checks: [check] },
};

it("keeps the bytes of version 1, by which signatures are found", () => {
  const file = {
    version: 1,
    outcome: "accepted",
    run: "x",
    branch: "ralph/x",
    base: "base",
    head: "c2",
    contract: "f00d",
    sandbox: "bubblewrap",
    slices: [{ commit: "c1", tasks: ["a"], evidence: "sha256:e1" }],
    adopted: ["c2"],
    tasks: [{ id: "a", status: "verified" }],
    checks: [{ name: "test", kind: "repository", status: "passed" }],
  };

  expect(runEvidenceOf(run(ACCEPTED))).toBe(`${JSON.stringify(file, null, 2)}\n`);
});

it.each([
  ["no commit", { head: undefined }],
  ["no ending", { ending: undefined }],
  ["only a reproduction", { reproducing: true }],
])("gives no file for a run with %s", (_, fields) => {
  expect(runEvidenceOf(run({ ...ACCEPTED, ...fields }))).toBeUndefined();
});

it.each([
  ["are an earlier job's", { final: false }],
  ["are about another commit", { commit: "c1" }],
])("leaves out results that %s", (_, fields) => {
  const ending = { outcome: "paused", reason: "" };
  const state = run({ ...ACCEPTED, ending, checked: { ...ACCEPTED.checked, ...fields } });

  expect(JSON.parse(runEvidenceOf(state))).toMatchObject({ outcome: "paused", checks: [] });
});
