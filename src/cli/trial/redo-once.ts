// One config's try at one commit, and the verdict on it.
import { join } from "node:path";
import type { Agent } from "../../agents/agent.ts";
import { RalphError } from "../../contract/errors.ts";
import type { Issue } from "../../contract/issue.ts";
import type { Secrets } from "../../contract/secrets.ts";
import type { Clone } from "../../git/clone.ts";
import { runJob } from "../../loop/job.ts";
import { openerOf } from "../../verify/project.ts";
import { terminalHost } from "../terminal-host.ts";
import { callBare, type Work } from "./baseline.ts";
import type { Divided } from "./commits.ts";
import type { NamedConfig } from "./configs.ts";
import type { HiddenTests } from "./hidden-tests.ts";
import { cloneUpTo, machineOf } from "./isolation.ts";
import type { Tried, Verdict } from "./record.ts";
import type { Trial } from "./replay.ts";

/** A commit that is ready to be redone. */
export interface Task {
  past: Divided;
  issue: Issue;
  tests: HiddenTests;
  /** The clone in which those tests run. */
  judge: Clone;
}

export interface Redoing extends Omit<Trial, "config"> {
  agent: Agent;
  secrets: Secrets;
  say(line: string): void;
}

type Judged = Pick<Tried, "outcome" | "reason" | "attempts" | "ms" | "verdict" | "tests">;

export async function redoOnce(place: Redoing, task: Task, named: NamedConfig): Promise<Judged> {
  const { local } = place;
  const { parent } = task.past;
  // A remote of its own, so that no lesson or recipe passes from one trial to the next.
  await using remote = await cloneUpTo(local, local, parent);
  await using clone = await cloneUpTo(local, remote, parent);

  const started = Date.now();
  const work = named.isBaseline ? withOneCall : withLoop;
  const { trees, ...ending } = await work({ ...place, ...named, clone }, task);
  const result = { ...ending, ms: Date.now() - started };
  if (ending.outcome === "error" || ending.outcome === "paused") return result;

  let failure: string | undefined = "It left no code.";
  for (const tree of trees) {
    const carrier = await clone.repo.commit(tree, [parent], "The result");
    await clone.repo.pack([carrier, `^${parent}`], join(task.judge.repo.dir, "objects"));
    failure = await task.tests.failureOn(tree);
    if (!failure) break;
  }
  const verdict = verdictOf(ending.outcome, failure === undefined);
  return { ...result, verdict, tests: failure ?? "The commit's tests pass on its work." };
}

/** `no-change` tells a person that the request is met, as `accepted` does. */
export function verdictOf(outcome: Work["outcome"], passes: boolean): Verdict {
  if (outcome === "accepted" || outcome === "no-change") {
    return passes ? "solved" : "accepted-but-wrong";
  }
  return passes ? "wrongly-stopped" : "rightly-stopped";
}

type Working = Redoing & NamedConfig & { clone: Clone };

async function withLoop(place: Working, { past, issue }: Task): Promise<Work> {
  const { clone, config, agent, sandbox, secrets, signal } = place;
  const base = { branch: "main", commit: past.parent };
  const { outcome, reason, state } = await runJob({
    clone,
    host: terminalHost(base),
    request: { name: "trial", base, trusted: past.parent, command: { kind: "resume", issue } },
    settings: { sandbox },
    trial: { config, agentFor: () => agent },
    secrets,
    machine: machineOf(place.local),
    signal,
  });
  if (!state || outcome === "ignored") throw new RalphError(reason);

  const workers = state.attempts.filter(
    ({ role, result, isFree }) => role === "worker" && result !== "unspent" && !isFree,
  );
  const head = state.head ? [await clone.repo.treeOf(state.head)] : [];
  const refused = outcome === "accepted" ? [] : workers.flatMap(({ tree }) => tree ?? []);
  const trees = outcome === "no-change" ? [] : [...head, ...refused.slice(-1)];
  return { outcome, reason, attempts: workers.length, trees };
}

async function withOneCall(place: Working, { past, issue, tests }: Task): Promise<Work> {
  const opener = await openerOf({ ...place, base: past.parent, machine: machineOf(place.local) });
  return callBare({ ...place, project: await opener.open(tests.recipe) }, issue);
}
