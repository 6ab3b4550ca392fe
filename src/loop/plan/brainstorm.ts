// Questions before any work. Each one ends the job, so that no runner waits for a person.
import { isDeepStrictEqual } from "node:util";
import type { Question } from "../../contract/question.ts";
import type { State } from "../../contract/state.ts";
import { BrainstormAnswer, MOST_QUESTIONS } from "../../roles/planner.ts";
import { ask, type Checked } from "../agents/ask.ts";
import { blocked, Halt } from "../halt.ts";
import { recordTerms } from "../terms.ts";
import { adoptPlan } from "./adopt.ts";
import { clearTheWay, noPlan, PLANNER_TRIES, type PlanUses, plannerAssignment } from "./plan.ts";
import { requestOf } from "./request.ts";

type Talk = NonNullable<State["brainstorm"]>;

/** Returns only when there is no brainstorm, or its brief is confirmed. */
export async function brainstorm(uses: PlanUses): Promise<void> {
  const { journal, project, agents } = uses;
  const { state } = journal;
  if (project.config.mode === "brainstorm" && !state.planned && !state.guest) {
    state.brainstorm ??= { restatement: "", turns: [], confirmed: false };
  }
  const talk = state.brainstorm;
  if (!talk || talk.confirmed) return;

  const wanted = requestOf(state);
  const hasBrief =
    (talk.hasBrief || talk.turns.length > 0) && isDeepStrictEqual(state.planned, wanted);
  if (!talk.open && !hasBrief) talk.open = await nextQuestion(uses, talk);
  if (talk.open) throw blocked("Ralph has a question before it starts.", talk.open);

  state.planned = wanted;
  talk.hasBrief = true;
  await recordTerms(state, project, agents);
  throw new Halt("The brief is ready to be confirmed.", { outcome: "blocked", awaits: "go" });
}

/** Nothing, once the planner has given its plan instead. */
async function nextQuestion(uses: PlanUses, talk: Talk): Promise<Question | undefined> {
  const asked = talk.turns.filter(({ question }) => question).length;
  clearTheWay(uses.journal.state);

  const checked = await ask(uses.agents, {
    ...(await plannerAssignment(uses, asked)),
    schema: BrainstormAnswer,
    tries: PLANNER_TRIES,
    accept({ answer }, isLastTry): Checked<Question | undefined> {
      if ("question" in answer) {
        if (asked >= MOST_QUESTIONS) return { problem: "Enough has been asked. Give the plan." };
        talk.restatement = answer.restatement || talk.restatement;
        return { value: answer.question, summary: answer.question.decision };
      }

      const adopted = adoptPlan(uses, answer, isLastTry);
      return "value" in adopted ? { ...adopted, value: undefined } : adopted;
    },
  });
  if ("value" in checked) return checked.value;
  // In a brainstorm, a planner that is blocked has simply asked a question.
  if (checked.question) return checked.question;
  throw noPlan(checked);
}
