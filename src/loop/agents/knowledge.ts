// What agents are told besides their assignment. It holds nothing of hidden checks or paths.

import type { Role } from "../../contract/attempt.ts";
import { isVisible } from "../../contract/evidence.ts";
import type { Skill } from "../../contract/skill.ts";
import type { Feedback, State } from "../../contract/state.ts";
import type { TaskState } from "../../contract/task-state.ts";
import { unaskedRound } from "../../contract/unasked.ts";
import type { Clone } from "../../git/clone.ts";
import { findSkills } from "../../git/skills.ts";
import type { Briefing } from "../../roles/prompt.ts";
import type { Project } from "../../verify/project.ts";
import { forWorkers } from "../held-back.ts";
import type { Journal } from "../journal.ts";
import { exchange } from "../lease/commands.ts";
import { unplannedFeedback } from "../plan/request.ts";
import { instructionsIn } from "./instructions.ts";
import { CODERS, type Lessons, openLessons } from "./lessons.ts";

const MOST_COMMENTS = 10;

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
  project: Pick<Project, "base" | "config" | "checks" | "scope" | "sandbox" | "visible">,
  home: string | undefined,
): Promise<Knowledge> {
  const { base, config, checks, scope } = project;
  const { state } = journal;
  const tree = await clone.repo.treeOf(base);
  const { hidden: _, ...paths } = config.paths;
  const visible = checks.filter(isVisible);
  const [skills, lessons, instructions, hiddenPaths] = await Promise.all([
    findSkills(clone.repo, base, { home, isHidden: scope.isHidden }, (warning) =>
      journal.warn(warning),
    ),
    openLessons(clone, journal),
    project.visible.tree(tree).then((shown) => instructionsIn(clone.repo, shown)),
    project.visible.hiddenPaths(tree),
  ]);

  /** A hunk quotes its file. */
  function withoutHiddenHunk(item: Feedback): Feedback {
    const { path = "" } = item;
    const isHidden = item.hunk && (scope.isHidden(path) || hiddenPaths.includes(path));
    return isHidden ? { ...item, hunk: undefined } : item;
  }

  function brief(role: Role, task?: TaskState): Briefing {
    const talk = state.brainstorm?.turns.map(({ question, answer }) => exchange(question, answer));
    const feedback = task
      ? state.feedback.filter(({ id }) => task.threads.includes(id))
      : unplannedFeedback(state);
    return {
      issue: state.issue,
      instructions,
      network: networkOf(project),
      checks: Object.fromEntries(visible.map((check) => [check.name, check.run])),
      paths,
      brief: CODERS.includes(role) ? forWorkers(state, state.brief) : state.brief,
      profile: { ...state.profile, ...config.profile },
      guidance: [...(talk ?? []), ...state.guidance],
      conversation: plannedComments(state),
      feedback: feedback.map(withoutHiddenHunk),
      lessons: lessons.known(role, task),
      isReproduction: state.reproducing,
      isUnasked: unaskedRound(state) !== undefined,
      isBotsUpdate: state.bot !== undefined,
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

function networkOf({ config, sandbox }: Pick<Project, "config" | "sandbox">): Briefing["network"] {
  if (sandbox.name === "none") return "all";
  return [...config.network, ...config.services.map((port) => `localhost:${port}`)];
}

function plannedComments({ feedback, planned }: State): string[] {
  return feedback
    .slice(0, planned?.feedback ?? 0)
    .filter(({ kind }) => kind === "comment")
    .slice(-MOST_COMMENTS)
    .map(({ text }) => text);
}
