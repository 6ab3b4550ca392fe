// Decides what a pull request needs: a round of work, a comment, or nothing. The App and the jobs
// share it, and it writes nothing.
import type { Feedback, State } from "../../contract/state.ts";
import { hasSucceeded } from "../../contract/state.ts";
import type { Trouble } from "../../contract/trouble.ts";
import { objectionToUnasked, unaskedRound } from "../../contract/unasked.ts";
import type { Unfixed } from "../../report/keep-green.ts";
import { listComments } from "../api/comments.ts";
import { isOwned } from "../api/jobs.ts";
import type { GitHubContext } from "../context.ts";
import { readCommand } from "../events/command.ts";
import { type Dismissal, dismiss } from "../events/event.ts";
import { isCalledOff } from "../job/stops.ts";
import { botOf, causesFor, type Policy, type PullRun } from "./candidates.ts";
import { diagnose } from "./ci.ts";

export interface Work {
  kind: "work";
  trouble: Trouble;
  feedback?: Feedback[];
}

export type Need = Work | Unfixed | Dismissal;

export interface Inspection {
  policy: Policy;
  hasConflict(): Promise<boolean>;
}

const ALL_WELL = dismiss("Ralph found nothing to fix.");

export async function inspect(
  context: GitHubContext,
  run: PullRun,
  { policy, hasConflict }: Inspection,
): Promise<Need> {
  const causes = causesFor(context, run, policy);
  if (causes.length === 0) return dismiss("Ralph does not work on this pull request unasked.");
  const { state, pull } = run;
  if (state && (await isOwned(context.github, state))) {
    return dismiss("Ralph is already working on this, and looks again when it is done.");
  }
  // The loop resumes a round whose job died, since it has seen that command before.
  const interrupted = state?.lease && !state.stopped && unaskedRound(state);
  if (interrupted && !(await isStopped(context, run))) {
    return { kind: "work", trouble: interrupted };
  }

  // A conflict comes first: GitHub runs no CI for a pull request that has one.
  const isInConflict = causes.includes("conflicts") && (await hasConflict());
  if (!isInConflict && !causes.includes("ci")) return ALL_WELL;
  const trouble: Trouble = { cause: isInConflict ? "conflicts" : "ci", head: pull.head.sha };

  const bot = run.guest ? botOf(pull, policy) : undefined;
  const objection = state && objectionToUnasked({ ...state, bot }, trouble);
  if (objection && !objection.isLimit) return dismiss(objection.reason);

  const need: Need = isInConflict
    ? { kind: "work", trouble }
    : await needOfCi(context, run, trouble);
  if (need.kind === "dismissal") return need;
  if (await isStopped(context, run)) return dismiss("A maintainer has stopped Ralph here.");
  if (!objection || need.kind !== "work") return need;
  return { kind: "limit", trouble, state, reason: objection.reason };
}

/** What people must be told of the last round, if nobody asked for it and it did not help. */
export function shortfallOf(state: State): Unfixed | undefined {
  const { ending, stopped, head } = state;
  const trouble = unaskedRound(state);
  if (!trouble || !ending || stopped || ending.awaits === "next-job") return undefined;
  if (!hasSucceeded(state)) return { kind: "failed", trouble, state, ending };
  return head === trouble.head ? { kind: "unchanged", trouble, state, ending } : undefined;
}

async function needOfCi(
  { github }: GitHubContext,
  { pull, state, guest }: PullRun,
  trouble: Trouble,
): Promise<Need> {
  // CI tests either the branch, which holds an older base, or its merge with the newest.
  const older = state && !guest ? state.base.commit : pull.base.sha;
  const bases = [older, `heads/${pull.base.ref}`];
  const { feedback, ...notOurs } = await diagnose(github, trouble.head, bases);

  if (feedback.length > 0) {
    const isNew = feedback.some(({ id }) => !state?.feedback.some((known) => known.id === id));
    if (isNew) return { kind: "work", trouble, feedback };
    return dismiss("Ralph has read these failures already.");
  }
  const isRed = notOurs.onBase.length + notOurs.infrastructure.length > 0;
  return isRed ? { kind: "not-ours", trouble, ...notOurs } : ALL_WELL;
}

/** The stops that no state records. A bot's pull request has no state before its first round. */
async function isStopped(
  { github, isWriter }: GitHubContext,
  { state, pull }: PullRun,
): Promise<boolean> {
  if (state) return isCalledOff(github, state);
  for (const { body = "", user } of await listComments(github, pull.number)) {
    if (readCommand(body)?.kind === "stop" && (await isWriter(user))) return true;
  }
  return false;
}
