// One bare call of the agent: the request, a checkout that is set up, and nothing to check it.
import type { Agent, Call, Reply } from "../../agents/agent.ts";
import { type Issue, textsOf } from "../../contract/issue.ts";
import type { Secrets } from "../../contract/secrets.ts";
import type { Ending } from "../../contract/state.ts";
import { oneLine } from "../../contract/text.ts";
import { withChanges } from "../../git/trees.ts";
import { instructionsIn } from "../../loop/agents/instructions.ts";
import { outlast } from "../../loop/agents/outage.ts";
import { Halt } from "../../loop/halt.ts";
import { section } from "../../roles/prompt.ts";
import type { Project } from "../../verify/project.ts";

const DUTIES = `Make this change in the repository that you are in. Nobody can answer questions. Do not commit.
If you cannot do it, leave the files as they are.`;

/** What a try at a commit came to, before it is judged. */
export interface Work extends Pick<Ending, "outcome" | "reason"> {
  attempts: number;
  /** What was handed over, or else each piece of work that was not. */
  trees: string[];
}

interface Parts {
  project: Project;
  agent: Agent;
  secrets: Secrets;
  signal: AbortSignal;
  say(line: string): void;
}

export async function callBare(parts: Parts, issue: Issue): Promise<Work> {
  const { project, agent, secrets, signal, say } = parts;
  const { repo, config, base, visible } = project;
  const deadline = Date.now() + config.budget.time;
  const timeLeft = (): number => deadline - Date.now();
  const tree = await repo.treeOf(base);
  const prompt = promptFor(issue, await instructionsIn(repo, await visible.tree(tree)));

  let usd = 0;
  const call: Omit<Call, "timeoutMs"> = {
    prompt: secrets.redact(prompt),
    env: { RALPH_ROLE: "worker", RALPH_TASK: "baseline", RALPH_ATTEMPT: "1" },
    model: config.models.worker?.[0],
    readOnly: false,
    skills: [],
    silenceMs: config.budget["agent-timeout"],
    budget: {
      isSpent: () => usd >= config.budget.usd,
      async charge(charge) {
        usd += charge.usd;
      },
    },
    prices: config.prices,
    onActivity: (text) => say(`baseline: ${text}`),
  };

  await agent.prepare();
  return project.workspaces.use({ tree, parent: base }, async (checkOut) => {
    const checkout = await checkOut("agent");
    const once = (): Promise<Reply> =>
      agent.call({ ...call, timeoutMs: Math.max(1, timeLeft()) }, checkout);
    const ending = await outlast(once, { journal: { say, signal }, budget: { timeLeft } }).then(
      endingOf,
      (error): Ending => {
        if (error instanceof Halt) return { outcome: "paused", reason: error.message };
        throw error;
      },
    );
    signal.throwIfAborted();

    const { changes } = await checkout.edits();
    const work = { attempts: 1, trees: [await withChanges(repo, tree, changes)] };
    const hasGivenUp = ending.outcome === "accepted" && changes.length === 0;
    return {
      ...work,
      ...(hasGivenUp ? { outcome: "failed", reason: "It changed nothing." } : ending),
    };
  });
}

function promptFor(issue: Issue, instructions: string): string {
  const textOf = (one: Issue): string => textsOf(one).join("\n\n").trim();
  const parts = [
    DUTIES,
    section("The change", "issue", textOf(issue)),
    ...(issue.links ?? []).map((link) => section(`Issue #${link.number}`, "link", textOf(link))),
    section("The repository's instructions", "instructions", instructions),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

/** With no loop, whatever the agent leaves when it ends by itself is what a person would get. */
function endingOf(reply: Reply): Ending {
  switch (reply.kind) {
    case "answered":
      return { outcome: "accepted", reason: oneLine(`The agent ended. ${reply.text}`) };
    case "killed":
      return { outcome: "failed", reason: `The agent ${reply.reason}.` };
    case "unfunded":
      return { outcome: "failed", reason: "Its budget is spent." };
    default:
      return { outcome: "error", reason: reply.reason };
  }
}
