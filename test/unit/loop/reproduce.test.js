import { describe, expect, it } from "vitest";
import { textOf } from "../../../src/contract/reproduction.ts";
import { obey } from "../../../src/loop/lease/commands.ts";
import { clearTheWay } from "../../../src/loop/plan/plan.ts";
import { endingOfReproduction, inOrder, waiting } from "../../../src/loop/reproduce/reproduce.ts";
import { renderReport } from "../../../src/report/report.ts";
import { run, task } from "./states.js";

const { issue } = run();
const question = { rule: "", source: "", decision: "Which input?", options: [] };
const lease = { owner: { kind: "job", run: 1, attempt: 1 }, deadline: "2026-01-01T00:00:00Z" };
const ended = (outcome, fields) => ({ ending: { outcome, reason: "", ...fields } });
const found = (result, id = "a") => ({ tasks: [id], result, checks: [], tests: [] });

const COMMANDS = {
  label: { kind: "retry", issue, approvedAt: "2026-01-01T00:00:00Z" },
  retry: { kind: "retry" },
  resume: { kind: "resume", issue },
  answer: { kind: "answer", text: "An empty one" },
  continue: { kind: "continue" },
  reproduce: { kind: "reproduce", issue },
};

describe("a reproduction", () => {
  it.each([
    ["label", "reported", ended("reproduced"), "fix"],
    ["label", "killed", { lease }, "fix"],
    ["retry", "reported", ended("reproduced"), "fix"],
    ["retry", "reported as gone", ended("not-reproduced"), "fix"],
    ["resume", "reported", ended("reproduced"), "fix"],
    ["retry", "at work or killed", { lease }, "reproduction"],
    ["resume", "killed", { lease }, "reproduction"],
    ["retry", "killed before it could report", { lease, ...ended("reproduced") }, "reproduction"],
    ["retry", "stopped", ended("paused"), "reproduction"],
    ["retry", "out of money", ended("failed"), "reproduction"],
    ["retry", "ended by an error", ended("error"), "reproduction"],
    ["continue", "handed over", ended("paused", { awaits: "next-job" }), "reproduction"],
    ["answer", "asking", ended("not-reproduced", { question }), "reproduction"],
    ["reproduce", "reported", ended("reproduced"), "reproduction"],
  ])("given %s when %s", (command, _, fields, becomes) => {
    const state = run({ reproducing: true, ...fields });

    expect(obey(state, COMMANDS[command])).toBeUndefined();
    expect(state.reproducing ? "reproduction" : "fix").toBe(becomes);
  });

  it.each([
    ["a run with commits", { head: "abc" }, "ralph/x"],
    ["a person's pull request", { guest: true }, "Only an issue"],
    ["a fix that is at work", { lease }, "stop the run"],
  ])("is refused for %s", (_, fields, words) => {
    const state = run(fields);

    expect(obey(state, { kind: "reproduce", guidance: "More" })).toContain(words);
    expect([state.reproducing, state.guidance]).toEqual([undefined, []]);
  });

  it.each([
    ["a new comment", { comments: ["That is the bug."] }, ["a"]],
    ["an edited body", { body: "Another bug." }, []],
  ])("after %s keeps the tasks %j", (_, edit, kept) => {
    const findings = [found("fails"), found("passes", "b")];
    const state = run({
      issue: { ...issue, ...edit },
      tasks: [task("a"), task("b")],
      reproduction: { text: textOf(issue), commit: "base", findings },
    });

    clearTheWay(state);

    expect(state.tasks.map(({ id }) => id)).toEqual(kept);
  });

  it("takes dependencies first, and tasks with one check together", () => {
    const tasks = [
      task("a", { dependencies: ["b"] }),
      task("b", { check: "x", dependencies: ["c"] }),
      task("c", { check: "x" }),
    ];

    expect(inOrder(tasks).map((group) => group.map(({ id }) => id))).toEqual([["b", "c"], ["a"]]);
  });

  it.each([
    ["fails", "waits"],
    ["waits", "waits"],
    ["passes", undefined],
    ["untested", undefined],
  ])("of a task whose dependency %s: %s", (result, expected) => {
    expect(waiting([task("b", { dependencies: ["a"] })], [found(result)])?.result).toBe(expected);
  });

  it.each([
    [["passes", "fails", "untested"], [], "reproduced", "fail"],
    [["passes"], [], "not-reproduced", "The bug is gone"],
    [["passes", "untested"], [], "not-reproduced", "part of the issue has none"],
    [["untested"], [], "not-reproduced", "No test could be written"],
    [["passes"], [task("a", { status: "blocked", question })], "not-reproduced", "know more"],
  ])("ends by its findings %j", (results, tasks, outcome, words) => {
    const findings = results.map((result) => found(result));

    expect(endingOfReproduction({ tasks }, findings)).toMatchObject({
      outcome,
      reason: expect.stringContaining(words),
    });
  });

  it("shows a test and its output as text, however many there are", () => {
    const hostile = "```\n@someone\n/ralph retry\n".padEnd(9000, "x");
    const finding = { ...found("fails"), checks: ["npm test"], diff: hostile, output: hostile };
    const reproduction = { text: "", commit: "base", findings: Array(20).fill(finding) };
    const state = run({
      reproducing: true,
      reproduction,
      tasks: [task("a")],
      ...ended("reproduced"),
    });

    const report = renderReport(state, { kind: "github", issue: 1 });

    expect(report.length).toBeLessThan(65_536);
    expect(report).toContain("````diff\n```\n@someone");
    expect(report.replace(/````.*?````/gs, "")).not.toMatch(/@someone|Closes/);
  });
});
