// The planner's reading of the issue, and its title for the pull request.
import { Glob } from "../../contract/fields.ts";
import type { State } from "../../contract/state.ts";
import type { PlannerAnswer } from "../../roles/planner.ts";
import { isIssueNew } from "./request.ts";

/** A brainstorm may revise all of it. Once work has begun, a later plan only adds assumptions. */
export function adoptBrief(state: State, answer: PlannerAnswer): void {
  const { title, brief, profile, attempts } = answer;
  if (isIssueNew(state)) state.title = title;

  const talk = state.brainstorm;
  if (talk?.confirmed === false) {
    state.brief = brief ?? state.brief;
    state.profile = profile ?? state.profile;
    talk.attempts = attempts ?? talk.attempts;
    talk.write =
      answer.write ?? (talk.turns.length > 0 ? globsIn(brief?.scope) : undefined) ?? talk.write;
    return;
  }

  state.profile ??= profile;
  state.brief ??= brief;
  if (state.brief && brief) {
    state.brief.assumptions = [...new Set([...state.brief.assumptions, ...brief.assumptions])];
  }
}

/** A scope that lists nothing but paths is shown as a limit, so it must be one. */
function globsIn(scope: string[] = []): string[] | undefined {
  const isPath = (item: string): boolean => /^[^\s]*[/*.][^\s]*$/.test(item);
  return scope.length > 0 && scope.every(isPath) ? Glob.array().safeParse(scope).data : undefined;
}
