// One attempt: a fresh agent in a throwaway checkout, written down before it starts.
import pRetry from "p-retry";
import type { Call, Reply } from "../../agents/agent.ts";
import { RalphError } from "../../contract/errors.ts";
import type { Skill } from "../../contract/skill.ts";
import type { Attempt, Role } from "../../contract/state.ts";
import type { Change } from "../../git/trees.ts";
import type { Checkout, Edits, View } from "../../verify/workspace/workspaces.ts";
import type { Run } from "../run.ts";
import { nameOf, reserve, store, summarize } from "./attempts.ts";

const TRANSIENT_RETRIES = 5;

export const WRITERS: Role[] = ["tester", "worker", "merger"];

export interface Assignment {
  role: Role;
  /** Empty when no task applies. */
  task: string;
  prompt: string;
  view: View;
  skills?: Skill[];
  /** Gets the changes so far, if the run ends while the agent works. */
  rescue?(changes: Change[]): Promise<unknown>;
}

/** A role that may not write has no edits. */
export interface Turn extends Edits {
  attempt: Attempt;
  /** The final message. Empty if Ralph ended the agent, and then `killed` says why. */
  text: string;
  killed?: string;
}

/** A reply, or what ended the run before there was one. */
type Outcome = Reply | { kind: "halted"; error: unknown };

class PassingFault extends Error {}

export async function callAgent(run: Run, assignment: Assignment): Promise<Turn> {
  const { journal, secrets } = run;
  journal.signal.throwIfAborted();
  await run.agent.prepare();

  const timeoutMs = run.budget.allowance(assignment.role);
  const attempt = reserve(run, assignment.role, assignment.task);
  const call = callFor(run, assignment, attempt, timeoutMs);
  attempt.model = run.agent.modelFor(call.model);
  store(run, attempt, "prompt.md", call.prompt);

  const { outcome, edits } = await inCheckout(run, assignment.view, attempt, call);
  attempt.ms = Date.now() - Date.parse(attempt.startedAt);

  if (outcome.kind === "answered" && !journal.signal.aborted) {
    const text = secrets.redact(outcome.text);
    store(run, attempt, "answer.md", text);
    return { attempt, text, ...edits };
  }
  if (outcome.kind === "killed" && !journal.signal.aborted) {
    attempt.timedOut = outcome.reason.startsWith("timed out");
    return { attempt, text: "", killed: outcome.reason, ...edits };
  }

  await assignment.rescue?.(edits.changes);
  throw journal.signal.reason ?? faultOf(run, attempt, outcome);
}

function callFor(run: Run, assignment: Assignment, attempt: Attempt, timeoutMs: number): Call {
  const { role, task, number } = attempt;
  return {
    prompt: run.secrets.redact(assignment.prompt),
    env: { RALPH_ROLE: role, RALPH_TASK: task, RALPH_ATTEMPT: String(number) },
    model: run.config.models[role],
    readOnly: !WRITERS.includes(role),
    skills: assignment.skills ?? [],
    timeoutMs,
    budget: run.budget.forAttempt(attempt),
  };
}

function inCheckout(
  run: Run,
  view: View,
  attempt: Attempt,
  call: Call,
): Promise<{ outcome: Outcome; edits: Edits }> {
  const { journal } = run;
  const { role } = attempt;

  return run.workspaces.use(view, async (checkOut) => {
    const saved = journal.save(`Start ${nameOf(attempt)}`).catch((error) => journal.abort(error));
    const checkout = await checkOut(role === "planner" || role === "judge" ? "reader" : "agent");
    // A judge only finishes an attempt that is written down already, so it waits for no push.
    if (role !== "judge") await saved;
    journal.signal.throwIfAborted();

    const outcome = await persist(run, role, checkout, call);
    return {
      outcome,
      edits: call.readOnly ? { changes: [], ignored: [] } : await checkout.edits(),
    };
  });
}

/** Waits out passing faults, on a counter of their own. It never throws, so no edit is lost. */
function persist(run: Run, role: Role, checkout: Checkout, call: Call): Promise<Outcome> {
  async function tryOnce(number: number): Promise<Outcome> {
    const timeoutMs = number === 1 ? call.timeoutMs : run.budget.allowance(role);
    const reply = await run.agent.call({ ...call, timeoutMs }, checkout);
    if (reply.kind !== "transient" || number > TRANSIENT_RETRIES) return reply;

    run.journal.say(`A passing fault, which costs no attempt: ${reply.reason}`);
    throw new PassingFault();
  }

  return pRetry(tryOnce, {
    retries: TRANSIENT_RETRIES,
    minTimeout: 500,
    randomize: true,
    signal: run.journal.signal,
    shouldRetry: ({ error }) => error instanceof PassingFault,
  }).catch((error) => ({ kind: "halted", error }));
}

function faultOf(run: Run, attempt: Attempt, outcome: Outcome): unknown {
  if (outcome.kind === "halted") return outcome.error;
  if (!("reason" in outcome)) return run.budget.outOfMoney();

  summarize(run, attempt, outcome.reason);
  if (outcome.kind !== "transient") return new RalphError(outcome.reason);

  attempt.result = "unspent";
  const tries = TRANSIENT_RETRIES + 1;
  return new RalphError(
    `The agent could not be reached in ${tries} tries. ${outcome.reason}\nRetry later.`,
  );
}
