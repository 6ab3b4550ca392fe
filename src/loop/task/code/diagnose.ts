// The debugger reads the trail of failed attempts cold.
import { type Attempt, attemptsBy } from "../../../contract/state.ts";
import { head, tail } from "../../../contract/text.ts";
import { DebuggerAnswer, debuggerPrompt, type Footprint } from "../../../roles/debugger.ts";
import { type Answered, ask, type Checked } from "../../crew/ask.ts";
import { stored } from "../../crew/attempts.ts";
import { briefingFor } from "../../crew/briefing.ts";
import { learn } from "../../crew/lessons.ts";
import type { Run } from "../../run.ts";
import { review } from "../review.ts";
import { type Failing, type Unit, viewOf } from "../unit.ts";

const DEBUGGER_TRIES = 2;
const TRAIL_LENGTH = 6;
const MAX_DIFF_LENGTH = 12_000;
const MAX_FEEDBACK_LENGTH = 16_000;
const MAX_NOTE_LENGTH = 2000;
const MAX_DIAGNOSIS_LENGTH = 6000;

/** Keeps the diagnosis with the task, unless the judge rejects it. */
export async function diagnose(unit: Unit, step: Failing): Promise<DebuggerAnswer | undefined> {
  const { run, task, tasks } = unit;
  const attempts = attemptsBy(run.state, "worker", task.id).slice(-TRAIL_LENGTH);
  const trail = await Promise.all(attempts.map((attempt) => footprintOf(run, attempt)));

  const checked = await ask(run, {
    role: "debugger",
    task: task.id,
    prompt: debuggerPrompt(briefingFor(run, "debugger", task), tasks, trail),
    view: viewOf(step.work),
    schema: DebuggerAnswer,
    tries: DEBUGGER_TRIES,
    accept: (answered) => acceptDiagnosis(unit, step, answered),
  });
  return "value" in checked ? checked.value : undefined;
}

async function acceptDiagnosis(
  unit: Unit,
  { work, feedback }: Failing,
  { answer, prose, text }: Answered<DebuggerAnswer>,
): Promise<Checked<DebuggerAnswer>> {
  const diagnosis = head(prose || text.trim(), MAX_DIAGNOSIS_LENGTH);
  if (!diagnosis) return { problem: "It gave no diagnosis." };

  const exhibit = { kind: "diagnosis", work: text, evidence: feedback } as const;
  const rejection = await review(unit, exhibit, viewOf(work));
  if (rejection) return rejection;

  unit.task.diagnosis = diagnosis;
  learn(unit.run, "debugger", answer.learnings, unit.task);
  return { value: answer, summary: diagnosis };
}

async function footprintOf(run: Run, attempt: Attempt): Promise<Footprint> {
  return {
    number: attempt.number,
    diff: head(await stored(run, attempt, "change.diff"), MAX_DIFF_LENGTH),
    note: tail(await stored(run, attempt, "answer.md"), MAX_NOTE_LENGTH),
    feedback: head(await stored(run, attempt, "feedback.md"), MAX_FEEDBACK_LENGTH),
  };
}
