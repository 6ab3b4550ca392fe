// Shows how a run ended: the pull request, the check run and the replies in review threads.
import { messageOf } from "../../contract/errors.ts";
import { type Ending, type State, tasksAnswering } from "../../contract/state.ts";
import { isClosed } from "../../contract/task-state.ts";
import { titleOf } from "../../report/explanation.ts";
import { RUNNING } from "../../report/status.ts";
import { headlineOf } from "../../report/verdict.ts";
import { ensureCheckRun } from "../api/check-run.ts";
import { isRefusal } from "../api/errors.ts";
import { isOpen, openPull, type Pull, updatePull } from "../api/pulls.ts";
import { replyInThreads } from "../api/thread-replies.ts";
import { pullOfRun } from "../runs.ts";
import { followRename } from "./branches.ts";
import type { JobContext } from "./context.ts";

const CHECK_SUMMARY_LIMIT = 65_000;

export async function publishWork(
  context: JobContext,
  state: State,
  ending: Ending,
): Promise<void> {
  // Even if someone has pushed a branch of the run's name, nobody asked for a pull request.
  if (state.reproducing) return;
  for (const step of [ensurePull, answerThreads, ensureCheck]) {
    try {
      await step(context, state, ending);
    } catch (error) {
      // Throwing makes the loop publish again, with an "error" ending. That time a failed step is
      // only logged, so that the other steps can still show the error.
      if (ending.outcome !== "error") throw error;
      context.log.warn(messageOf(error));
    }
  }
}

async function ensurePull(context: JobContext, state: State, ending: Ending): Promise<void> {
  const { github, renderer } = context;
  if (state.guest || !state.head) return;
  const draft = ending.outcome !== "accepted";
  const pull = await pullOfRun(github, state);
  if (pull) {
    state.published.pull = pull.number;
    renderer.links.isOver = !isOpen(pull);
    // A closed pull request is edited only if its body still says that Ralph is working.
    if (!isOpen(pull) && !pull.body?.startsWith(RUNNING)) return;
    const update = {
      body: renderer.report(state),
      draft: isOpen(pull) ? draft : Boolean(pull.draft),
    };
    await updatePull(github, pull, update);
  } else if (state.slices.length + state.adopted.length > 0) {
    const title = renderer.redacted(titleOf(state));
    const open = (): Promise<Pull> => {
      const ends = { head: state.branch, base: state.base.branch };
      return openPull(github, { ...ends, title, body: renderer.report(state), draft });
    };
    const opened = await open().catch(async (error) => {
      // The base may have been renamed while this job worked.
      if (isRefusal(error, 422) && (await followRename(context, state))) return open();
      throw error;
    });
    state.published.pull = opened.number;
  }
}

async function answerThreads({ github, renderer }: JobContext, state: State): Promise<void> {
  const { pull } = state.published;
  if (!pull) return;
  const replies = state.feedback
    .filter(({ kind, replied }) => kind === "thread" && !replied)
    .filter(({ id, declined }) => declined !== undefined || isSettled(state, id))
    .map((feedback) => ({ feedback, markdown: renderer.threadReply(state, feedback) }));
  await replyInThreads(github, pull, replies);
  // The reply about a failed task stays open to an update, since a retry may finish the task.
  for (const { feedback } of replies) {
    feedback.replied = tasksAnswering(state, feedback.id).every(isClosed);
  }
}

/** A thread gets one reply, so it waits while a task for it may still run. */
function isSettled(state: State, id: string): boolean {
  const { feedback, planned } = state;
  const wasPlanned = feedback.findIndex((each) => each.id === id) < (planned?.feedback ?? 0);
  const answering = tasksAnswering(state, id);
  return (
    wasPlanned && answering.every(({ status }) => status !== "pending" && status !== "blocked")
  );
}

async function ensureCheck(context: JobContext, state: State, { outcome }: Ending): Promise<void> {
  if (!state.head) return;
  try {
    await ensureCheckRun(context.github, state, {
      commit: state.head,
      outcome,
      title: headlineOf(state),
      summary: context.renderer.report(state, CHECK_SUMMARY_LIMIT),
      detailsUrl: context.renderer.links.jobUrl,
      hasButton: context.actsAsApp,
    });
  } catch (error) {
    // A personal token can write no check run. The report says the same, so the run stands.
    if (!isRefusal(error, 403, 404)) throw error;
    context.log.warn(`There is no check run. ${error.message}`);
  }
}
