// Small runs and check results, for the tables of the loop's rules.
import { newState } from "../../../src/contract/state.ts";
import { Task } from "../../../src/contract/task.ts";
import { newTask } from "../../../src/contract/task-state.ts";

export function task(id, fields = {}) {
  return { ...newTask(Task.parse({ id, title: id }), "planner"), ...fields };
}

export function run(fields = {}) {
  const issue = { title: "An issue", body: "" };
  const base = { branch: "main", commit: "base" };
  return { ...newState({ name: "x", branch: "ralph/x", guest: false, issue, base }), ...fields };
}

export function attempt(role, fields = {}) {
  const record = { task: "a", number: 1, round: 1, ms: 0, usd: 0, summary: "" };
  return { role, startedAt: "2026-01-01T00:00:00Z", result: "failed", ...record, ...fields };
}

export function test(name, status = "passed") {
  const [file, title] = name.includes(">") ? name.split(">") : [`${name}.test.js`, name];
  return { file, name: title, status };
}

/** One run of a check, from words like "old new!": `!` fails, `?` is skipped, `~` passed on a retry. */
export function checkRun(words) {
  const STATUS = { "!": "failed", "?": "skipped", "~": "flaky" };
  const nameless = { ok: 0, exit: 1, hangs: null };
  if (words in nameless) {
    const killed = words === "hangs" ? "timed out" : undefined;
    return { observed: { exitCode: nameless[words], killed, changedFiles: [] }, log: "", ms: 1 };
  }
  const tests = words
    .split(" ")
    .map((word) => test(word.replace(/[!?~]$/, ""), STATUS[word.at(-1)]));
  const exitCode = words.includes("!") ? 1 : 0;
  return { observed: { exitCode, changedFiles: [], tests }, log: "", ms: 1 };
}

export function check(name, kind, fields) {
  return { name, kind, run: name, timeoutMs: 1000, ...fields };
}
