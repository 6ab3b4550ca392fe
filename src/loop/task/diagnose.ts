// The debugger reads the trail of failed attempts cold.
import type * as z from "zod";
import { type Attempt, attemptsBy } from "../../contract/state.ts";
import { head, tail } from "../../contract/text.ts";
import { DebuggerAnswer, debuggerPrompt, type Footprint } from "../../roles/debugger.ts";
import { ask } from "../crew/ask.ts";
import { briefingFor } from "../crew/briefing.ts";
import { stored } from "../crew/call.ts";
import { learn } from "../crew/lessons.ts";
import type { Run } from "../run.ts";
import { review } from "./review.ts";
import { type Failing, type Unit, viewOf } from "./unit.ts";

const DEBUGGER_TRIES = 2;
const TRAIL_LENGTH = 6;
const MAX_PART_LENGTH = 12_000;
const MAX_DIAGNOSIS_LENGTH = 6000;

type Advice = z.infer<typeof DebuggerAnswer>;

/** Keeps the diagnosis with the task, unless the judge rejects it. */
export async function diagnose(
  unit: Unit,
  { work, feedback }: Failing,
): Promise<Advice | undefined> {
  const { run, task, tasks } = unit;
  const attempts = attemptsBy(run.state, "worker", task.id).slice(-TRAIL_LENGTH);
  const trail = await Promise.all(attempts.map((attempt) => footprintOf(run, attempt)));
  const prompt = debuggerPrompt(briefingFor(run, "debugger", task), tasks, trail);
  const view = viewOf(work);

  const checked = await ask(
    run,
    { role: "debugger", task: task.id, prompt, view },
    {
      schema: DebuggerAnswer,
      tries: DEBUGGER_TRIES,
      async accept({ answer, prose, text }) {
        const diagnosis = head(prose || text.trim(), MAX_DIAGNOSIS_LENGTH);
        if (!diagnosis) return { problem: "It gave no diagnosis." };
        const rejection = await review(
          unit,
          { kind: "diagnosis", work: text, evidence: feedback },
          view,
        );
        if (rejection) return rejection;
        task.diagnosis = diagnosis;
        learn(run, "debugger", answer.learnings, task);
        return { value: answer, summary: diagnosis };
      },
    },
  );
  return "value" in checked ? checked.value : undefined;
}

async function footprintOf(run: Run, attempt: Attempt): Promise<Footprint> {
  return {
    number: attempt.number,
    diff: head(await stored(run, attempt, "change.diff"), MAX_PART_LENGTH),
    note: tail(await stored(run, attempt, "answer.md"), 2000),
    feedback: head(await stored(run, attempt, "feedback.md"), MAX_PART_LENGTH),
  };
}
