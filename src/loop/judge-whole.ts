// Each task was judged alone. A plan can leave out a part of the issue, and no task's judge would see it.
import { fingerprint } from "../contract/digest.ts";
import { RalphError } from "../contract/errors.ts";
import type { State } from "../contract/state.ts";
import { Task } from "../contract/task.ts";
import { isPlanned } from "../contract/task-kind.ts";
import { isClosed, isDone, newTask, type TaskState } from "../contract/task-state.ts";
import { head, oneLine, saysSomething } from "../contract/text.ts";
import { unaskedRound } from "../contract/unasked.ts";
import { verdictIn } from "../roles/judge.ts";
import { WholeChangeAnswer, wholeChangePrompt } from "../roles/whole-change.ts";
import { ask } from "./agents/ask.ts";
import { settle } from "./agents/attempts.ts";
import { viewOf } from "./candidate.ts";
import { Halt } from "./halt.ts";
import { requestOf } from "./plan/request.ts";
import type { Uses } from "./services.ts";

const TRIES = 2;
const MAX_DESCRIPTION_LENGTH = 4000;
const MOST_LINES = 10;

type JudgeUses = Uses<"journal" | "project" | "agents" | "knowledge" | "branch">;
type Ruling = Pick<WholeChangeAnswer, "verdict" | "feedback" | "missing" | "notes">;

/** Says whether it added a task. */
export async function judgeWhole(uses: JudgeUses): Promise<boolean> {
  const { journal, project } = uses;
  const { state } = journal;
  if (!project.config.judge || !isDue(state)) return false;

  const ruling = await rulingOn(uses);
  const judged = { isDue: false, notes: linesOf(ruling?.notes) };
  if (ruling?.verdict !== "fail") {
    state.wholeChange = judged;
    return false;
  }

  const task = taskFor(state, ruling);
  state.tasks.push(task);
  state.wholeChange = { ...judged, task: task.id, request: fingerprint(requestOf(state)) };
  journal.say(`The whole change misses a part of the issue: ${task.id}`, { isMilestone: true });
  await journal.save("Add what the whole change misses");
  return true;
}

/** It adds one task at most, until people ask for something new. */
function isDue(state: State): boolean {
  const { wholeChange, guest } = state;
  const planned = state.tasks.filter(isPlanned);
  const worked = planned.filter((task) => isDone(task) && task.status !== "manual");
  const hasAdded = wholeChange?.request === fingerprint(requestOf(state));
  const isComplete = planned.every(isClosed) && worked.length > 1;
  return Boolean(wholeChange?.isDue) && isComplete && !guest && !hasAdded && !unaskedRound(state);
}

/** Work that has passed all else is not lost to this call, so with no verdict the run goes on. */
async function rulingOn(uses: JudgeUses): Promise<Ruling | undefined> {
  const { journal, project, agents, knowledge, branch } = uses;
  const { state } = journal;
  const base = await project.visible.tree(await project.repo.treeOf(state.base.commit));
  const diff = await project.promptDiff(base, await project.visible.tree(branch.head.tree));

  const checked = await ask(agents, {
    role: "judge",
    task: "",
    prompt: wholeChangePrompt(knowledge.brief("judge"), state.tasks.filter(isPlanned), diff),
    view: viewOf({ head: branch.head, tree: branch.head.tree }),
    schema: WholeChangeAnswer,
    tries: TRIES,
    accept(answered) {
      const value = { ...answered.answer, ...verdictIn(answered) };
      if (value.verdict === "fail" && linesOf([value.feedback, ...value.missing]).length === 0) {
        return { problem: "It failed the change, and named nothing that is missing." };
      }
      const words = value.verdict === "pass" ? "It approved" : "It rejected";
      return { value, summary: `${words} the whole change. ${value.feedback}` };
    },
  }).catch((error) => {
    const isOutOfMoney = error instanceof Halt && !error.ending.outcome;
    if (journal.signal.aborted || !(error instanceof RalphError || isOutOfMoney)) throw error;
    const attempt = state.attempts.at(-1);
    const summary = String(error.message);
    if (attempt?.result === "running") settle(journal, attempt, { result: "failed", summary });
    return { problem: summary };
  });

  if ("value" in checked) return checked.value;
  journal.warn(`No judge read the whole change against the issue. ${checked.problem}`);
  return undefined;
}

function taskFor({ tasks }: State, { feedback, missing }: Ruling): TaskState {
  let id = "missing";
  for (let n = 2; tasks.some((task) => task.id === id); n++) id = `missing-${n}`;
  const criteria = linesOf(missing);
  const task = Task.parse({
    id,
    title: "Add what the change still misses of the issue",
    description: head(feedback, MAX_DESCRIPTION_LENGTH),
    success_criteria: criteria.length > 0 ? criteria : linesOf([feedback]),
  });
  return newTask(task, "planner");
}

function linesOf(texts: string[] = []): string[] {
  return texts
    .map((text) => oneLine(text, 500))
    .filter(saysSomething)
    .slice(0, MOST_LINES);
}
