// The part of a slice's evidence that says where it came from.
import type { Agent } from "../agents/agent.ts";
import type { Attempt } from "../contract/attempt.ts";
import { contractOf } from "../contract/contract.ts";
import type { Evidence } from "../contract/evidence.ts";
import type { State } from "../contract/state.ts";
import { RALPH_VERSION } from "../contract/version.ts";
import type { Project } from "./project.ts";
import type { Verdict } from "./verifier.ts";

export const PLATFORM = `${process.platform}-${process.arch}`;

type Provenance = Pick<Evidence, "contract" | "environment" | "ralph" | "agent" | "calls">;

export interface Origin {
  state: State;
  agent: Pick<Agent, "name" | "version">;
  /** The ids of the slice's tasks. */
  tasks: string[];
  verdict: Pick<Verdict, "tree" | "results">;
}

export async function provenanceOf(
  project: Pick<Project, "config" | "checks" | "sandbox" | "workspaces" | "toolchain">,
  { state, agent, tasks, verdict }: Origin,
): Promise<Provenance> {
  // A hidden check's record has no command, so the toolchain gives nothing of it away.
  const commands = verdict.results.flatMap(({ record }) => record.run ?? []);
  return {
    contract: contractOf(state, project),
    environment: {
      sandbox: project.sandbox.name,
      setup: await project.workspaces.setupFor(verdict.tree),
      platform: PLATFORM,
      toolchain: await project.toolchain.usedBy(commands),
    },
    ralph: RALPH_VERSION,
    agent: { name: agent.name, version: agent.version },
    calls: callsBehind(state.attempts, tasks),
  };
}

/** The calls for these tasks, failed ones too, and those for the whole run, such as its plan. */
function callsBehind(attempts: Attempt[], tasks: string[]): Evidence["calls"] {
  return attempts
    .filter(({ task, result }) => result !== "unspent" && (task === "" || tasks.includes(task)))
    .map(({ role, task, number, model, tokens }) => ({ role, task, number, model, tokens }));
}
