// A job's part in keeping pull requests green. With git at hand, it finds conflicts for itself.
import { isExpected, messageOf } from "../../contract/errors.ts";
import { type Issue, pinIssue } from "../../contract/issue.ts";
import type { State } from "../../contract/state.ts";
import { count, head } from "../../contract/text.ts";
import { unaskedRound } from "../../contract/unasked.ts";
import { watchesForTrouble } from "../../contract/workflow.ts";
import { conflictsBetween } from "../../git/trees.ts";
import type { Command, Conclusion } from "../../loop/host.ts";
import { configAt } from "../../verify/config-file.ts";
import { HOW_TO_RESUME, jobEndId } from "../answers.ts";
import { replyOnce } from "../api/comments.ts";
import { optional } from "../api/errors.ts";
import { isOpen, listOpenPulls, type Pull } from "../api/pulls.ts";
import type { RedCi } from "../events/ci-event.ts";
import {
  botOf,
  causesFor,
  forEachPull,
  mayBeCandidate,
  type Policy,
  type PullRun,
  pullsAt,
} from "../keep-green/candidates.ts";
import { inspect, type Need, shortfallOf, type Work } from "../keep-green/inspect.ts";
import { respond } from "../keep-green/respond.ts";
import { runNameOfBranch } from "../run-name.ts";
import { runOfPull } from "../runs.ts";
import { now, precedes } from "../time.ts";
import { currentWorkflow, fetchBranch } from "./branches.ts";
import type { JobContext, JobOptions } from "./context.ts";
import { ignored, work } from "./work.ts";

const MAX_RELEASE_NOTES_LENGTH = 20_000;

export async function onRedCi(
  context: JobContext,
  options: JobOptions,
  event: RedCi,
): Promise<Conclusion> {
  // The first attempt may have moved the head before it died.
  const pulls =
    options.isRerun && event.branch
      ? await listOpenPulls(context.github, { head: event.branch })
      : await pullsAt(context.github, event);
  if (pulls.length === 0) return ignored("That commit is the head of no pull request from here.");
  const policy = await policyOf(context);
  const [first, second] = pulls.filter((pull) => mayBeCandidate(pull, policy));
  if (!first) return ignored("The pull request is neither Ralph's nor a listed bot's.");

  // The App gives this job no token, and a push with the job's own would not start CI again.
  if (!second && !context.hasApp) return keepGreen(context, options, first.number);
  const done: string[] = [];
  for (const { number } of pulls) done.push(await delegate(context, number, policy));
  return ignored(done.join(" "));
}

/**
 * Starts a job for each pull request that now conflicts. This one does no work itself, since a
 * push by Dependabot gives it no secrets.
 */
export async function onBaseMoved(context: JobContext): Promise<Conclusion> {
  const { github, clone, workflow, log } = context;
  const open = await listOpenPulls(github, { base: workflow.branch });
  const own = open.filter((pull) => runNameOfBranch(pull.head.ref));
  if (own.length === 0) return ignored("Ralph has no open pull request.");
  const base = await fetchBranch(context, workflow.branch);
  const policy = await configAt(clone.repo, base);
  if (!policy["keep-green"].includes("conflicts")) {
    return ignored('The config leaves "conflicts" out of "keep-green".');
  }

  const refOf = (pull: Pull): string => `refs/heads/${pull.head.ref}`;
  const tips = await clone.remote.fetch(own.map(refOf));
  const conflicting: number[] = [];
  for (const pull of own) {
    const tip = tips.get(refOf(pull));
    const conflicts = tip ? await conflictsBetween(clone.repo, tip, base) : [];
    if (conflicts.length > 0) conflicting.push(pull.number);
  }
  await forEachPull(conflicting, (number) => delegate(context, number, policy).then(log.info));
  return ignored(`In conflict: ${conflicting.length} of ${count(own.length, "pull request")}.`);
}

