// What agents are told besides their assignment. It holds nothing of hidden checks or paths.

import type { Skill } from "../../contract/skill.ts";
import type { Role, TaskState } from "../../contract/state.ts";
import type { Clone } from "../../git/clone.ts";
import { findSkills } from "../../git/skills.ts";
import type { Briefing } from "../../roles/prompt.ts";
import type { Project } from "../../verify/project.ts";
import type { Journal } from "../journal.ts";
import { exchange } from "../lease/commands.ts";
import { unplannedFeedback } from "../plan/request.ts";
import { type Lessons, openLessons } from "./lessons.ts";

export interface Knowledge extends Lessons {
  skills: Skill[];
  /** Those that the tasks are tagged with. */
  skillsFor(tasks: TaskState[]): Skill[];
  brief(role: Role, task?: TaskState): Briefing;
}

/** `home` is a home folder whose skills are offered too. */
export async function gatherKnowledge(
  clone: Clone,
  journal: Journal,
  { config, checks, scope }: Pick<Project, "config" | "checks" | "scope">,
  home: string | undefined,
): Promise<Knowledge> {
  const { state } = journal;
  const base = state.base.commit;
  const { hidden: _, ...paths } = config.paths;
  const visible = checks.filter(({ kind }) => kind !== "hidden");
  const [skills, lessons, agentsFile, claudeFile] = await Promise.all([
    findSkills(clone.repo, base, { home, isHidden: scope.isHidden }, (warning) =>
      journal.warn(warning),
    ),
    openLessons(clone, journal),
    clone.repo.readText(base, "AGENTS.md"),
    clone.repo.readText(base, "CLAUDE.md"),
  ]);

  function brief(role: Role, task?: TaskState): Briefing {
    const talk = state.brainstorm?.turns.map(({ question, answer }) => exchange(question, answer));
    return {
      issue: state.issue,
      instructions: agentsFile ?? claudeFile ?? "",
      checks: Object.fromEntries(visible.map((check) => [check.name, check.run])),
      paths,
      brief: state.brief,
      profile: { ...state.profile, ...config.profile },
      guidance: [...(talk ?? []), ...state.guidance],
      feedback: task
        ? state.feedback.filter(({ id }) => task.threads.includes(id))
        : unplannedFeedback(state),
      lessons: lessons.known(role, task),
    };
  }

  function skillsFor(tasks: TaskState[]): Skill[] {
    return [...new Set(tasks.flatMap((task) => task.skills))].flatMap((name) => {
      const skill = skills.find((other) => other.name === name);
      if (!skill) journal.warn(`No skill is named ${name}, so the work goes on without it.`);
      return skill ?? [];
    });
  }

  return { ...lessons, skills, skillsFor, brief };
}
