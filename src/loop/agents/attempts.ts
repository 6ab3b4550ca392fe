// The record of each attempt: an entry in the state, and a folder of files beside it.
import { type Attempt, folderOf, type Role } from "../../contract/attempt.ts";
import { attemptsBy } from "../../contract/state.ts";
import { oneLine, tail } from "../../contract/text.ts";
import type { Journal } from "../journal.ts";

const MAX_STORED_LENGTH = 200_000;
const MAX_SUMMARY_LENGTH = 600;

type File = "prompt.md" | "answer.md" | "change.diff" | "feedback.md";

interface Settlement {
  result: "passed" | "failed" | "blocked";
  summary: string;
  /** All that the next attempt is told. */
  feedback?: string;
}

export function reserve(journal: Journal, role: Role, task: string): Attempt {
  const { state } = journal;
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
  journal.say(`${nameOf(attempt)} starts`);
  return attempt;
}

export function settle(journal: Journal, attempt: Attempt, settlement: Settlement): void {
  const { result, summary, feedback } = settlement;
  attempt.result = result;
  summarize(journal, attempt, summary);

  if (feedback) store(journal, attempt, "feedback.md", feedback);
  if (result !== "passed") journal.say(`${nameOf(attempt)}: ${attempt.summary}`);
}

export function summarize({ secrets }: Journal, attempt: Attempt, summary: string): void {
  attempt.summary = oneLine(secrets.redact(summary), MAX_SUMMARY_LENGTH);
  attempt.ms = Date.now() - Date.parse(attempt.startedAt);
}

export function store(journal: Journal, attempt: Attempt, file: File, text: string): void {
  // Redacted before the cut, which could leave half of a secret.
  const content = tail(journal.secrets.redact(text), MAX_STORED_LENGTH);
  journal.store.stage(`${folderOf(attempt)}/${file}`, content);
}

/** Empty when the attempt left no such file. */
export async function stored(journal: Journal, attempt: Attempt, file: File): Promise<string> {
  return (await journal.store.read(`${folderOf(attempt)}/${file}`))?.toString() ?? "";
}

export function nameOf({ task, role, number }: Attempt): string {
  return `${task ? `${task}: ` : ""}${role} ${number}`;
}
