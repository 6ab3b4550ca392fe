import { completeProfile } from "../../contract/profile.ts";
import type { Role, TaskState } from "../../contract/state.ts";
import type { Briefing } from "../../roles/prompt.ts";
import { exchange } from "../lease/orders.ts";
import type { Run } from "../run.ts";
import { lessonsFor } from "./lessons.ts";

/** It holds nothing of hidden checks or paths. */
export function briefingFor(run: Run, role: Role, task?: TaskState): Briefing {
  const { state, config } = run;
  const { hidden: _, ...paths } = config.paths;
  const visible = run.checks.filter(({ kind }) => kind !== "hidden");
  const talk = state.brainstorm?.turns.map(({ question, answer }) => exchange(question, answer));
  const answered = state.feedback.filter(({ id }) => task?.threads.includes(id));
  const remarks = answered.map(({ path, line, text }) =>
    path ? `${path}:${line ?? 1}: ${text}` : text,
  );
  return {
    issue: state.issue,
    instructions: run.instructions,
    checks: Object.fromEntries(visible.map((check) => [check.name, check.run])),
    paths,
    guidance: [...(talk ?? []), ...state.guidance, ...remarks],
    brief: state.brief,
    profile: completeProfile(state.profile, config.profile),
    lessons: lessonsFor(run, role, task),
  };
}
