// One attempt: a fresh agent in a throwaway checkout, written down before it starts.
import type { Agent, Call, Reply } from "../../agents/agent.ts";
import type { Attempt, Role } from "../../contract/attempt.ts";
import { RalphError } from "../../contract/errors.ts";
import type { Skill } from "../../contract/skill.ts";
import { attemptsBy } from "../../contract/state.ts";
import type { Change } from "../../git/trees.ts";
import { imagesSection } from "../../roles/prompt.ts";
import type { Project } from "../../verify/project.ts";
import type { Checkout, Edits, View } from "../../verify/workspace/workspaces.ts";
import type { Budget } from "../budget.ts";
import type { Journal } from "../journal.ts";
import { WRITERS } from "../machine/progress.ts";
import { nameOf, reserve, store, summarize } from "./attempts.ts";
import { Conversations } from "./conversations.ts";
import { placeImages } from "./images.ts";
import { modelFor } from "./models.ts";
import { outlast } from "./outage.ts";

/** A share of the agent's time, so that a slow local model needs only that one setting. */
const SILENT_SHARE = 1 / 4;

export interface Assignment {
  role: Role;
  /** Empty when no task applies. */
  task: string;
  prompt: string;
  view: View;
  skills?: Skill[];
  /** For a role that otherwise only reads. */
  mayWrite?: boolean;
  /** Gets the changes so far, if the run ends while the agent works. */
  rescue?(changes: Change[]): Promise<unknown>;
}

/** A role that may not write has no edits. */
export interface Turn extends Edits {
  attempt: Attempt;
  /** The final message. Empty if Ralph or the provider ended the agent, and then `killed` says why. */
  text: string;
  killed?: string;
}

/** A reply, or what ended the run before there was one. */
type Outcome = Reply | { kind: "halted"; error: unknown; wasWaiting: boolean };

export class Agents {
  readonly agent: Agent;
  readonly budget: Budget;
  readonly journal: Journal;
  private readonly project: Pick<Project, "config" | "workspaces">;
  private readonly conversations: Conversations;

  constructor(agent: Agent, budget: Budget, journal: Journal, project: Agents["project"]) {
    this.agent = agent;
    this.budget = budget;
    this.journal = journal;
    this.project = project;
    this.conversations = new Conversations(project.config, journal.state);
  }

  async call(assignment: Assignment): Promise<Turn> {
    const { journal, budget } = this;
    const { config } = this.project;
    const { role, task, view, skills = [] } = assignment;
    journal.signal.throwIfAborted();
    await this.agent.prepare();

    const timeoutMs = budget.allowance(role);
    const model = modelFor(config.models[role], attemptsBy(journal.state, role, task));
    const attempt = reserve(journal, role, task);
    const call: Call = {
      prompt: journal.secrets.redact(assignment.prompt),
      env: { RALPH_ROLE: role, RALPH_TASK: task, RALPH_ATTEMPT: String(attempt.number) },
      model,
      readOnly: !(assignment.mayWrite ?? WRITERS.includes(role)),
      skills,
      timeoutMs,
      silenceMs: config.budget["agent-timeout"] * SILENT_SHARE,
      budget: budget.forAttempt(attempt),
      prices: config.prices,
      conversation: this.conversations.of(role, task),
      onActivity: (text) => journal.say(`${nameOf(attempt)}: ${text}`),
    };
    attempt.model = this.agent.modelFor(call.model);
    store(journal, attempt, "prompt.md", call.prompt);

    const { outcome, edits } = await this.inCheckout(view, attempt, call);
    attempt.ms = Date.now() - Date.parse(attempt.startedAt);

    if (outcome.kind === "answered" && !journal.signal.aborted) {
      const text = journal.secrets.redact(outcome.text);
      store(journal, attempt, "answer.md", text);
      return { attempt, text, ...edits };
    }
    if (outcome.kind === "killed" && !journal.signal.aborted) {
      attempt.timedOut = outcome.reason.startsWith("timed out");
      return { attempt, text: "", killed: outcome.reason, ...edits };
    }
    if (outcome.kind === "refused" && !journal.signal.aborted && this.isFirstRefusal(attempt)) {
      attempt.refused = true;
      journal.warn(`${nameOf(attempt)} was cut short. ${outcome.reason}`);
      return { attempt, text: "", killed: "was refused by the model provider", ...edits };
    }

    // If it left edits, they may yet land, and must have an attempt to their name.
    const wasWaiting = outcome.kind === "halted" && outcome.wasWaiting;
    if (wasWaiting && edits.changes.length === 0) attempt.result = "unspent";
    await assignment.rescue?.(edits.changes);
    throw journal.signal.reason ?? this.errorOf(attempt, outcome);
  }

