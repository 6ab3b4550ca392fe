// One attempt by a worker or the merger.
import { checksOf } from "../../../contract/state.ts";
import { tail } from "../../../contract/text.ts";
import { type Change, diffBetween } from "../../../git/trees.ts";
import { mergerPrompt } from "../../../roles/merger.ts";
import { type Handover, WorkerAnswer, workerPrompt } from "../../../roles/worker.ts";
import { withLockfiles } from "../../../verify/lockfiles.ts";
import { answerOf, type Refusal } from "../../crew/ask.ts";
import { settle, store } from "../../crew/attempts.ts";
import { briefingFor } from "../../crew/briefing.ts";
import { callAgent, type Turn } from "../../crew/call.ts";
import { learn } from "../../crew/lessons.ts";
import { skillsFor } from "../../crew/skills.ts";
import { permit, protectedGlobs } from "../permit.ts";
import { saveWork } from "../saved-work.ts";
import { dispute } from "../tests/dispute.ts";
import { type Author, type Failing, type Step, type Unit, viewOf, type Work } from "../unit.ts";
import { examine, setbackOf, stepBack } from "./examine.ts";
import { recordProgress } from "./progress.ts";

const MAX_HANDOFF_LENGTH = 2000;
const MOST_IGNORED = 20;

export async function writeCode(unit: Unit, step: Failing): Promise<Step> {
  const { run, task } = unit;
  const author: Author = step.kind === "clashing" ? "merger" : "worker";
  const turn = await callAuthor(unit, author, step);
  const { attempt } = turn;

  const { work, undone, refusal } = await absorb(unit, step.work, turn.changes);
  store(run, attempt, "change.diff", await diffBetween(run.repo, step.work.tree, work.tree));
  if (refusal) store(run, attempt, "undone.txt", undone.join("\n"));
  const claim = takeNotes(unit, turn);
  task.ignored = turn.ignored.length > 0 ? turn.ignored.slice(0, MOST_IGNORED) : undefined;

  const finding = refusal ? setbackOf(refusal) : await examine(unit, work, author);
  if ("passed" in finding) {
    settle(run, attempt, { result: "passed", summary: "Every check passed." });
    return { kind: "proven", work, verdict: finding };
  }

  // The undone changes say nothing about what is still to do.
  if (refusal && work.tree === work.frozen.tree) finding.feedback += `\n\n${work.frozen.failure}`;
  if (task.ignored) {
    finding.feedback += `\n\nGit ignores these, so they were not kept: ${task.ignored.join(", ")}`;
  }
  recordProgress(run.state, attempt, { from: step.work.tree, to: work.tree }, finding);
  settle(run, attempt, { result: "failed", ...finding });

  const next = stepBack(finding, work, author);
  return claim ? dispute(unit, next, claim) : next;
}

async function callAuthor(unit: Unit, role: Author, { work, feedback }: Failing): Promise<Turn> {
  const { run, task, tasks } = unit;
  const briefing = briefingFor(run, role, task);
  const skills = skillsFor(run, tasks);
  const protect = protectedGlobs(run, { withHidden: false });
  const handover: Handover = { tasks, checks: checksOf(task), protect, skills, feedback };
  const landed = run.state.tasks.filter((other) => other.landed);

  return callAgent(run, {
    role,
    task: task.id,
    prompt:
      role === "worker"
        ? workerPrompt(briefing, handover)
        : mergerPrompt(briefing, handover, landed),
    view: viewOf(work),
    skills,
    rescue: (changes) => absorb(unit, work, changes),
  });
}

/** Takes in the permitted changes, and saves them. */
async function absorb(
  unit: Unit,
  before: Work,
  changes: Change[],
): Promise<{ work: Work; undone: string[]; refusal?: Refusal }> {
  const { run } = unit;
  const { tree, undone, refusal } = await permit(unit, "worker", before, changes);
  const mayInstall = !refusal && !run.journal.signal.aborted;
  const locked = mayInstall ? await withLockfiles(run, viewOf({ ...before, tree }), changes) : tree;

  const work = { ...before, tree: locked };
  await saveWork(unit, work);
  return { work, undone, refusal };
}

/** Keeps the handoff note and the lessons. Gives the claim, if a test is disputed. */
function takeNotes({ run, task }: Unit, turn: Turn): string | undefined {
  const { role } = turn.attempt;
  const read = answerOf(run, turn, WorkerAnswer);
  if (turn.killed || "problem" in read) {
    task.handoff = turn.killed && `The last ${role} ${turn.killed}.`;
    return undefined;
  }

  task.handoff = tail(read.prose, MAX_HANDOFF_LENGTH);
  learn(run, role, read.answer.learnings, task);
  return read.answer.dispute;
}
