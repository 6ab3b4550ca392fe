import { describe, expect, it } from "vitest";
import { pullToProve } from "../../src/action/prove-rules.ts";
import { readCommand } from "../../src/github/events/command.ts";
import { isControlCommand } from "../../src/github/job/commands.ts";
import { annotationsOf } from "../../src/report/prove-annotations.ts";

const HOME = { full_name: "acme/widgets" };
const from = (repo) => ({ number: 2, state: "open", head: { repo }, base: { repo: HOME } });
const [OWN, FORK] = [from(HOME), from({ full_name: "outsider/widgets" })];
const KEY = ['the input "api-key"'];

describe("command: prove", () => {
  it.each([
    ["a fork", "pull_request", FORK, []],
    ["the repository's own branch", "pull_request", OWN, KEY],
    ["the repository's own branch", "pull_request_target", OWN, KEY],
  ])("proves %s on %s", (_, event, pull, credentials) => {
    expect(pullToProve({ event, pull, credentials })).toBe(pull);
  });

  it.each([
    ["a fork", "pull_request_target", FORK, [], "may have secrets"],
    ["a fork", "pull_request_review", FORK, [], "may have secrets"],
    ["a deleted fork", "pull_request_target", from(null), [], "may have secrets"],
    ["a fork beside a key", "pull_request", FORK, KEY, "api-key"],
    ["anything", "issue_comment", undefined, [], "issue_comment"],
    ["anything", "workflow_run", undefined, [], "workflow_run"],
  ])("refuses %s on %s", (_, event, pull, credentials, words) => {
    expect(() => pullToProve({ event, pull, credentials })).toThrow(words);
  });

  it.each([
    ["push", undefined],
    ["merge_group", undefined],
    ["pull_request", { ...OWN, state: "closed" }],
  ])("has nothing to do on %s with no open pull request", (event, pull) => {
    expect(pullToProve({ event, pull, credentials: [] }).kind).toBe("dismissal");
  });

  it("annotates weakened tests, and as many unproven changes as a step shows", () => {
    const hunk = (status, start) => ({ path: "a.js", status, start, end: start });
    const unproven = Array.from({ length: 12 }, (_, line) => hunk("unproven", line));

    const annotations = annotationsOf({
      weakened: [{ how: "skipped", label: "adds", path: "a.test.js", line: 4 }],
      hunks: [hunk("pinned", 50), ...unproven],
    });

    expect(annotations[0]).toMatchObject({ level: "warning", path: "a.test.js", start: 4 });
    expect(annotations.slice(1).map(({ start }) => start)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  });
});

it("leaves `/ralph prove` to its own job while a run reads commands", () => {
  const command = readCommand("/ralph prove");

  expect([command, isControlCommand(command)]).toEqual([{ kind: "prove" }, false]);
});
