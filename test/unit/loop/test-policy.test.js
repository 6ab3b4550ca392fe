// Who may change which test. Task `a` has landed with a test of its own, and `listed` with the issue's.
import { join } from "node:path";
import { expect, it } from "vitest";
import { readConfig } from "../../../src/contract/config.ts";
import { Secrets } from "../../../src/contract/secrets.ts";
import { commitFiles } from "../../../src/git/fast-import.ts";
import { Repository } from "../../../src/git/repository.ts";
import { changesBetween } from "../../../src/git/trees.ts";
import { TestPolicy } from "../../../src/loop/test-policy.ts";
import { Scope } from "../../../src/verify/scope/scope.ts";
import { scratch } from "../../support/machine.js";
import { checkRun, run, task, test } from "./states.js";

const FILES = { "a.test.js": "1", "listed.test.js": "1", "test/a.snap": "1", "old.test.js": "1" };

const WRITERS = {
  "a planned task": task("b"),
  "a repair": task("b", { origin: "repair" }),
  "a task from guidance that supersedes nothing": task("b", { origin: "guidance", supersedes: [] }),
  "a task from the guidance that asked for them too": task("b", {
    origin: "guidance",
    precededBy: [],
  }),
  "a task that supersedes them": task("b", { supersedes: ["a", "listed"] }),
  "a task from guidance, by an older planner": task("b", { origin: "guidance" }),
};

async function policyAfter(edits) {
  const repo = await Repository.create(join(scratch(), "git"));
  const save = (files, parent) =>
    commitFiles(repo, { parent, message: "Save", files: new Map(Object.entries(files)) });
  const commit = await save(FILES);
  const [before, tree] = await Promise.all(
    [commit, await save(edits, commit)].map((id) => repo.treeOf(id)),
  );

  const landed = (id, files) => ({ commit, status: "verified", tests: [test(id)], files });
  const tasks = [
    task("a", {
      status: "verified",
      proof: { check: "run a" },
      landed: landed("a", ["a.test.js", "test/a.snap"]),
    }),
    task("listed", { status: "verified", check: "run listed", landed: landed("listed", []) }),
  ];
  const config = readConfig("");
  const project = {
    repo,
    config,
    scope: await Scope.open({ repo, base: commit, paths: config.paths, secrets: new Secrets() }),
    visible: { hiddenPaths: async () => [] },
    verifier: { observe: async () => checkRun("listed!") },
  };
  const state = run({ tasks, base: { commit }, guidance: ["Please use British spelling"] });
  const candidate = { head: { tree: before }, tree };
  return {
    policy: new TestPolicy(project, state),
    repo,
    candidate,
    changes: await changesBetween(repo, before, tree),
  };
}

it.each(Object.entries(WRITERS))(
  "holds the tester of %s to the landed tasks' tests",
  async (name, writer) => {
    const isFree = /supersedes them|older planner/.test(name);
    const { policy, candidate, changes } = await policyAfter({
      "a.test.js": "2",
      "listed.test.js": "2",
    });
    const disputer = { ...writer, proof: { check: "run b" } };

    const { undone } = await policy.permitTests(writer, candidate.head.tree, changes);
    const originals = await policy.originalChecksFor(writer, candidate);
    const removal = policy.objectionToRemoving(writer, [test("a")]);
    const dispute = policy.beyondDispute(disputer, {
      name: "listed",
      kind: "task",
      run: "run listed",
    });

    expect(undone).toEqual(isFree ? [] : ["listed.test.js"]);
    expect(originals.some(({ name }) => name === "a:original")).toBe(!isFree);
    expect([removal, dispute].map((objection) => objection === undefined)).toEqual([
      isFree,
      isFree,
    ]);
  },
);

it("runs a landed task's test as it was, on the new code", async () => {
  const { policy, repo, candidate } = await policyAfter({ "a.test.js": "2", "a.js": "new" });

  const [{ tree, run, tests }, ...others] = await policy.originalChecksOn(candidate.tree);

  expect([run, tests, others]).toEqual(["run a", [test("a")], []]);
  expect([await repo.readText(tree, "a.test.js"), await repo.readText(tree, "a.js")]).toEqual([
    "1",
    "new",
  ]);
});

it("lets any tester update a snapshot, and change or remove a test of the base", async () => {
  const writer = WRITERS["a planned task"];
  const { policy, candidate, changes } = await policyAfter({
    "test/a.snap": "2",
    "old.test.js": null,
  });

  expect((await policy.permitTests(writer, candidate.head.tree, changes)).undone).toEqual([]);
  expect(await policy.originalChecksFor(writer, candidate)).toEqual([]);
  expect(policy.objectionToRemoving(writer, [test("old")])).toBeUndefined();
});
