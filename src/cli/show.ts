// `ralph show [RUN] [ATTEMPT]`

import { type Attempt, folderOf } from "../contract/attempt.ts";
import { RalphError } from "../contract/errors.ts";
import { runEvidenceOf } from "../contract/run-evidence.ts";
import { dollars, duration, oneLine, printable } from "../contract/text.ts";
import type { Repository } from "../git/repository.ts";
import { renderReport } from "../report/report.ts";
import { headlineOf } from "../report/verdict.ts";
import { openLocal } from "./local.ts";
import { type RemoteFlags, remoteOf } from "./remotes.ts";
import { findRun, loadRuns, NO_RUNS, outcomeOf, type StoredRun } from "./runs.ts";
import { columns } from "./terminal.ts";
import { idOf, resultOf, timelineOf } from "./timeline.ts";

/** The files that an attempt may have left. */
export const PARTS = {
  prompt: "prompt.md",
  answer: "answer.md",
  diff: "change.diff",
  log: "feedback.md",
};

export interface ShowFlags extends RemoteFlags {
  report?: boolean;
  evidence?: boolean;
  only?: keyof typeof PARTS;
}

export async function show(
  name: string | undefined,
  attempt: string | undefined,
  flags: ShowFlags,
): Promise<number> {
  if (flags.only && !attempt) throw new RalphError("--only needs a run and one of its attempts.");
  const whole = (["report", "evidence"] as const).find((flag) => flags[flag]);
  if (whole && (!name || attempt)) throw new RalphError(`--${whole} needs a run alone.`);

  await using local = await openLocal();
  const runs = await loadRuns(local, await remoteOf(local, flags));
  const run = name === undefined ? undefined : findRun(runs, name);

  if (!run) console.log(listOf(runs));
  else if (attempt) console.log(await attemptOf(local.repo, run, attempt, flags.only));
  else if (flags.evidence) process.stdout.write(evidenceOf(run));
  else console.log(flags.report ? reportOf(run) : await historyOf(local.repo, run));
  return 0;
}

function listOf(runs: StoredRun[]): string {
  if (runs.length === 0) return NO_RUNS;
  const rows = runs.map(({ state }) => [state.name, outcomeOf(state), state.issue.title]);
  return columns([["Run", "Outcome", "Issue"], ...rows]);
}

function reportOf({ state }: StoredRun): string {
  if (state.ending) return renderReport(state, { kind: "terminal" }, Number.POSITIVE_INFINITY);
  throw new RalphError("The run has not ended, so it has no report. Leave out --report.");
}

function evidenceOf({ state }: StoredRun): string {
  const content = runEvidenceOf(state);
  if (content) return content;
  const why = state.ending ? "has made no commit" : "has not ended";
  throw new RalphError(`The run ${why}, so it has no evidence file. Leave out --evidence.`);
}

async function historyOf(repo: Repository, run: StoredRun): Promise<string> {
  const { name, issue, spent, attempts, ending } = run.state;
  const last = attempts.at(-1);
  const lines = [
    oneLine(`${name}: ${issue.title}`),
    `${headlineOf(run.state)}, in ${duration(spent.ms)}, for ${dollars(spent.usd)}.`,
    ...(ending ? [oneLine(ending.reason, 600)] : []),
    "",
    await timelineOf(repo, run),
    ...(last ? ["", oneLine(`To see an attempt: ralph show ${name} ${idOf(last)}`)] : []),
  ];
  return lines.join("\n");
}

async function attemptOf(
  repo: Repository,
  { state, commit }: StoredRun,
  id: string,
  only: ShowFlags["only"],
): Promise<string> {
  const attempt = state.attempts.findLast((attempt) => idOf(attempt) === id);
  if (!attempt) {
    throw new RalphError(`The run has no attempt "${id}". "ralph show ${state.name}" lists them.`);
  }
  const read = async (file: string): Promise<string> =>
    printable((await repo.readText(commit, `${folderOf(attempt)}/${file}`)) ?? "");
  if (only) return read(PARTS[only]);

  const price = `${duration(attempt.ms)}, ${dollars(attempt.usd)}`;
  const heading = oneLine(`${id} (${price}) ${resultOf(attempt)}`, 1000);
  const sections = [[heading, ...usageOf(attempt)].join("\n")];
  for (const [part, file] of Object.entries(PARTS)) {
    const text = (await read(file)).trimEnd();
    if (text) sections.push(`===== ${part} =====\n${text}`);
  }
  return sections.join("\n\n");
}

function usageOf({ model, tokens }: Attempt): string[] {
  const lines = model ? [`Model: ${oneLine(model)}`] : [];
  if (!tokens) return lines;
  const kinds = ["input", "cached", "output"] as const;
  const amounts = kinds.map((kind) => `${tokens[kind].toLocaleString("en-US")} ${kind}`);
  return [...lines, `Tokens: ${amounts.join(", ")}`];
}
