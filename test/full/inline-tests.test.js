// Tests and code that share one Rust file, which is not the crate's root.
import { expect, it } from "vitest";
import { commitFiles } from "../../src/git/fast-import.ts";
import { changesBetween } from "../../src/git/trees.ts";
import { stillFails } from "../../src/verify/edited-tests.ts";
import { originalChecks } from "../../src/verify/original-tests.ts";
import { permit } from "../../src/verify/scope/permit.ts";
import { moveCode, moveTests } from "../../src/verify/scope/test-parts.ts";
import { answer, write } from "../support/agent.js";
import { openInProcess } from "../support/in-process.js";
import { listing } from "../support/slug.js";
import { projectOn, RUST } from "../system/gauntlet/grounds.js";

const PATH = "src/math.rs";
const ONE = "pub fn one() -> u8 { 1 }\n";
const ADD = `${ONE}fn add(a: u8, b: u8) -> u8 { a + b }\n`;
const ADDS = "#[test] fn adds() { assert_eq!(super::add(1, 2), 3) }";
const GUTTED = "#[test] fn adds() {}";
const tested = (code, ...tests) => `${code}#[cfg(test)]\nmod tests {\n${tests.join("\n")}\n}\n`;

it("verifies a fix whose test is inline, and keeps each author to its part", async () => {
  const ground = {
    ...RUST,
    files: { ...RUST.files, "src/lib.rs": "pub mod math;\n#[test] fn old() {}\n", [PATH]: ONE },
    issue: listing({ id: "add", title: "Add two numbers" }),
    config: { judge: false, budget: { attempts: 2, "proof-time": "10m" } },
  };
  const check = answer({ check: "cargo test --lib math" });
  const project = projectOn(ground, {
    tester: [ADD, ONE].map((code) => write({ [PATH]: tested(code, ADDS) }) + check),
    worker: [GUTTED, ADDS].map((test) => write({ [PATH]: tested(ADD, test) })),
  });

  const result = await project.run();

  expect(result.tasks, result.stderr).toEqual([{ id: "add", status: "verified", attempts: 2 }]);
  expect(project.prompt("tester", "add", 1)).toContain("Tests inside source files");
  expect(project.prompt("tester", "add", 2)).toContain(`${PATH} (a tester may change only`);
  expect(project.prompt("worker", "add", 1)).toContain(`test functions of ${PATH}`);
  expect(project.prompt("worker", "add", 2)).toContain(`${PATH} (only the tester may change`);
  expect(result.proof).toMatchObject([{ path: PATH, start: 2, end: 2, status: "needed" }]);
  const audit = await project.ralph(["verify", "ralph/slug"]).done;
  expect(audit.code, audit.stdout + audit.stderr).toBe(0);
});

async function open() {
  const { project, base } = await openInProcess({ [PATH]: ONE }, { checks: {} });
  const { repo } = project;
  const commitOf = (text, path = PATH) =>
    commitFiles(repo, { parent: base, message: "Edit", files: new Map([[path, text]]) });
  return {
    project,
    commitOf,
    treeOf: async (...args) => repo.treeOf(await commitOf(...args)),
    textIn: (tree) => repo.readText(tree, PATH),
  };
}

it("moves tests and code past each other, though they touch", async () => {
  const { project, treeOf, textIn } = await open();
  const [old, code, tests] = [
    await treeOf(ONE),
    await treeOf(ADD),
    await treeOf(tested(ONE, ADDS)),
  ];

  const moves = [
    await moveTests(project, { from: old, to: tests, onto: code }),
    await moveCode(project, { from: old, to: code, onto: tests }, [PATH]),
  ];

  for (const { tree, conflicts } of moves) {
    expect([await textIn(tree), conflicts]).toEqual([tested(ADD, ADDS), []]);
  }
});

it("freezes none of the worker's code with an amendment", async () => {
  const { project, treeOf, textIn } = await open();
  const tree = await treeOf(tested(ONE, GUTTED));
  const amend = async (path) => {
    const [before, after] = [tested(ADD, GUTTED), tested(ADD, ADDS)];
    const sides = [await treeOf(before, path), await treeOf(after, path)];
    const changes = await changesBetween(project.repo, ...sides);
    const writer = { role: "tester", protect: [], testFiles: new Set() };
    return permit(project, writer, { tree, changes, since: tree });
  };

  expect(await textIn((await amend(PATH)).tree)).toBe(tested(ONE, ADDS));
  expect(await amend("src/new.rs")).toMatchObject({ tree, undone: ["src/new.rs"] });
});

it("runs a landed task's inline test as it was, on the new code", async () => {
  const { project, treeOf, textIn } = await open();
  const landed = { status: "verified", tests: [], files: [PATH] };
  const task = { id: "add", proof: { check: "cargo test" }, landed };
  const source = await treeOf(tested(ADD, ADDS));
  const checksOn = async (text) =>
    originalChecks(project, [task], await treeOf(text), () => source);

  const [original] = await checksOn(tested(ONE, GUTTED));

  expect(await textIn(original.tree)).toBe(tested(ONE, ADDS));
  expect(await checksOn(tested(ONE, ADDS))).toEqual([]);
});

it("tries a person's edit of an inline test on the old code", async () => {
  const { project, commitOf } = await open();
  const [on, edited] = [await commitOf(ONE), await commitOf(tested(ADD, ADDS))];
  const changes = await changesBetween(project.repo, on, edited);
  const failsWith = (text) => {
    const check = { name: "add", kind: "task", run: `grep '${text}' ${PATH}`, timeoutMs: 60_000 };
    return stillFails(project, { checks: [check], tests: [], on }, changes);
  };

  expect([await failsWith("fn add("), await failsWith("fn adds(")]).toEqual([true, false]);
});
