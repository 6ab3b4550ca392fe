import { expect, it, onTestFinished, vi } from "vitest";
import { jobLog } from "../../src/action/log.ts";
import { Secrets } from "../../src/contract/secrets.ts";
import { newState } from "../../src/contract/state.ts";
import { Renderer } from "../../src/github/renderer.ts";

const KEY = "dummy_key_with*marks";
const secrets = new Secrets();
secrets.add(KEY);

it.each([
  ["  ::add-mask::a", ": :add-mask::a"],
  ["one\n::error::two", "one ::error::two"],
  ["see ###[error]this", "see ### [error]this"],
  [`the key is ${KEY}`, "the key is [redacted]"],
])("logs %j as plain text", (line, logged) => {
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());

  jobLog(secrets).info(line);

  expect(write.mock.calls).toEqual([[`${logged}\n`]]);
});

it("posts no secret, not even escaped for Markdown", () => {
  const base = { branch: "main", commit: "a".repeat(40) };
  const issue = { title: "A", body: "" };
  const state = newState({ name: "issue-1", branch: "ralph/issue-1", guest: false, issue, base });
  const ended = { ...state, ending: { outcome: "error", reason: `Bad key ${KEY}` } };
  const renderer = new Renderer(secrets, {});

  for (const text of [renderer.report(ended), renderer.status(state, KEY), renderer.notice(KEY)]) {
    expect(text).toContain("redacted");
    expect(text).not.toContain("dummy");
  }
});
