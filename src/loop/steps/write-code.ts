// One attempt by a worker or the merger.
import { mustHold, type TaskState, visibleChecksOf } from "../../contract/task-state.ts";
import { head, oneLine, saysSomething, tail } from "../../contract/text.ts";
import type { Change } from "../../git/trees.ts";
import { mergerPrompt } from "../../roles/merger.ts";
import { type Handover, WorkerAnswer, workerPrompt } from "../../roles/worker.ts";
import { type Locked, withLockfiles } from "../../verify/lockfiles.ts";
import type { Turn } from "../agents/agents.ts";
import { answerOf, type Rejection } from "../agents/ask.ts";
import { store } from "../agents/attempts.ts";
import { type Candidate, hasCode, viewOf } from "../candidate.ts";
import { tasksForWorkers, visiblePart } from "../held-back.ts";
import type { Author, Result, Rework, StepOf } from "../machine/steps.ts";
import type { StepUses } from "../services.ts";
import { rejected } from "./failure.ts";
import { setAsidePatches, withPatches } from "./patches.ts";
import { saveWork } from "./saved-work.ts";

const MAX_HANDOFF_LENGTH = 2000;
const MAX_SUMMARY_LENGTH = 1500;
const MOST_CAVEATS = 8;
const MOST_IGNORED = 20;

type CodeUses = StepUses<"project" | "journal" | "agents" | "knowledge" | "policy">;

export async function writeCode(uses: CodeUses, { rework }: StepOf<"write-code">): Promise<Result> {
  const { project, journal, knowledge, task } = uses;
  const { author } = rework;
  const from = rework.candidate.tree;
  const turn = await callAuthor(uses, rework);
  const record = turn.attempt;

  const { candidate, undone, rejection } = await takeIn(uses, rework.candidate, turn.changes);
  store(journal, record, "change.diff", await project.promptDiff(from, candidate.tree));
  task.ignored = turn.ignored.length > 0 ? turn.ignored.slice(0, MOST_IGNORED) : undefined;

  const read = answerOf(turn, WorkerAnswer);
  const answer = "answer" in read ? read.answer : undefined;
  const claim = answer?.dispute ?? impliedClaim(uses, candidate, undone);
  const attempt = { record, from, claim, lessons: answer?.learnings };
  const submission = { candidate, author, attempt };
  if ("answer" in read) {
    task.handoff = tail(read.prose, MAX_HANDOFF_LENGTH);
    keepExplanation(task, author, read.answer);
    knowledge.suspect(author, read.answer.learnings, task);
  } else if (read.question) {
    return rejected(uses, submission, read);
  } else {
    task.handoff = turn.killed && `The last ${author} ${turn.killed}.`;
  }
  if (!rejection) return { kind: "written", submission };

  // The undone changes say nothing about what is still to do.
  const detail = hasCode(candidate) ? undefined : candidate.frozen.failure;
  return rejected(uses, submission, { ...rejection, detail });
}

/** A task with no tests of its own, in which a worker changed only tests, is the tester's. */
function impliedClaim(
  { project, task }: CodeUses,
  candidate: Candidate,
  undone: string[],
): string | undefined {
  const isAboutTests = undone.length > 0 && undone.every(project.scope.isTest);
  if (!isAboutTests || hasCode(candidate) || !task.proof?.untestable) return undefined;
  return `The task calls for a change to these tests, which no worker may make: ${undone.join(", ")}`;
}

/** The code stays from one attempt to the next, and so do the words, until there are new ones. */
function keepExplanation(task: TaskState, author: Author, answer: WorkerAnswer): void {
  const summary = answer.summary && head(answer.summary, MAX_SUMMARY_LENGTH);
  const caveats = answer.caveats?.filter(saysSomething).map((text) => oneLine(text, 600));
  // A merger knows only its own part of the change.
  const isMerger = author === "merger";
  task.summary = isMerger ? (task.summary ?? summary) : (summary ?? task.summary);
  const kept = isMerger || !caveats ? (task.caveats ?? []) : [];
  task.caveats = [...new Set([...kept, ...(caveats ?? [])])].slice(0, MOST_CAVEATS);
}

async function callAuthor(uses: CodeUses, { candidate, author, feedback }: Rework): Promise<Turn> {
  const { journal, agents, knowledge, policy, task, tasks } = uses;
  const briefing = knowledge.brief(author, task);
  const skills = knowledge.skillsFor(tasks);
  const regions = policy
    .frozenFiles(candidate.frozen)
    .map((path) => `the test modules and test functions of ${path}, but not its other code`);
  const { added } = uses.project.scope.testPaths;
  const protect = [...policy.protectedGlobs({ withHidden: false }), ...added, ...regions];
  const { grants = [], brainstorm } = journal.state;
  const handover: Handover = {
    tasks: tasksForWorkers(journal.state, tasks),
    checks: visibleChecksOf(task),
    hasHeldBack: task.proof?.heldBack !== undefined,
    protect,
    only: brainstorm?.write,
    allowed: grants.map(({ path }) => path),
    skills,
    feedback,
  };

  const patched = { ...candidate, tree: await withPatches(uses, candidate.tree) };
  return agents.call({
    role: author,
    task: task.id,
    prompt:
      author === "worker"
        ? workerPrompt(briefing, handover)
        : mergerPrompt(briefing, handover, journal.state.tasks.filter(mustHold)),
    view: viewOf(await visiblePart(uses.project.repo, patched, task)),
    skills,
    rescue: (changes) => takeIn(uses, candidate, changes),
  });
}

/** Takes in the permitted changes, and saves them. */
async function takeIn(
  uses: StepUses<"project" | "journal" | "policy">,
  before: Candidate,
  changes: Change[],
): Promise<{ candidate: Candidate; undone: string[]; rejection?: Rejection }> {
  const { project, journal, policy } = uses;
  const pushable = await setAsidePatches(uses, before.tree, changes);
  const { tree, undone, rejection } = await policy.permitCode(before, pushable);
  const view = viewOf({ ...before, tree });
  // An earlier attempt may have added a package, and been cut off before the lockfile had it.
  const locked: Locked = journal.signal.aborted
    ? { tree }
    : await withLockfiles(project, view, { trusted: before.frozen.tree, last: before.tree });

  const candidate = { ...before, tree: locked.tree };
  await saveWork(uses, candidate);
  return { candidate, undone, rejection: rejection ?? locked.rejection };
}
