// One job, from taking the lease to releasing it. Whatever happens, the run ends with a reason.
import { messageOf } from "../contract/errors.ts";
import type { Ending } from "../contract/state.ts";
import { LeaseLost } from "../git/run-store.ts";
import { keepImages } from "./agents/images.ts";
import { control } from "./controller.ts";
import { endingAfter } from "./ending.ts";
import { paused, WorkflowsDiffer } from "./halt.ts";
import type { Command, Conclusion, Job } from "./host.ts";
import { Journal } from "./journal.ts";
import { claim, closeAttempts } from "./lease/claim.ts";
import { redacted } from "./lease/commands.ts";
import { newCommands, watch } from "./lease/watch.ts";
import { type Open, prepareServices } from "./services.ts";
import { recordTerms } from "./terms.ts";
import { hasBaseMoved, update } from "./update/update.ts";

export async function runJob(job: Job): Promise<Conclusion> {
  const commands = [redacted(job, job.request.command)];
  const passedOver: Command[] = [];
  let conclusion: Conclusion | undefined;
  for (let command = commands.shift(); command; command = commands.shift()) {
    const claimed = await claim(job, command, passedOver);
    if (!(claimed instanceof Journal)) {
      conclusion ??= claimed;
      passedOver.push(command);
      continue;
    }
    try {
      conclusion = await runWithLease(job, claimed, command);
    } catch (error) {
      if (!(error instanceof LeaseLost)) throw error;
      return { outcome: "ignored", reason: "Another controller has taken over the run." };
    }
    if (job.signal.aborted) break;
    // Poll once more after releasing the lease. A command from before that is picked up here, and a
    // later one finds the run free, so none is lost.
    commands.splice(0, commands.length, ...(await newCommands(job, claimed).catch(() => [])));
  }
  return conclusion as Conclusion;
}

async function runWithLease(job: Job, journal: Journal, command: Command): Promise<Conclusion> {
  const { state } = journal;
  if (command.kind === "stop") journal.abort(paused(command.reason));
  let ending = await work(job, journal);
  closeAttempts(state);

  async function publish(): Promise<void> {
    ending = { ...ending, reason: job.secrets.redact(ending.reason) };
    state.ending = ending;
    await journal.save(`End as ${ending.outcome}`);
    await job.host.publish(state);
  }
  try {
    await publish();
  } catch (error) {
    if (error instanceof LeaseLost) throw error;
    ending = { outcome: "error", reason: messageOf(error) };
    await publish().catch((again) => journal.say(`Cannot publish: ${messageOf(again)}`));
  }

  state.lease = undefined;
  await journal.save("Let go of the lease");
  return { outcome: ending.outcome, reason: ending.reason, state };
}

async function work(job: Job, journal: Journal): Promise<Ending> {
  const { state, signal } = journal;
  const endingOf = (error: unknown): Ending => endingAfter(signal.reason ?? error, state);
  using watching = watch(job, journal);
  try {
    // The job may have waited long for a runner, and someone may have stopped the run meanwhile.
    await watching.poll();
    await job.host.begin(state);
    signal.throwIfAborted();
    const open = await prepareServices(job, journal);
    for (;;) {
      watching.hasNews = false;
      await keepImages(journal, job.host.attachmentsOf?.(state));
      const ending = await controlOnBase(job, journal, open).catch(endingOf);
      if (signal.aborted || !watching.hasNews) return ending;
    }
  } catch (error) {
    return endingOf(error);
  }
}

/** Moves to the newest base first, if that is asked for, or once GitHub takes no push without. */
async function controlOnBase(job: Job, journal: Journal, open: Open): Promise<Ending> {
  const { state } = journal;
  await update(job, journal, open);
  const services = await open(state.base.commit);
  await recordTerms(state, services.project, services.agents);
  try {
    return await control(services, job.clone.remote);
  } catch (error) {
    if (!(error instanceof WorkflowsDiffer) || !(await hasBaseMoved(job, state))) throw error;
    journal.say("GitHub refused the push, since a workflow has changed on the base meanwhile");
    state.updating = true;
  } finally {
    await services.knowledge.share();
  }
  return controlOnBase(job, journal, open);
}
