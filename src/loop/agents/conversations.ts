// Which calls share a conversation under `context: continued`.
import type { Conversation } from "../../agents/agent.ts";
import type { Role } from "../../contract/attempt.ts";
import type { Config } from "../../contract/config.ts";
import type { State } from "../../contract/state.ts";

export class Conversations {
  private readonly isContinued: boolean;
  private readonly state: Pick<State, "round" | "tasks">;
  private readonly byTask = new Map<string, { terms: string; conversation: Conversation }>();

  constructor({ context }: Pick<Config, "context">, state: Conversations["state"]) {
    this.isContinued = context === "continued";
    this.state = state;
  }

  /** Only a task's own workers share one. Every other role must read the work cold. */
  of(role: Role, task: string): Conversation | undefined {
    if (!this.isContinued || role !== "worker") return undefined;

    // A worker may have read a test that the tester has held back since.
    const heldBack = this.state.tasks.find(({ id }) => id === task)?.proof?.heldBack;
    const terms = JSON.stringify([this.state.round, heldBack?.files]);
    const known = this.byTask.get(task);
    if (known?.terms === terms) return known.conversation;

    const conversation = {};
    this.byTask.set(task, { terms, conversation });
    return conversation;
  }
}
