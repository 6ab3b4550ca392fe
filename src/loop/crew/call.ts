// One attempt: a fresh agent in a throwaway checkout, written down before it starts.
import pRetry from "p-retry";
import type { Call, Reply } from "../../agents/agent.ts";
import { RalphError } from "../../contract/errors.ts";
import type { Skill } from "../../contract/skill.ts";
import { type Attempt, attemptsBy, folderOf, type Role } from "../../contract/state.ts";
import { oneLine, tail } from "../../contract/text.ts";
import type { Change } from "../../git/trees.ts";
import type { Checkout, View } from "../../verify/workspace/workspaces.ts";
import type { Run } from "../run.ts";

const TRANSIENT_RETRIES = 5;
const MAX_STORED_LENGTH = 200_000;
const WRITERS: Role[] = ["tester", "worker", "merger"];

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

export interface Turn {
  attempt: Attempt;
  /** The final message. Empty if Ralph ended the agent, and then `killed` says why. */
  text: string;
  killed?: string;
  /** Always none for a role that may not write. */
  changes: Change[];
}

export async function callAgent(run: Run, assignment: Assignment): Promise<Turn> {
  const { journal, secrets } = run;
  const { role, view } = assignment;
  journal.signal.throwIfAborted();
  await run.agent.prepare();
  const timeoutMs = run.budget.allowance(role);
  const prompt = secrets.redact(assignment.prompt);
  const attempt = reserve(run, assignment, prompt);

  const { reply, changes } = await run.workspaces.use(view, async (lay) => {
    const [checkout] = await Promise.all([
      lay(role === "planner" || role === "judge" ? "bare" : "agent"),
      // Caught, so that a fault does not free the slot while it is still being laid.
      journal.save(`Start ${nameOf(attempt)}`).catch((error) => journal.abort(error)),
    ]);
    journal.signal.throwIfAborted();
    const reply = await persist(run, checkout, {
      prompt,
      env: { RALPH_ROLE: role, RALPH_TASK: attempt.task, RALPH_ATTEMPT: String(attempt.number) },
      model: run.config.models[role],
      readOnly: !WRITERS.includes(role),
      skills: assignment.skills ?? [],
      timeoutMs,
      purse: run.budget.purseFor(attempt),
    });
    return { reply, changes: WRITERS.includes(role) ? await checkout.changes() : [] };
  });
  attempt.ms = Date.now() - Date.parse(attempt.startedAt);

  if (reply.kind === "answered" && !journal.signal.aborted) {
    const text = secrets.redact(reply.text);
    store(run, attempt, "answer.md", text);
    return { attempt, text, changes };
  }
  if (reply.kind === "killed" && !journal.signal.aborted) {
    attempt.timedOut = reply.reason.startsWith("timed out");
    return { attempt, text: "", killed: reply.reason, changes };
  }
  await assignment.rescue?.(changes);
  throw journal.signal.reason ?? faultOf(run, attempt, reply);
}

/** Writes down how an attempt ended. `feedback` is all that the next one is told. */
export function settle(
  run: Run,
  attempt: Attempt,
  outcome: { result: "passed" | "failed" | "blocked"; summary: string; feedback?: string },
): void {
  attempt.result = outcome.result;
  attempt.summary = oneLine(outcome.summary, 600);
  attempt.ms = Date.now() - Date.parse(attempt.startedAt);
  if (outcome.feedback) store(run, attempt, "feedback.md", outcome.feedback);
  if (outcome.result !== "passed") run.journal.say(`${nameOf(attempt)}: ${attempt.summary}`);
}

export function store(run: Run, attempt: Attempt, file: string, text: string): void {
  run.journal.store.stage(
    `${folderOf(attempt)}/${file}`,
    tail(run.secrets.redact(text), MAX_STORED_LENGTH),
  );
}

export async function stored(run: Run, attempt: Attempt, file: string): Promise<string> {
  return (await run.journal.store.read(`${folderOf(attempt)}/${file}`))?.toString() ?? "";
}

function reserve(run: Run, { role, task }: Assignment, prompt: string): Attempt {
  const { state } = run;
  const attempt: Attempt = {
    role,
    task,
    number: attemptsBy(state, role, task).length + 1,
    round: state.round,
    startedAt: new Date().toISOString(),
    ms: 0,
    usd: 0,
    result: "running",
    summary: "",
  };
  state.attempts.push(attempt);
  store(run, attempt, "prompt.md", prompt);
  run.journal.say(`${nameOf(attempt)} starts`);
  return attempt;
}

/** Waits out passing faults, on a counter of their own. */
async function persist(run: Run, checkout: Checkout, call: Call): Promise<Reply> {
  const { journal } = run;
  let reply: Reply | undefined;
  async function tryOnce(): Promise<void> {
    reply = await run.agent.call(call, checkout);
    if (reply.kind !== "transient") return;
    journal.say(`A passing fault, which costs no attempt: ${reply.reason}`);
    throw new Error(reply.reason);
  }
  const shouldRetry = (): boolean => reply?.kind === "transient";
  const options = { retries: TRANSIENT_RETRIES, minTimeout: 500, randomize: true, shouldRetry };
  await pRetry(tryOnce, { ...options, signal: journal.signal }).catch((error) => {
    if (!reply) throw error;
  });
  return reply as Reply;
}

function faultOf(run: Run, attempt: Attempt, reply: Reply): Error {
  if (reply.kind !== "transient" && reply.kind !== "failed") return run.budget.outOfMoney();
  attempt.summary = oneLine(run.secrets.redact(reply.reason), 600);
  if (reply.kind === "failed") return new RalphError(reply.reason);
  attempt.result = "unspent";
  return new RalphError(
    `The agent could not be reached in ${TRANSIENT_RETRIES + 1} tries. ${reply.reason}\nRetry later.`,
  );
}

function nameOf({ task, role, number }: Attempt): string {
  return `${task ? `${task}: ` : ""}${role} ${number}`;
}
