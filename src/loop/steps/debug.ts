// The debugger reads the trail of failed attempts cold.
import type { Attempt } from "../../contract/attempt.ts";
import { attemptsBy } from "../../contract/state.ts";
import { head } from "../../contract/text.ts";
import { DebuggerAnswer, debuggerPrompt, type Footprint } from "../../roles/debugger.ts";
import { ask, type Checked } from "../agents/ask.ts";
import { stored } from "../agents/attempts.ts";
import { viewOf } from "../candidate.ts";
import { tasksForWorkers, visiblePart } from "../held-back.ts";
import type { Journal } from "../journal.ts";
import type { Result, StepOf } from "../machine/steps.ts";
import type { Uses } from "../services.ts";
import { unlessBlocked } from "./failure.ts";
import { type ReviewUses, review } from "./review.ts";

const DEBUGGER_TRIES = 2;
const TRAIL_LENGTH = 6;
const MAX_DIAGNOSIS_LENGTH = 6000;

/** Keeps the diagnosis with the task, unless the judge rejects it. */
export async function debug(
  uses: ReviewUses & Uses<"journal">,
  { rework }: StepOf<"debug">,
): Promise<Result> {
  const { project, journal, agents, knowledge, task, tasks } = uses;
  const attempts = attemptsBy(journal.state, "worker", task.id).slice(-TRAIL_LENGTH);
  const trail = await Promise.all(attempts.map((attempt) => footprintOf(journal, attempt)));
  const view = viewOf(await visiblePart(project.repo, rework.candidate, task));

  const checked = await ask(agents, {
    role: "debugger",
    task: task.id,
    prompt: debuggerPrompt(
      knowledge.brief("debugger", task),
      tasksForWorkers(journal.state, tasks),
      trail,
    ),
    view,
    schema: DebuggerAnswer,
    tries: DEBUGGER_TRIES,
    async accept({ answer, prose, text }): Promise<Checked<DebuggerAnswer>> {
      const diagnosis = head(prose || text.trim(), MAX_DIAGNOSIS_LENGTH);
      if (!diagnosis) return { problem: "It gave no diagnosis." };

      const exhibit = { kind: "diagnosis", work: text, evidence: rework.feedback } as const;
      const rejection = await review(uses, exhibit, view);
      if (rejection) return rejection;

      task.diagnosis = diagnosis;
      knowledge.learn("debugger", answer.learnings, task);
      return { value: answer, summary: diagnosis };
    },
  });
  if ("problem" in checked) return unlessBlocked(checked, { kind: "unchanged", rework });
  const { dispute: claim, too_large: isTooLarge } = checked.value;
  return { kind: "diagnosed", rework, claim, isTooLarge };
}

async function footprintOf(journal: Journal, attempt: Attempt): Promise<Footprint> {
  return {
    number: attempt.number,
    diff: await stored(journal, attempt, "change.diff"),
    note: await stored(journal, attempt, "answer.md"),
    feedback: await stored(journal, attempt, "feedback.md"),
  };
}