/** One round on one pull request, if it needs one. */
export async function keepGreen(
  context: JobContext,
  options: JobOptions,
  number: number,
): Promise<Conclusion> {
  // Taken first, so that the loop reads any stop that the inspection is too early for.
  const started = now();
  const policy = await policyOf(context);
  const run = await currentRun(context, number, policy);
  const need =
    (options.isRerun && leftByEarlierAttempt(run)) || (await needOf(context, run, policy));
  if (need.kind !== "work") return ignored(await respond(context, number, need));

  const { lastAsked = started } = run.state?.published ?? {};
  const cursor = { at: precedes(started, lastAsked) ? lastAsked : started };
  try {
    return await work(context, options, run, commandFor(run, need, policy), cursor);
  } catch (error) {
    // Nobody is waiting for this job, so nobody would look at its log.
    const notice = context.renderer.notice(`Ralph stopped. ${messageOf(error)} ${HOW_TO_RESUME}`);
    await optional(replyOnce(context.github, { number, id: jobEndId(context.owner) }, notice));
    throw error;
  }
}

/**
 * Follows every job that ran the loop. Jobs that were started by trouble meanwhile saw the lease
 * and left, so this one must look in their place.
 */
export async function afterWork(context: JobContext, state: State): Promise<void> {
  const { pull } = state.published;
  if (!pull) return;
  const shortfall = shortfallOf(state);
  if (shortfall) await respond(context, pull, shortfall);
  try {
    const current = { ...context, workflow: await currentWorkflow(context) };
    if (!unaskedRound(state) && !(await isWatched(current))) return;
    context.log.info(await delegate(current, pull, await policyOf(current)));
  } catch (error) {
    // The run's own result is published, and stands.
    if (!isExpected(error)) throw error;
    context.log.warn(`Ralph could not look for red CI or a conflict. ${messageOf(error)}`);
  }
}

async function isWatched(context: JobContext): Promise<boolean> {
  if (context.hasApp) return true;
  const { file, branch } = context.workflow;
  const trusted = await fetchBranch(context, branch);
  const text = await context.clone.repo.readText(trusted, `.github/workflows/${file}`);
  return watchesForTrouble(text ?? "");
}

async function policyOf(context: JobContext): Promise<Policy> {
  return configAt(context.clone.repo, await fetchBranch(context, context.workflow.branch));
}

async function delegate(context: JobContext, number: number, policy: Policy): Promise<string> {
  const run = await currentRun(context, number, policy);
  return respond(context, number, await needOf(context, run, policy));
}

/** The API may still show the head from before a push, so git is asked. */
async function currentRun(context: JobContext, number: number, policy: Policy): Promise<PullRun> {
  const run = await runOfPull(context, number);
  if (causesFor(context, run, policy).length === 0) return run;
  const { pull } = run;
  const sha = await fetchBranch(context, pull.head.ref);
  return { ...run, pull: { ...pull, head: { ...pull.head, sha } } };
}

function needOf(context: JobContext, run: PullRun, policy: Policy): Promise<Need> {
  const { head: tip, base } = run.pull;
  async function hasConflict(): Promise<boolean> {
    const newest = await fetchBranch(context, base.ref);
    return (await conflictsBetween(context.clone.repo, tip.sha, newest)).length > 0;
  }
  return inspect(context, run, { policy, hasConflict });
}

/** A round that was cancelled or met an error goes on. One that ended may still owe its comment. */
function leftByEarlierAttempt({ state, pull }: PullRun): Need | undefined {
  const shortfall = state && !state.lease && isOpen(pull) ? shortfallOf(state) : undefined;
  const outcome = state?.ending?.outcome;
  const wasCutShort = outcome === "paused" || outcome === "error";
  return shortfall && wasCutShort ? { kind: "work", trouble: shortfall.trouble } : shortfall;
}

function commandFor(run: PullRun, { trouble, feedback }: Work, policy: Policy): Command {
  const { cause, head: commit } = trouble;
  const id = `keep-green-${cause}-${commit}`;
  const command = { kind: "keep-green", id, cause, head: commit, feedback } as const;
  return run.guest ? { ...command, bot: botOf(run.pull, policy), issue: textOf(run) } : command;
}

/** The bot's description, unless the run has it already, or has text that a person approved. */
function textOf({ state, pull }: PullRun): Issue | undefined {
  if (state && (state.approvedAt || state.head === pull.head.sha)) return undefined;
  const issue = pinIssue(pull.title, pull.body);
  // Strangers write release notes. Quoted, a task list in them adds no task and no check.
  return { ...issue, body: head(issue.body, MAX_RELEASE_NOTES_LENGTH).replace(/^/gm, "> ") };
}