  private inCheckout(
    view: View,
    attempt: Attempt,
    call: Call,
  ): Promise<{ outcome: Outcome; edits: Edits }> {
    const { journal } = this;
    const { role } = attempt;

    return this.project.workspaces.use(view, async (checkOut) => {
      const saved = journal.save(`Start ${nameOf(attempt)}`).catch((error) => journal.abort(error));
      const onlyReads = call.readOnly && (role === "planner" || role === "judge");
      const checkout = await checkOut(onlyReads ? "reader" : "agent");
      // A judge only finishes an attempt that is written down already, so it waits for no push.
      if (role !== "judge") await saved;
      journal.signal.throwIfAborted();

      const prompt = await this.withImages(call.prompt, attempt, checkout);
      const outcome = await this.persist(attempt, checkout, { ...call, prompt });
      const edits = call.readOnly ? { changes: [], ignored: [] } : await checkout.edits();
      return { outcome, edits };
    });
  }

  /** They come last, since their paths can depend on the checkout. */
  private async withImages(prompt: string, attempt: Attempt, checkout: Checkout): Promise<string> {
    // The setup agent sees nothing of the issue, so that no issue can choose its own checks.
    if (attempt.role === "setup") return prompt;
    const images = await placeImages(this.journal, checkout);
    if (images.length === 0) return prompt;

    const whole = `${prompt}\n${imagesSection(images)}\n`;
    store(this.journal, attempt, "prompt.md", whole);
    return whole;
  }

  /** It never throws, so no edit is lost. */
  private persist(attempt: Attempt, checkout: Checkout, call: Call): Promise<Outcome> {
    const { journal, budget } = this;
    let isWaiting = false;

    const tryOnce = async (): Promise<Reply> => {
      const timeoutMs = isWaiting ? budget.allowance(attempt.role) : call.timeoutMs;
      // With little time left, a stall would otherwise look like an agent that ran out of it.
      const silenceMs = isWaiting ? Math.min(call.silenceMs, timeoutMs / 2) : call.silenceMs;
      isWaiting = false;
      const reply = await this.agent.call({ ...call, timeoutMs, silenceMs }, checkout);
      isWaiting = reply.kind === "transient";
      return reply;
    };

    return outlast(tryOnce, { journal, budget }).catch((error) => ({
      kind: "halted",
      error,
      wasWaiting: isWaiting,
    }));
  }

  /** One refusal may be down to that conversation. The same in a fresh one is not. */
  private isFirstRefusal(attempt: Attempt): boolean {
    const [before] = attemptsBy(this.journal.state, attempt.role, attempt.task).slice(-2, -1);
    return !(before?.refused && before.round === attempt.round);
  }

  private errorOf(attempt: Attempt, outcome: Outcome): unknown {
    if (outcome.kind === "halted") return outcome.error;
    if (!("reason" in outcome)) return this.budget.outOfMoney();

    summarize(this.journal, attempt, outcome.reason);
    if (outcome.kind !== "refused") return new RalphError(outcome.reason);
    const twice = `It refused two conversations of the ${attempt.role} in a row.`;
    return new RalphError(`${outcome.reason}\n${twice} ${outcome.ifItLasts ?? ""}`.trim());
  }
}
