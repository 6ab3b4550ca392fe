import type { Agent } from "../../agents/agent.ts";
import type { Config } from "../../contract/config.ts";
import { RalphError } from "../../contract/errors.ts";
import { isClosed } from "../../contract/task-state.ts";
import type { Budget } from "../budget.ts";
import type { Journal } from "../journal.ts";

/** Setup can take many minutes, so a key that will not work is found out first. */
export async function requireCredential(
  agent: Agent,
  { models, prices }: Config,
  { journal, budget }: { journal: Journal; budget: Budget },
): Promise<void> {
  const { tasks } = journal.state;
  // A run that is only checked again, or published, needs no model.
  const isFinished = tasks.length > 0 && tasks.every(isClosed);
  if (!agent.providerOf || isFinished || budget.isSpent()) return;

  const provider = agent.providerOf(models.worker?.[0], prices);
  const { fault, charge } = (await provider.tryCredential?.(journal.signal)) ?? {};
  if (charge) budget.spend(charge);
  // An outage may be over by the time that an agent starts.
  if (fault?.kind === "failed") throw new RalphError(fault.reason);
}
