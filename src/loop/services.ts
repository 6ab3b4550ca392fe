// The parts that a run is made of. A step names the few that it uses.
import type { Agent } from "../agents/agent.ts";
import { chooseAgent } from "../agents/choose.ts";
import { listedTasks } from "../contract/issue.ts";
import { memoize } from "../contract/memoize.ts";
import { readSettings, secretsIn } from "../contract/settings.ts";
import type { TaskState } from "../contract/task-state.ts";
import { configAt } from "../verify/config-file.ts";
import { openerOf, type Project } from "../verify/project.ts";
import { Agents } from "./agents/agents.ts";
import { requireCredential } from "./agents/credential.ts";
import { gatherKnowledge, type Knowledge } from "./agents/knowledge.ts";
import type { Branch } from "./branch/branch.ts";
import { adoptBranch, repinBase } from "./branch/people.ts";
import { Budget } from "./budget.ts";
import { settleProject } from "./environment.ts";
import type { Host, Job } from "./host.ts";
import type { Journal } from "./journal.ts";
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

export type Opened = Omit<Services, "branch">;

/** Gives the parts for work on this commit of the base. An update moves the run to another. */
export type Open = (base: string) => Promise<Opened>;

/** Refuses bad settings, a bad config, a bad issue and a bad key before anything is spent. */
export async function prepareServices(job: Job, journal: Journal): Promise<Open> {
  const { clone, host, request, secrets, machine, trial } = job;
  const { state, signal } = journal;

  secrets.add(...secretsIn(job.settings));
  const settings = readSettings(job.settings);
  const chosen = trial?.agentFor ?? chooseAgent(settings, secrets);
  const agentFor = (project: Project): Agent =>
    typeof chosen === "function" ? chosen(project) : chosen;
  const config = trial?.config ?? (await configAt(clone.repo, request.trusted));
  if (!state.guest) listedTasks(state.issue);
  const budget = new Budget(journal, config.budget);
  if (typeof chosen !== "function") await requireCredential(chosen, config, { journal, budget });

  await adoptBranch(clone, journal);
  repinBase(state, request.base);
  const { sandbox } = settings;
  const say = (line: string): void => journal.say(line);
  const agentsFor = (project: Project): Agents =>
    new Agents(agentFor(project), budget, journal, project);

  return memoize(async (base: string): Promise<Opened> => {
    const opener = await openerOf({ clone, config, base, sandbox, machine, secrets, signal, say });
    const project = await settleProject({ opener, journal, store: clone, agentsFor });
    const knowledge = await gatherKnowledge(clone, journal, project, machine.home);
    const policy = new TestPolicy(project, state);
    return { journal, project, agents: agentsFor(project), knowledge, host, policy };
  });
}
