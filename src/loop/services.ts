// The parts that a run is made of. A step names the few that it uses.
import { chooseAgent } from "../agents/choose.ts";
import { listedTasks } from "../contract/issue.ts";
import { readSettings } from "../contract/settings.ts";
import type { TaskState } from "../contract/task-state.ts";
import { configAt } from "../verify/config-file.ts";
import { openerOf, type Project } from "../verify/project.ts";
import { Agents } from "./agents/agents.ts";
import { gatherKnowledge, type Knowledge } from "./agents/knowledge.ts";
import type { Branch } from "./branch/branch.ts";
import { adoptBranch, repinBase } from "./branch/people.ts";
import { Budget } from "./budget.ts";
import { settleProject } from "./environment.ts";
import type { Host, Job } from "./host.ts";
import type { Journal } from "./journal.ts";
import { recordTerms } from "./terms.ts";
import { TestPolicy } from "./test-policy.ts";

export interface Services {
  journal: Journal;
  project: Project;
  agents: Agents;
  knowledge: Knowledge;
  policy: TestPolicy;
  branch: Branch;
  host: Pick<Host, "sign">;
}

export type Uses<Names extends keyof Services> = Pick<Services, Names>;

/** What a step of a task works with. */
export type StepUses<Names extends keyof Services> = Uses<Names> & {
  /** More than one when listed tasks share a check. */
  tasks: [TaskState, ...TaskState[]];
  /** The first of them. Attempts are made in its name. */
  task: TaskState;
};

/** Refuses bad settings, a bad config and a bad issue before anything is spent. */
export async function openServices(job: Job, journal: Journal): Promise<Omit<Services, "branch">> {
  const { clone, host, request, secrets, machine, trial } = job;
  const { state, signal } = journal;

  secrets.add(job.settings["api-key"]?.trim());
  const settings = readSettings(job.settings);
  const agentFor = trial?.agentFor ?? always(chooseAgent(settings));
  const config = trial?.config ?? (await configAt(clone.repo, request.trusted));
  if (!state.guest) listedTasks(state.issue);

  await adoptBranch(clone, journal);
  repinBase(state, request.base);
  const [base, sandbox] = [state.base.commit, settings.sandbox];
  const say = (line: string): void => journal.say(line);
  const opener = await openerOf({ clone, config, base, sandbox, machine, secrets, signal, say });
  const budget = new Budget(journal, config.budget);
  const agentsFor = (project: Project): Agents =>
    new Agents(agentFor(project), budget, journal, project);
  const project = await settleProject({ opener, journal, store: clone, agentsFor });
  const knowledge = await gatherKnowledge(clone, journal, project, machine.home);
  const agents = agentsFor(project);
  await recordTerms(state, project, agents);
  return { journal, project, agents, knowledge, host, policy: new TestPolicy(project, state) };
}

function always<Value>(value: Value): () => Value {
  return () => value;
}
