import { contractOf } from "../contract/contract.ts";
import { completeProfile } from "../contract/profile.ts";
import type { State } from "../contract/state.ts";
import type { Project } from "../verify/project.ts";
import type { Agents } from "./agents/agents.ts";

/** Notes the terms on which this job works, for the report. */
export async function recordTerms(
  state: State,
  project: Project,
  { agent, budget }: Agents,
): Promise<void> {
  const { config, environment } = project;
  const inferred = (["setup", "checks"] as const).filter((key) => config[key] === undefined);
  state.terms = {
    contract: contractOf(state, project),
    agent: agent.name,
    sandbox: project.sandbox.name,
    setup: await project.workspaces.setupFor(state.base.commit),
    inferred,
    recipe: inferred.length > 0 ? environment.recipe : undefined,
    scripts: project.scope.scripts,
    missing: environment.missing,
    usd: budget.usd,
    attempts: budget.attempts,
    judge: config.judge,
    write: state.brainstorm?.write ?? config.paths.write,
    profile: completeProfile(state.profile, config.profile),
  };
}
