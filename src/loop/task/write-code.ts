// One attempt by a worker or the merger.
import { checksOf } from "../../contract/state.ts";
import { tail } from "../../contract/text.ts";
import { type Change, diffBetween } from "../../git/trees.ts";
import { mergerPrompt } from "../../roles/merger.ts";
import { type Handover, WorkerAnswer, workerPrompt } from "../../roles/worker.ts";
import { withLockfiles } from "../../verify/lockfiles.ts";
import { answerOf, type Refusal } from "../crew/ask.ts";
import { briefingFor } from "../crew/briefing.ts";
import { callAgent, settle, store } from "../crew/call.ts";
import { learn } from "../crew/lessons.ts";
import { dispute } from "./dispute.ts";
import { type Author, examine, setbackOf, stepAfter } from "./examine.ts";
import { permit, protectedGlobs } from "./permit.ts";
import { recordProgress } from "./progress.ts";
import { saveWork } from "./saved-work.ts";
import { type Failing, type Step, type Unit, viewOf, type Work } from "./unit.ts";

const MAX_HANDOFF_LENGTH = 2000;

export async function writeCode(unit: Unit, step: Failing): Promise<Step> {
  const { run, task } = unit;
  const role: Author = step.kind === "clashing" ? "merger" : "worker";
  const handover = handoverOf(unit, step.feedback);
  const turn = await callAgent(run, {
    role,
    task: task.id,
    prompt: promptFor(unit, role, handover),
    view: viewOf(step.work),
    skills: handover.skills,
    rescue: (changes) => absorb(unit, step.work, changes),
  });
  const { attempt } = turn;
  const { work, refusal } = await absorb(unit, step.work, turn.changes);
  store(run, attempt, "change.diff", await diffBetween(run.repo, step.work.tree, work.tree));

  const read = answerOf(run, turn, WorkerAnswer);
  const { answer, prose } = "answer" in read ? read : { answer: undefined, prose: "" };
  learn(run, role, answer?.learnings ?? [], task);
  task.handoff = turn.killed ? `The last ${role} ${turn.killed}.` : tail(prose, MAX_HANDOFF_LENGTH);

  const finding = refusal ? setbackOf(refusal) : await examine(unit, work, role);
  if ("passed" in finding) {
    settle(run, attempt, { result: "passed", summary: "Every check passed." });
    return stepAfter(finding, work, role);
  }
  // The undone changes say nothing about what is still to do.
  if (refusal && work.tree === work.frozen.tree) finding.feedback += `\n\n${work.frozen.failure}`;
  recordProgress(run.state, attempt, { before: step.work.tree, after: work.tree, ...finding });
  settle(run, attempt, { result: "failed", ...finding });

  const next = { ...step, work, feedback: finding.feedback };
  return answer?.dispute ? dispute(unit, next, answer.dispute) : next;
}

/** Takes in the permitted changes, and saves them. */
async function absorb(
  unit: Unit,
  before: Work,
  changes: Change[],
): Promise<{ work: Work; refusal?: Refusal }> {
  const { run } = unit;
  const { tree, refusal } = await permit(unit, "worker", before, changes);
  const mayInstall = !refusal && !run.journal.signal.aborted;
  const locked = mayInstall ? await withLockfiles(run, viewOf({ ...before, tree }), changes) : tree;
  const work = { ...before, tree: locked };
  await saveWork(unit, work);
  return { work, refusal };
}

function handoverOf({ run, task, tasks }: Unit, feedback: string): Handover {
  const tagged = tasks.flatMap(({ skills }) => skills);
  const isAnyTagged = run.state.tasks.some(({ skills }) => skills.length > 0);
  const names =
    task.origin === "issue"
      ? tagged
      : run.state.skills.filter((name) => !isAnyTagged || tagged.includes(name));
  return {
    tasks,
    checks: checksOf(task),
    protect: protectedGlobs(run, { withHidden: false }),
    skills: run.skills.filter(({ name }) => names.includes(name)),
    feedback,
  };
}

function promptFor({ run, task }: Unit, role: Author, handover: Handover): string {
  const briefing = briefingFor(run, role, task);
  if (role === "worker") return workerPrompt(briefing, handover);
  return mergerPrompt(
    briefing,
    handover,
    run.state.tasks.filter(({ landed }) => landed),
  );
}
