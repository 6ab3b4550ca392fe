// The record of each attempt: an entry in the state, and a folder of files beside it.
import { type Attempt, attemptsBy, folderOf, type Role } from "../../contract/state.ts";
import { oneLine, tail } from "../../contract/text.ts";
import type { Run } from "../run.ts";

const MAX_STORED_LENGTH = 200_000;
const MAX_SUMMARY_LENGTH = 600;

type File = "prompt.md" | "answer.md" | "change.diff" | "undone.txt" | "feedback.md";

interface Settlement {
  result: "passed" | "failed" | "blocked";
  summary: string;
  /** All that the next attempt is told. */
  feedback?: string;
}

export function reserve(run: Run, role: Role, task: string): Attempt {
  const { state } = run;
  const attempt: Attempt = {
    role,
    task,
    number: attemptsBy(state, role, task).length + 1,
    round: state.round,
    startedAt: new Date().toISOString(),
    ms: 0,
    usd: 0,
    result: "running",
    summary: "",
  };
  state.attempts.push(attempt);
  run.journal.say(`${nameOf(attempt)} starts`);
  return attempt;
}

export function settle(run: Run, attempt: Attempt, settlement: Settlement): void {
  const { result, summary, feedback } = settlement;
  attempt.result = result;
  summarize(run, attempt, summary);

  if (feedback) store(run, attempt, "feedback.md", feedback);
  if (result !== "passed") run.journal.say(`${nameOf(attempt)}: ${attempt.summary}`);
}

export function summarize(run: Run, attempt: Attempt, summary: string): void {
  attempt.summary = oneLine(run.secrets.redact(summary), MAX_SUMMARY_LENGTH);
  attempt.ms = Date.now() - Date.parse(attempt.startedAt);
}

export function store(run: Run, attempt: Attempt, file: File, text: string): void {
  // Redacted before the cut, which could leave half of a secret.
  const content = tail(run.secrets.redact(text), MAX_STORED_LENGTH);
  run.journal.store.stage(`${folderOf(attempt)}/${file}`, content);
}

/** Empty when the attempt left no such file. */
export async function stored(run: Run, attempt: Attempt, file: File): Promise<string> {
  return (await run.journal.store.read(`${folderOf(attempt)}/${file}`))?.toString() ?? "";
}

export function nameOf({ task, role, number }: Attempt): string {
  return `${task ? `${task}: ` : ""}${role} ${number}`;
}
