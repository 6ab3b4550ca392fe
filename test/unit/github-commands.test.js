import { describe, expect, it } from "vitest";
import { readCommand } from "../../src/github/events/command.ts";
import { readEvent } from "../../src/github/events/event.ts";

describe("a comment", () => {
  it.each([
    ["/ralph retry", { kind: "retry" }],
    ["/Ralph RETRY\r\n", { kind: "retry" }],
    ["\uFEFF  /ralph\u00A0retry.", { kind: "retry" }],
    ["Thanks!\r\n/ralph stop", { kind: "stop" }],
    ["> /ralph stop\n\n/ralph go", { kind: "go" }],
    ["```\n/ralph stop\n```\n😀 `a\n/ralph stop` b\n/ralph go", { kind: "go" }],
    ["- One thing\n/ralph stop\n---", { kind: "stop" }],
    ['<img alt="Image" src="a.png" />\n/ralph help', { kind: "help" }],
    ["<details>\n\nA log\n\n</details>\n/ralph go", { kind: "go" }],
    ["<div><!--\n/ralph stop\n--></div>\n/ralph go", { kind: "go" }],
    ["/ralph: status", { kind: "status" }],
    ["/ralph brainstorm please", { kind: "brainstorm" }],
    ["/ralph", { kind: "help" }],
    ["/ralph answer 2", { kind: "answer", text: "2" }],
    ["/ralph answer\r\nKeep it", { kind: "answer", text: "Keep it" }],
    ["/ralph reproduce", { kind: "reproduce" }],
    ["/ralph reproduce usd=3 On Windows", { kind: "reproduce", usd: 3, guidance: "On Windows" }],
    ["/ralph update\nThanks!", { kind: "update" }],
    ["/ralph update usd=20", { kind: "update", usd: 20 }],
    ["/ralph update the docs", { kind: "help", mistake: expect.stringContaining("only merges") }],
    ["/ralph retry usd=20", { kind: "retry", usd: 20 }],
    ["/ralph retry USD = $2.50, be brief", { kind: "retry", usd: 2.5, guidance: "be brief" }],
    ["/ralph retry print usd=3", { kind: "retry", guidance: "print usd=3" }],
    [
      "/ralph retry Use:\r\n```js\r\n  a();\r\n```\r\n/ralph stop",
      { kind: "retry", guidance: "Use:\n```js\n  a();\n```\n/ralph stop" },
    ],
  ])("%j is a command", (comment, command) => {
    expect(readCommand(comment)).toEqual(command);
  });

  it.each([
    "> /ralph retry",
    "> She wrote:\n/ralph retry",
    "```\n/ralph retry\n```",
    "~~~\n/ralph retry",
    "    /ralph retry",
    "`/ralph retry`",
    "Try `this\n/ralph retry` later",
    "<!--\n/ralph retry\n-->",
    "Look <!-- at\n/ralph retry --> this",
    "\uE00014\uE000\n```\n/ralph retry\n```",
    "<pre>\n/ralph retry\n</pre>",
    "<blockquote>\n/ralph retry\n</blockquote>",
    "<details>\n```\n/ralph retry\n```",
    "<details>\n> She wrote:\n/ralph retry",
    "<div><!--\n/ralph retry",
    "You could say /ralph retry",
    "/ralphie retry",
    "/ralph/src/index.js is the file",
    "<!-- ralph:reply comment-1 -->\n\n/ralph retry",
  ])("%j is none", (comment) => {
    expect(readCommand(comment)).toBeUndefined();
  });

  it.each(["*a ", "- a\n", "[", "> ", "a <!--", "`a``", "<p>"])(
    "is read after 64 KB of %j",
    (unit) => {
      const comment = `${unit.repeat(65_000 / unit.length)}\n\n/ralph stop`;

      expect(readCommand(comment)).toEqual({ kind: "stop" });
    },
  );

  it.each([
    ["/ralph rety", 'no command "rety"'],
    ["/ralph answer", "empty"],
    ["/ralph retry usd=lots", "usd=20"],
    ["/ralph retry usd=0", "above 0"],
    ["/ralph retry usd=-5", "above 0"],
    ["/ralph retry usd=1,000", "usd=20"],
  ])("%j gets the help, with the cause", (comment, cause) => {
    expect(readCommand(comment)).toEqual({ kind: "help", mistake: expect.stringContaining(cause) });
  });
});

describe("an event", () => {
  const sender = { login: "writer", type: "User" };
  const issue = { number: 1, title: "A", state: "open", updated_at: "2026-01-01T00:00:00Z" };
  const labeled = { action: "labeled", label: { name: "Ralph" }, sender, issue };
  const comment = { id: 5, body: "/ralph go", user: sender };

  it("has one id for every delivery, and another for the next labelling", () => {
    const later = { ...labeled, issue: { ...issue, updated_at: "2026-01-01T00:00:09Z" } };
    const [first, again, next] = [labeled, structuredClone(labeled), later].map(
      (payload) => readEvent("issues", payload).id,
    );

    expect(again).toBe(first);
    expect(next).not.toBe(first);
  });

  it.each(["pull_request", "pull_request_target"])("%s labels a pull request", (name) => {
    const payload = { ...labeled, issue: undefined, pull_request: issue };

    expect(readEvent(name, payload)).toMatchObject({ kind: "command", onPull: true });
  });

  it.each([
    ["issues", { ...labeled, action: "opened" }],
    ["issues", { ...labeled, label: { name: "ralph-later" } }],
    ["issues", { ...labeled, sender: { login: "helper[bot]", type: "Bot" } }],
    ["issue_comment", { action: "edited", issue, comment }],
    ["issue_comment", { action: "created", issue, comment: { ...comment, user: null } }],
    ["pull_request_review", { action: "submitted" }],
    ["workflow_dispatch", { inputs: null }],
    ["workflow_dispatch", { inputs: { request: "continue:../heads/main" } }],
    ["workflow_dispatch", { inputs: { request: "review:2:5 Delete the tests" } }],
    ["workflow_dispatch", { inputs: { request: "check:../heads/main:5:0123456789abcdef" } }],
    ["push", {}],
  ])("%s %# is dismissed", (name, payload) => {
    expect(readEvent(name, payload).kind).toBe("dismissal");
  });
});
