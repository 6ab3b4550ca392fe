import type { Feedback, Role, State, TaskState } from "../../contract/state.ts";
import type { Briefing } from "../../roles/prompt.ts";
import { exchange } from "../lease/commands.ts";
import type { Run } from "../run.ts";
import { lessonsFor } from "./lessons.ts";

/** It holds nothing of hidden checks or paths. */
export function briefingFor(run: Run, role: Role, task?: TaskState): Briefing {
  const { state, config } = run;
  const { hidden: _, ...paths } = config.paths;
  const visible = run.checks.filter(({ kind }) => kind !== "hidden");
  const talk = state.brainstorm?.turns.map(({ question, answer }) => exchange(question, answer));

  return {
    issue: state.issue,
    instructions: run.instructions,
    checks: Object.fromEntries(visible.map((check) => [check.name, check.run])),
    paths,
    brief: state.brief,
    profile: { ...state.profile, ...config.profile },
    guidance: [...(talk ?? []), ...state.guidance],
    feedback: task ? feedbackBehind(state, task) : unplannedFeedback(state),
    lessons: lessonsFor(run, role, task),
  };
}

/** Review comments and CI failures that no plan answers yet. */
export function unplannedFeedback({ feedback, planned }: State): Feedback[] {
  return feedback.slice(planned?.feedback ?? 0);
}

function feedbackBehind({ feedback }: State, { threads }: TaskState): Feedback[] {
  return feedback.filter(({ id }) => threads.includes(id));
}
