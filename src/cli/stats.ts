// `ralph stats`
import type { State } from "../contract/state.ts";
import { count, dollars, duration } from "../contract/text.ts";
import { type Stats, statsOf } from "../report/stats.ts";
import { openLocal } from "./local.ts";
import { type RemoteFlags, remoteOf } from "./remotes.ts";
import { loadRuns, NO_RUNS, outcomeOf } from "./runs.ts";
import { columns } from "./terminal.ts";

const HEAD = ["Run", "Outcome", "Attempts", "Repeated", "Regressions", "Retries", "Cost", "Time"];

export async function stats(flags: RemoteFlags & { json?: boolean }): Promise<number> {
  await using local = await openLocal();
  const states = (await loadRuns(local, await remoteOf(local, flags))).map(({ state }) => state);
  if (flags.json) console.log(JSON.stringify(jsonOf(states), null, 2));
  else console.log(states.length > 0 ? tableOf(states) : NO_RUNS);
  return 0;
}

function jsonOf(states: State[]): object {
  const byRun = states.map((state) => {
    const { runs, reproductions, acceptedRuns, acceptedShare, ...own } = statsOf([state]);
    return { name: state.name, outcome: outcomeOf(state), ...own };
  });
  return { ...statsOf(states), byRun };
}

function tableOf(states: State[]): string {
  const total = statsOf(states);
  const rows = states.map((state) => [state.name, outcomeOf(state), ...cellsOf(statsOf([state]))]);
  const table = columns([HEAD, ...rows, ["Total", "", ...cellsOf(total)]]);
  return `${table}\n\n${summaryOf(total)}`;
}

function cellsOf(stats: Stats): string[] {
  const { attempts, repeatedFailures, regressionsCaught, retries, usd, ms } = stats;
  const counts = [attempts, repeatedFailures, regressionsCaught, retries].map(String);
  return [...counts, dollars(usd), duration(ms)];
}

function summaryOf(total: Stats): string {
  const { runs, acceptedRuns, acceptedTasks, usdPerAcceptedTask, msPerAcceptedTask } = total;
  const percent = Math.round(100 * (total.acceptedShare ?? 0));
  const apart =
    total.reproductions > 0 ? ` Not counted: ${count(total.reproductions, "reproduction")}.` : "";
  const accepted = `Accepted: ${acceptedRuns} of ${count(runs - total.reproductions, "run")} (${percent}%), with ${count(acceptedTasks, "task")}.${apart}`;
  if (usdPerAcceptedTask === null || msPerAcceptedTask === null) return accepted;

  const price = `${dollars(usdPerAcceptedTask)} and ${duration(msPerAcceptedTask)}`;
  return `${accepted}\nFor each accepted task, failed runs included: ${price}.`;
}
