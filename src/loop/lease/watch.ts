// Watches for what can interrupt a run: people's commands, a cancelled job, and the time limit.
import { RalphError } from "../../contract/errors.ts";
import { Halt, paused } from "../halt.ts";
import type { Command, Job } from "../host.ts";
import type { Journal } from "../journal.ts";
import { isHandled, obey, redacted } from "./commands.ts";

const POLL_MS = 15_000;
const MAX_HANDOVERS = 5;

export interface Watch extends Disposable {
  /** Reads new commands now. This also happens on a timer. */
  poll(): Promise<void>;
  /** Set when a command has changed the state, so the loop must look at it again. */
  hasNews: boolean;
}

export function watch(job: Job, journal: Journal): Watch {
  const { state } = journal;
  const { handOverAt } = job.host;
  let isOpen = true;

  async function poll(): Promise<void> {
    // What a failed poll missed, the next one finds.
    for (const command of await newCommands(job, journal).catch(() => [])) {
      if (!isOpen || journal.signal.aborted || isHandled(state, command)) continue;
      const refusal = obey(state, command);
      journal.say(`${refusal ? "Refused" : "Took in"} a command: ${command.kind}`);
      journal.saveSoon("Take in a command");
      if (refusal) await job.host.refuse(command, refusal);
      else if (command.kind === "stop") journal.abort(paused(command.reason));
      else watching.hasNews = true;
    }
  }

  function cancel(): void {
    const { reason } = job.signal;
    journal.abort(reason instanceof RalphError ? reason : paused("The job was cancelled."));
  }

  const poller = setInterval(poll, POLL_MS);
  const timer = handOverAt && setTimeout(handOver, Math.max(0, handOverAt - Date.now()), journal);
  job.signal.addEventListener("abort", cancel);
  if (job.signal.aborted) cancel();

  const watching: Watch = {
    poll,
    hasNews: false,
    [Symbol.dispose](): void {
      isOpen = false;
      clearInterval(poller);
      clearTimeout(timer);
      job.signal.removeEventListener("abort", cancel);
    },
  };
  return watching;
}

export async function newCommands(job: Job, { state }: Journal): Promise<Command[]> {
  const commands = await job.host.commands(state);
  return commands
    .filter((command) => !isHandled(state, command))
    .map((command) => redacted(job, command));
}

function handOver(journal: Journal): void {
  const reason = "The job came close to its time limit";
  if (journal.state.handovers >= MAX_HANDOVERS) {
    journal.abort(
      paused(`${reason}, after the run had moved to a new job ${MAX_HANDOVERS} times.`),
    );
  } else {
    journal.state.handovers += 1;
    journal.abort(new Halt(`${reason}.`, { outcome: "paused", awaits: "next-job" }));
  }
}
