import { expect, it } from "vitest";
import { claude } from "../../src/agents/claude.ts";
import { codex } from "../../src/agents/codex.ts";
import { pi } from "../../src/agents/pi.ts";
import { Transcript } from "../../src/agents/transcript.ts";

const lines = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join("");

function follow(adapter, stdout, chunkLength = 7) {
  const heard = [];
  const transcript = new Transcript(adapter, "/ralph/checkout", (text) => heard.push(text));
  for (let i = 0; i < stdout.length; i += chunkLength) {
    transcript.add("stdout", stdout.slice(i, i + chunkLength));
  }
  return { ...transcript.end(), heard };
}

const uses = (name, input) => ({
  type: "assistant",
  message: {
    content: [
      { type: "text", text: "Let me see." },
      { type: "tool_use", name, input },
    ],
  },
});
const runs = (command) => ({ type: "item.started", item: { type: "command_execution", command } });
const says = (text) => ({ type: "item.completed", item: { type: "agent_message", text } });
const ends = (stopReason, text) => ({
  type: "message_end",
  message: { role: "assistant", content: [{ text }], stopReason, errorMessage: text },
});

it.each([
  ["Bash: npm test", claude, uses("Bash", { command: "npm test", description: "Test" })],
  ["Edit: src/a.ts", claude, uses("Edit", { file_path: "/ralph/checkout/src/a.ts", text: "a" })],
  ["Grep: slug", claude, uses("Grep", { path: "src", pattern: "slug" })],
  ["Other", claude, uses("Other", "not an object")],
  ["Shell: npm test", codex, runs("/bin/bash -lc 'npm test'")],
  ['Shell: echo "it\'s" pa$$word', codex, runs(`/bin/bash -c "echo \\"it's\\" pa"'$$word'`)],
  ["Shell: ls -l src", codex, runs("ls -l src")],
  ["read: a.ts", pi, { type: "tool_execution_start", toolName: "read", args: { path: "a.ts" } }],
])("shows %j", (shown, adapter, event) => {
  expect(follow(adapter, lines([event])).heard).toEqual([shown]);
});

it.each([
  [{ text: "Done" }, claude, [{ type: "result", is_error: false, result: "Done" }]],
  [{ error: "No" }, claude, [{ type: "result", is_error: true, result: "No" }]],
  [{ text: "Done" }, codex, [says("First"), says("Done"), { type: "turn.completed" }]],
  [{ error: "No" }, codex, [says("First"), { type: "turn.failed", error: { message: "No" } }]],
  [{}, codex, [says("First")]],
  [{ text: "Done" }, pi, [ends("error", "No"), ends("stop", "Done")]],
  [{ error: "No" }, pi, [ends("toolUse", "First"), ends("error", "No")]],
])("ends with %j (case %#)", (ending, adapter, events) => {
  expect(follow(adapter, lines(events).trimEnd())).toEqual({ ...ending, remarks: "", heard: [] });
});

it("keeps the answer, whatever comes after it", () => {
  const history = { type: "agent_end", messages: "a".repeat(9_000_000) };

  expect(follow(pi, lines([ends("stop", "Done"), history]), 65_536).text).toBe("Done");
});

it("passes on a long command whole, or not at all", () => {
  const commands = [100_000, 9_000_000].map((length) => "a".repeat(length));
  const stdout = lines(commands.map((command) => uses("Bash", { command })));

  const { heard, remarks } = follow(claude, stdout, 65_536);

  expect([heard, remarks]).toEqual([[`Bash: ${commands[0]}`], ""]);
});

it("shows a thousand tool calls, and then says that it stops", () => {
  const { heard } = follow(claude, lines(Array(1100).fill(uses("Read", { path: "a" }))));

  expect(heard.slice(999)).toEqual(["Read: a", "Further tool calls are not shown"]);
});

it("keeps what a CLI prints besides events", () => {
  const transcript = new Transcript(claude, "/ralph/checkout", () => {});
  transcript.add("stdout", `${lines([{ type: "system" }])}Crashed\n`);
  transcript.add("stderr", "badly");

  expect(transcript.end()).toEqual({ remarks: "Crashed\nbadly" });
});
