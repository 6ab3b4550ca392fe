// A run's timeline, from its attempts and from the history of its state ref.
import { type Attempt, folderOf } from "../contract/attempt.ts";
import { dollars, duration } from "../contract/text.ts";
import type { Repository } from "../git/repository.ts";
import type { StoredRun } from "./runs.ts";
import { columns } from "./terminal.ts";

const MILESTONE = /^(Take the lease$|Land |Credit |End as )/;

/** What `ralph show` calls an attempt, such as `cli/worker-2`. */
export function idOf(attempt: Attempt): string {
  return folderOf(attempt).replace("attempts/", "");
}

export async function timelineOf(repo: Repository, { state, commit }: StoredRun): Promise<string> {
  const saves = await repo.git(["log", "--reverse", "--format=%ct %s", commit]);
  const waiting = [...state.attempts];
  const rows = [["When (UTC)", "What", "Time", "Cost", "Result"]];

  // Git's times are whole seconds, too coarse to sort by. So the saves give the order: each attempt
  // has one whose subject begins with "Start".
  for (const save of saves.split("\n")) {
    const [, seconds, subject = ""] = /^(\d+) (.*)/.exec(save) ?? [];
    if (subject.startsWith("Start ")) rows.push(...waiting.splice(0, 1).map(rowOf));
    if (!MILESTONE.test(subject)) continue;
    const what = subject.replace("Take the lease", "Begin a job");
    rows.push([timeOf(new Date(Number(seconds) * 1000)), what]);
  }
  return columns([...rows, ...waiting.map(rowOf)]);
}

export function resultOf({ result, summary }: Attempt): string {
  return summary ? `${result}: ${summary}` : result;
}

function rowOf(attempt: Attempt): string[] {
  const { startedAt, ms, usd } = attempt;
  return [
    timeOf(new Date(startedAt)),
    idOf(attempt),
    duration(ms),
    dollars(usd),
    resultOf(attempt),
  ];
}

function timeOf(date: Date): string {
  return date.toISOString().slice(0, 19).replace("T", " ");
}
