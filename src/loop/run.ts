import type { Agent } from "../agents/agent.ts";
import { chooseAgent } from "../agents/choose.ts";
import { contractOf } from "../contract/contract.ts";
import { listedTasks } from "../contract/issue.ts";
import { completeProfile } from "../contract/profile.ts";
import type { Secrets } from "../contract/secrets.ts";
import { readSettings } from "../contract/settings.ts";
import type { Skill } from "../contract/skill.ts";
import type { Lesson, State } from "../contract/state.ts";
import type { Remote } from "../git/remote.ts";
import { configAt, openProject, type Project } from "../verify/project.ts";
import { Budget } from "./budget.ts";
import { earlierLessons } from "./crew/lessons.ts";
import { findSkills } from "./crew/skills.ts";
import type { Host, Job } from "./host.ts";
import type { Journal } from "./journal.ts";
import { adoptBranch, repinBase } from "./trunk/branch.ts";

/** What every part of the loop works with. */
export interface Run extends Project {
  state: State;
  journal: Journal;
  host: Host;
  remote: Remote;
  secrets: Secrets;
  agent: Agent;
  budget: Budget;
  /** The base's AGENTS.md or CLAUDE.md. */
  instructions: string;
  skills: Skill[];
  /** From earlier runs, and from this job so far. */
  lessons: { earlier: Lesson[]; unshared: Lesson[] };
}

/** Refuses bad settings, a bad config and a bad issue before anything is spent. */
export async function openRun(job: Job, journal: Journal): Promise<Run> {
  const { clone, host, request, secrets, machine } = job;
  const { repo, remote } = clone;
  const { state, signal } = journal;

  secrets.add(job.settings["api-key"]?.trim());
  const settings = readSettings(job.settings);
  const agent = chooseAgent(settings);
  const config = await configAt(repo, request.trusted);
  if (!state.guest) listedTasks(state.issue);

  await adoptBranch({ repo, remote, journal });
  repinBase(state, request.base);
  const base = state.base.commit;
  const { sandbox } = settings;
  const [project, skills, earlier, agentsFile, claudeFile] = await Promise.all([
    openProject({ clone, config, base, sandbox, machine, secrets, signal }),
    findSkills(repo, base, { home: machine.home, hidden: config.paths.hidden }, journal),
    earlierLessons(clone, journal),
    repo.readText(base, "AGENTS.md"),
    repo.readText(base, "CLAUDE.md"),
  ]);

  const run: Run = {
    ...project,
    state,
    journal,
    host,
    remote,
    secrets,
    agent,
    budget: new Budget(journal, config.budget),
    instructions: agentsFile ?? claudeFile ?? "",
    skills,
    lessons: { earlier, unshared: [] },
  };
  await recordTerms(run);
  return run;
}

export async function recordTerms(run: Run): Promise<void> {
  const { state, config, budget } = run;
  state.terms = {
    contract: contractOf(state, run),
    agent: run.agent.name,
    sandbox: run.sandbox.name,
    setup: await run.workspaces.setupFor(state.base.commit),
    inferred: (["setup", "checks"] as const).filter((key) => config[key] === undefined),
    usd: budget.usd,
    attempts: budget.attempts,
    judge: config.judge,
    write: config.paths.write,
    profile: completeProfile(state.profile, config.profile),
  };
}
