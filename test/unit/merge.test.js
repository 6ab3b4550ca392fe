import { describe, expect, it } from "vitest";
import { assess, noWorseThan } from "../../src/verify/expectation.ts";
import { automaticMerge } from "../../src/verify/merge/automatic.ts";
import { mergeObserved } from "../../src/verify/merge/baseline.ts";
import { openInProcess } from "../support/in-process.js";
import { checkRun } from "./loop/states.js";

const seen = (words) => checkRun(words).observed;

describe("what a merge must show", () => {
  it.each([
    ["a new test of each side", ["a", "a b", "a c"], "a b c", "passed"],
    ["the loss of the branch's test", ["a", "a b", "a c"], "a c", "failed"],
    ["the loss of the base's test", ["a", "a b", "a c"], "a b", "failed"],
    ["a test that the base renamed", ["a", "a b", "c"], "b c", "passed"],
    ["a test that the base broke", ["a", "a b", "a!"], "a! b", "tolerated"],
    ["a test that the branch had mended", ["a b!", "a b", "a b!"], "a b!", "failed"],
    ["a test that the base mended", ["a b!", "a b!", "a b"], "a b!", "failed"],
    ["a command that the base broke", ["ok", "ok", "exit"], "exit", "tolerated"],
    ["a command that the branch had mended", ["exit", "ok", "exit"], "exit", "failed"],
    ["a command that the base mended", ["exit", "exit", "ok"], "exit", "failed"],
  ])("decides on %s", (_, runs, merged, status) => {
    const [fork, head, base] = runs.map(seen);

    const owed = mergeObserved({ fork, head, base }, { own: [], removed: [], provesTask: false });

    expect(assess(noWorseThan(owed), seen(merged)).status).toBe(status);
  });
});

describe("the automatic part of a merge", () => {
  async function merged(path, [old, ours, theirs]) {
    const { project, base } = await openInProcess({}, {});
    const { repo } = project;
    async function commit(text, parent) {
      const input = Buffer.from(text ?? "", "latin1");
      const id = await repo.git(["hash-object", "-w", "--stdin"], { input });
      const entry = text === null ? "" : `100644 blob ${id}\t${path}\n`;
      return repo.commit(await repo.git(["mktree"], { input: entry }), [parent], "Edit");
    }
    const fork = await commit(old, base);
    const sides = { head: await commit(ours, fork), base: await commit(theirs, fork) };
    const merge = await automaticMerge(project, sides);
    return { ...merge, text: (await repo.readFile(merge.unmarked, path))?.toString("latin1") };
  }

  it.each([
    ["both add tests", ["a\n", "a\nb\n}\n", "a\nc\n}\n"], "a\nc\n}\nb\n}\n"],
    ["with CRLF", ["a\r\n", "a\r\nb\r\n", "a\r\nc\r\n"], "a\r\nc\r\nb\r\n"],
    ["in Latin-1", ["a\n", "a\n\xe9\n", "a\nc\n"], "a\nc\n\xe9\n"],
  ])("keeps both sides of a test file: %s", async (_, versions, text) => {
    const merge = await merged("a.test.js", versions);

    expect(merge).toMatchObject({ text, conflicts: [], tests: ["a.test.js"] });
  });

  it.each([
    ["a test that both change", "a.test.js", ["a\n", "b\n", "c\n"]],
    ["a test file that both create", "a.test.js", [null, "b\n", "c\n"]],
    ["a test file that the base deletes", "a.test.js", ["a\n", "a\nb\n", null]],
    ["code that both add to", "a.js", ["a\n", "a\nb\n", "a\nc\n"]],
  ])("leaves %s to the merger", async (_, path, versions) => {
    const merge = await merged(path, versions);

    expect(merge).toMatchObject({ conflicts: [path], unreadable: [] });
    expect(merge.text).toBe(versions[2] ?? undefined);
  });

  it.each([
    ["its code", ["", ""], ["fn a() {}\n", "#[test]\nfn a_works() {}\n"], ["fn b() {}\n", ""], []],
    ["its tests", ["", ""], ["", "#[test]\nfn a() {}\n"], ["", "#[test]\nfn b() {}\n"], ["lib.rs"]],
  ])("tells a conflict in a Rust file by whether it is in %s", async (_, ...rest) => {
    const [old, ours, theirs, tests] = rest;
    const file = ([code, more]) =>
      `fn old() {}\n${code}\n#[cfg(test)]\nmod tests {\n#[test]\nfn works() {}\n${more}}\n`;

    const merge = await merged("lib.rs", [old, ours, theirs].map(file));

    expect(merge).toMatchObject({ conflicts: ["lib.rs"], tests });
    expect(merge.text).toBe(file([theirs[0], theirs[1] || ours[1]]));
  });

  it("takes the base's lockfile even where git could merge the two", async () => {
    const versions = ["a\n\n\n\nz\n", "b\n\n\n\nz\n", "a\n\n\n\ny\n"];

    expect(await merged("Cargo.lock", versions)).toMatchObject({
      text: versions[2],
      lockfiles: ["Cargo.lock"],
      conflicts: [],
    });
  });
});
