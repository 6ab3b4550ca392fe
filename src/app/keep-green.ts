// Watches for red CI and conflicts, so that a runner starts only where there is work. The job
// inspects the pull request again.
import { setTimeout as sleep } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import { CONFIG_PATH, readConfig } from "../contract/config.ts";
import { unless } from "../github/api/errors.ts";
import { dispatch } from "../github/api/jobs.ts";
import { type Mergeability, mergeabilityInto } from "../github/api/mergeable.ts";
import { listOpenPulls } from "../github/api/pulls.ts";
import { readRedCi } from "../github/events/ci-event.ts";
import { readEvent } from "../github/events/event.ts";
import {
  forEachPull,
  mayBeCandidate,
  type Policy,
  pullsAt,
} from "../github/keep-green/candidates.ts";
import { inspect } from "../github/keep-green/inspect.ts";
import { respond } from "../github/keep-green/respond.ts";
import { runNameOfBranch } from "../github/run-name.ts";
import { runOfPull } from "../github/runs.ts";
import type { AppContext } from "./context.ts";
import { readFile } from "./files.ts";
import type { CiEnded, RefPushed } from "./payloads.ts";

// Before each look at what GitHub has worked out. In all, less than the time that a stop allows.
const WAITS_MS = [1000, 2000, 4000, 8000];

/** Rounds whose job is on its way. Each leg of a failing matrix sends its own events meanwhile. */
const dispatched = new LRUCache<string, true>({ max: 1000, ttl: 120_000 });

export async function onCiEnd(context: AppContext, payload: CiEnded): Promise<void> {
  const event = readRedCi(payload);
  const pulls = event ? await pullsAt(context.github, event) : [];
  if (pulls.length === 0) return;
  const policy = await policyOf(context);
  for (const { number } of pulls.filter((pull) => mayBeCandidate(pull, policy))) {
    await attendTo(context, number, policy, false);
  }
}

export async function onRefPush(context: AppContext, payload: RefPushed): Promise<void> {
  const { github, workflow } = context;
  if (readEvent("push", payload).kind === "dismissal") return;
  const open = await listOpenPulls(github, { base: workflow.branch });
  if (!open.some((pull) => runNameOfBranch(pull.head.ref))) return;
  const policy = await policyOf(context);
  if (!policy["keep-green"].includes("conflicts")) return;

  const pulls = await unless([400, 404, 422], settledPulls(context));
  // One job asks git about them all.
  if (!pulls) return dispatch(github, workflow, { kind: "base-moved" });
  const conflicting = pulls.filter(({ mergeable }) => mergeable === "CONFLICTING");
  await forEachPull(conflicting, ({ number }) => attendTo(context, number, policy, true));
}

/** Ralph's own pull requests, or undefined if GitHub cannot say in time which of them conflict. */
async function settledPulls({ github, workflow }: AppContext): Promise<Mergeability[] | undefined> {
  for (const ms of WAITS_MS) {
    await sleep(ms);
    const all = await mergeabilityInto(github, workflow.branch);
    const own = all.filter((pull) => !pull.isCrossRepository && runNameOfBranch(pull.headRefName));
    if (own.every(({ mergeable }) => mergeable !== "UNKNOWN")) return own;
  }
  return undefined;
}

async function attendTo(
  context: AppContext,
  number: number,
  policy: Policy,
  isInConflict: boolean,
): Promise<void> {
  const run = await runOfPull(context, number);
  const { pull, state } = run;
  const round = [pull.node_id, pull.head.sha, state?.round].join();
  if (dispatched.has(round)) return;

  const hasConflict = async (): Promise<boolean> => isInConflict || pull.mergeable === false;
  const need = await inspect(context, run, { policy, hasConflict });
  if (dispatched.has(round)) return;
  if (need.kind === "work") dispatched.set(round, true);
  await respond(context, number, need).catch((error) => {
    dispatched.delete(round);
    throw error;
  });
}

async function policyOf({ github, workflow }: AppContext): Promise<Policy> {
  return readConfig((await unless([404], readFile(github, workflow.branch, CONFIG_PATH))) ?? "");
}
