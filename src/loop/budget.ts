import { UsageTally } from "../agents/usage.ts";
import type { Attempt, Role } from "../contract/attempt.ts";
import type { Config } from "../contract/config.ts";
import { dollars, duration } from "../contract/text.ts";
import type { AttemptBudget } from "../sandbox/gateway.ts";
import type { Charge } from "../sandbox/relay.ts";
import { Halt } from "./halt.ts";
import type { Journal } from "./journal.ts";

/** The share of the cap that may be spent ahead of the stored state. */
const UNSAVED_SHARE = 0.01;

export class Budget {
  private readonly journal: Journal;
  private readonly limits: Config["budget"];

  constructor(journal: Journal, limits: Config["budget"]) {
    this.journal = journal;
    this.limits = limits;
  }

  get usd(): number {
    return this.journal.state.usdCap ?? this.limits.usd;
  }

  get attempts(): number {
    return this.journal.state.brainstorm?.attempts ?? this.limits.attempts;
  }

  /** How long an agent may take. Throws when none may start. */
  allowance(role: Role): number {
    if (this.isSpent()) throw this.outOfMoney();
    // A judge starts nothing new: it finishes work that has passed its checks.
    if (role === "judge") return this.limits["agent-timeout"];
    const left = this.timeLeft();
    if (left <= 0) throw new Halt(`The time budget of ${duration(this.limits.time)} is spent.`);
    return Math.min(left, this.limits["agent-timeout"]);
  }

  timeLeft(): number {
    this.journal.tick();
    return this.limits.time - this.journal.state.spent.msThisRound;
  }

  outOfMoney(): Halt {
    const spent = dollars(this.journal.state.spent.usd);
    return new Halt(`The budget of ${dollars(this.usd)} is spent (${spent}).`);
  }

  forAttempt(attempt: Attempt): AttemptBudget {
    const { journal } = this;
    const tally = new UsageTally();
    let unsaved = 0;
    return {
      isSpent: () => this.isSpent(),
      charge: async (charge) => {
        tally.add(charge);
        attempt.tokens = tally.tokens;
        attempt.model = tally.mainModel ?? attempt.model;
        attempt.usd += charge.usd;
        unsaved += charge.usd;
        this.spend(charge);
        if (unsaved < this.usd * UNSAVED_SHARE) return journal.saveSoon("Record spending");
        unsaved = 0;
        // Money that cannot be written down must not be spent.
        await journal.save("Record spending").catch((error) => journal.abort(error));
      },
    };
  }

  spend({ usd, unpriced: model }: Charge): void {
    const { spent, unpriced } = this.journal.state;
    spent.usd += usd;
    if (model && !unpriced.includes(model)) unpriced.push(model);
  }

  isSpent(): boolean {
    return this.journal.state.spent.usd >= this.usd;
  }
}
