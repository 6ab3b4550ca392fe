import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { latestSession } from "../../src/agents/session-file.ts";
import { figuresOf } from "../../src/cli/trial/figures.ts";
import { joinRecords } from "../../src/cli/trial/join.ts";
import { readOptions } from "../../src/cli/trial/options.ts";
import { readRecord, spentIn, unfinishedIn } from "../../src/cli/trial/record.ts";
import { verdictOf } from "../../src/cli/trial/redo-once.ts";
import { Conversations } from "../../src/loop/agents/conversations.ts";
import { scratch, writeFiles } from "../support/machine.js";

it.each([
  ["accepted", true, "solved"],
  ["accepted", false, "accepted-but-wrong"],
  ["no-change", false, "accepted-but-wrong"],
  ["failed", false, "rightly-stopped"],
  ["blocked", false, "rightly-stopped"],
  ["partial", true, "wrongly-stopped"],
])("%s, with the commit's tests passing: %s, is %s", (outcome, passes, verdict) => {
  expect(verdictOf(outcome, passes)).toBe(verdict);
});

it.each([
  [{ shard: "0/2" }, "--shard must be I/N"],
  [{ shard: "3/2" }, "--shard must be I/N"],
  [{ repeats: "1.5" }, "--repeats must be a whole number"],
  [{ repeats: "99999999999" }, "at most 1000"],
  [{ usd: "lots" }, "--usd must be an amount"],
  [{ replay: true, agentCommand: "x" }, "takes no --agent-command"],
  [{ join: ["a"], last: "3" }, "takes no --last"],
])("refuses the flags %j", (flags, message) => {
  expect(() => readOptions([], flags)).toThrow(message);
});

describe("a record", () => {
  const [A, B] = ["a", "b"].map((letter) => letter.repeat(40));
  const tried = (commit, more) => ({
    ...{ commit, subject: "", outcome: "failed", reason: "", config: "loop", repeat: 1 },
    ...{ issues: [], attempts: 1, ms: 1000, usd: 1, lostUsd: 0, tokens: 9, tokensBeforeEdit: 3 },
    ...more,
  });
  const recordOf = (commits, more) => ({
    ...{ version: 1, id: "x", configs: ["loop"], planned: [A, B], shard: [A, B], repeats: 1 },
    ...{ keyCheckUsd: 0, commits, ...more },
  });
  const joined = (...records) => {
    const folder = scratch();
    writeFiles(folder, { ...records.map((record) => JSON.stringify(record)) });
    return joinRecords(records.map((_, i) => join(folder, String(i))));
  };

  it("charges the failures to what was solved", () => {
    const commits = [
      tried(A, { verdict: "solved" }),
      tried(B, { verdict: "rightly-stopped", usd: 4 }),
    ];

    expect(figuresOf(recordOf(commits))).toMatchObject([
      { usdPerSolved: { value: 5 }, msPerSolved: { value: 2000 } },
    ]);
  });

  it("counts an unfinished trial's money, and runs it again", () => {
    const record = recordOf([tried(A, { verdict: "solved" }), tried(B, { lostUsd: 2 })]);

    expect(spentIn(record)).toBe(4);
    expect(unfinishedIn(record)).toEqual([{ commit: B, config: "loop", repeat: 1 }]);
  });

  it("is joined only with its own trial, and keeps the finished of two starts", async () => {
    const [cut, done] = [recordOf([tried(A)]), recordOf([tried(A, { verdict: "solved" })])];

    expect((await joined(cut, done, cut)).commits).toEqual(done.commits);
    await expect(joined(cut, { ...done, id: "y" })).rejects.toThrow("different commits");
  });

  it("is refused if a newer Ralph wrote it", () => {
    expect(() => readRecord('{"version": 2}', "f")).toThrow("Upgrade Ralph");
  });
});

describe("a conversation", () => {
  const start = (context = "continued") => {
    const state = { round: 1, tasks: [{ id: "a", proof: {} }, { id: "b" }] };
    return { state, all: new Conversations({ context }, state) };
  };

  it("is shared by one task's workers, and by nobody else", () => {
    const { all } = start();
    const others = ["planner", "tester", "judge", "debugger", "merger", "setup"];

    expect(all.of("worker", "a")).toBe(all.of("worker", "a"));
    expect(all.of("worker", "a")).not.toBe(all.of("worker", "b"));
    expect(others.filter((role) => all.of(role, "a"))).toEqual([]);
    expect(start("fresh").all.of("worker", "a")).toBeUndefined();
  });

  it.each([
    ["a retry", (state) => Object.assign(state, { round: 2 })],
    [
      "a test is held back",
      ({ tasks }) => Object.assign(tasks[0].proof, { heldBack: { files: ["t"] } }),
    ],
  ])("starts anew after: %s", (_, change) => {
    const { state, all } = start();
    all.of("worker", "a").text = "Said before";

    change(state);

    expect(all.of("worker", "a")).toEqual({});
  });

  it("is read from no link, and from no file but a record", async () => {
    const [folder, outside] = [scratch(), scratch()];
    writeFiles(outside, { "private.jsonl": "private" });
    writeFiles(folder, { "real/own.jsonl": "own" });
    writeFiles(folder, { "real/memory.md": "", "real/own/subagents/helper.jsonl": "" });
    symlinkSync(join(outside, "private.jsonl"), join(folder, "real/link.jsonl"));
    symlinkSync(outside, join(folder, "real/folder"));
    symlinkSync(outside, join(folder, "linked"));

    expect((await latestSession(folder, "real")).path).toBe("real/own.jsonl");
    expect(await latestSession(folder, "linked")).toBeUndefined();
  });
});
