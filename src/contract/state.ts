// `state.json`, the memory of a run. Released versions must keep opening: add only fields that
// are optional or have a default, or raise the version and migrate in `readState`.
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { Attempt, type Role } from "./attempt.ts";
import { RalphError } from "./errors.ts";
import { CheckRecord } from "./evidence.ts";
import { listOf, Text } from "./fields.ts";
import { Grant } from "./grant.ts";
import { Issue } from "./issue.ts";
import { Survivor } from "./mutants.ts";
import { Profile } from "./profile.ts";
import { Question } from "./question.ts";
import { Recipe } from "./recipe.ts";
import { Reproduction } from "./reproduction.ts";
import { isDone, TaskState } from "./task-state.ts";
import { TestResult } from "./test-result.ts";
import { Trouble } from "./trouble.ts";

const STATE_VERSION = 2;

const Outcome = z.enum([
  "accepted",
  "no-change",
  "partial",
  "failed",
  "blocked",
  "paused",
  "error",
  "reproduced",
  "not-reproduced",
]);
export type Outcome = z.infer<typeof Outcome>;

/** What reviewers and CI said about the branch, as a retry took it in. */
export const Feedback = z.object({
  id: z.string(),
  /** A `comment` is part of the conversation, and need not ask for anything. */
  kind: z.enum(["thread", "review", "comment", "ci"]),
  text: z.string(),
  path: z.string().optional(),
  line: z.int().optional(),
  /** The lines of the diff that a thread is about. */
  hunk: z.string().optional(),
  /** The planner's reason for making no task of it. */
  declined: z.string().optional(),
  /** Guidance has come since it was declined. */
  isOutdated: z.boolean().optional(),
  /** Its thread has a reply that needs no update. */
  replied: z.boolean().optional(),
});
export type Feedback = z.infer<typeof Feedback>;

/** The questions asked before any work. A turn with no question is a change to the brief. */
const Brainstorm = z.object({
  restatement: z.string().default(""),
  turns: z.array(z.object({ question: Question.optional(), answer: z.string() })).default([]),
  open: Question.optional(),
  /** Replaces `budget.attempts`. */
  attempts: z.int().optional(),
  /** Globs that narrow `paths.write`. */
  write: z.array(z.string()).optional(),
  hasBrief: z.boolean().optional(),
  confirmed: z.boolean().default(false),
});

/** What the checks noticed when one changed part of the code was undone. */
export const Hunk = z.object({
  path: z.string(),
  /** Its lines on the head, from 1. Both are 0 for a file that was deleted. */
  start: z.int(),
  end: z.int(),
  status: z.enum(["pinned", "needed", "unproven", "unchecked"]),
  /** The test that failed, for a pinned hunk. */
  test: z.string().nullable(),
  /** How many faults were planted in its lines and built, and how many of them the tests missed. */
  mutants: z.object({ tried: z.int(), survived: z.int() }).optional(),
  survivors: z.array(Survivor).optional(),
});
export type Hunk = z.infer<typeof Hunk>;

export const ProcessOwner = z.object({
  kind: z.literal("process"),
  host: z.string(),
  pid: z.int(),
  /** The boot's id and the process's start time, which tell it from a later one with its pid. */
  started: z.string().optional(),
});
export type ProcessOwner = z.infer<typeof ProcessOwner>;

const JobOwner = z.object({ kind: z.literal("job"), run: z.int(), attempt: z.int() });
export type JobOwner = z.infer<typeof JobOwner>;

const Owner = z.discriminatedUnion("kind", [JobOwner, ProcessOwner]);
export type Owner = z.infer<typeof Owner>;

/** The planner's reading of the issue. */
export const Brief = z.object({
  intent: Text.default(""),
  scope: listOf(Text).default([]),
  assumptions: listOf(Text).default([]),
  edge_cases: listOf(Text).default([]),
  constraints: listOf(Text).default([]),
});
export type Brief = z.infer<typeof Brief>;

/** A change that a reviewer should read before anything else. */
const Notice = z.object({
  kind: z.enum([
    "test-changed",
    "test-removed",
    "inline-test",
    "dependency",
    "runner-config",
    "binary",
  ]),
  subject: z.string(),
  path: z.string().optional(),
  /** For a manifest, the keys that steer and were changed. */
  keys: z.array(z.string()).optional(),
  /** A later commit has put the file back as the base has it. */
  isUndone: z.boolean().optional(),
});
export type Notice = z.infer<typeof Notice>;

const Slice = z.object({
  commit: z.string(),
  tasks: z.array(z.string()),
  evidence: z.string(),
  /** Stays the same through a rebase, but not through an amendment. */
  patchId: z.string().optional(),
  notices: z.array(Notice),
  /** For an update: the commit of the base that it merges in, and what that took. */
  merged: z
    .object({
      commit: z.string(),
      /** The files that the merger resolved. */
      conflicts: z.array(z.string()),
      /** Those of them that hold tests. */
      tests: z.array(z.string()),
      /** The test files in which both sides' additions were kept. */
      joined: z.array(z.string()),
      /** Those that were made anew. */
      lockfiles: z.array(z.string()),
      /** The merger's account, and what it and the judge warned of. */
      summary: z.string().optional(),
      remarks: z.array(z.string()),
    })
    .optional(),
});
export type Slice = z.infer<typeof Slice>;

/** Where the run is shown on GitHub. The loop stores this and never reads it. */
const Published = z.object({
  comment: z.int().optional(),
  pull: z.int().optional(),
  /** When the run was first and last asked for, by GitHub's clock. Commands are read from there. */
  firstAsked: z.string().optional(),
  lastAsked: z.string().optional(),
});

export const State = z.object({
  version: z.literal(STATE_VERSION),
  /** The state ref is `refs/ralph-state/NAME`. */
  name: z.string(),
  branch: z.string(),
  /** The branch is a person's pull request: Ralph repairs it and follows guidance, no more. */
  guest: z.boolean().default(false),
  /** The guest is this bot's update of a dependency. */
  bot: z.string().optional(),
  issue: Issue,
  /** When that text was approved, by the host's clock. */
  approvedAt: z.string().optional(),
  guidance: z.array(z.string()).default([]),
  grants: z.array(Grant).optional(),
  feedback: z.array(Feedback).default([]),
  brainstorm: Brainstorm.optional(),
  /** The run stops at failing tests, until a person asks for the fix. */
  reproducing: z.boolean().optional(),
  reproduction: Reproduction.optional(),
  base: z.object({ branch: z.string(), commit: z.string() }),
  /** How the base's branch has moved on since it was pinned. */
  drift: z.object({ behind: z.int(), conflicts: z.array(z.string()) }).optional(),
  /** The newest base is to be merged in before any other work. */
  updating: z.boolean().optional(),
  /** The tip of the branch, once there is one. */
  head: z.string().optional(),

  lease: z.object({ owner: Owner, deadline: z.iso.datetime() }).optional(),
  /** The events that have started this run, so that a repeat is known. */
  handled: z.array(z.string()).default([]),
  /** Goes up with each retry, which brings fresh attempts and time. */
  round: z.int().default(1),
  /** The rounds that nobody asked for. */
  unasked: z.array(Trouble.extend({ round: z.int() })).default([]),
  /** A maintainer's last word was `stop`, so nothing is done unasked. */
  stopped: z.boolean().optional(),
  /** How often this round has been handed on to a new job. */
  handovers: z.int().default(0),
  spent: z.object({ usd: z.number(), ms: z.number(), msThisRound: z.number() }),
  /** Models with no known price, which were charged at the fallback rate. */
  unpriced: z.array(z.string()).default([]),
  /** A cap set by a retry, which replaces `budget.usd`. */
  usdCap: z.number().optional(),

  /** The settings of the latest job, for the report. */
  terms: z
    .object({
      contract: z.string(),
      agent: z.string(),
      sandbox: z.string(),
      setup: z.string(),
      inferred: z.array(z.enum(["setup", "checks"])),
      /** What filled in for the config. */
      recipe: Recipe.optional(),
      /** The scripts that its checks start. A config must name them, to keep workers off them. */
      scripts: z.array(z.string()).optional(),
      /** Toolchains and services that the repository asks for and the job lacked, in sentences. */
      missing: z.array(z.string()).optional(),
      usd: z.number(),
      attempts: z.int(),
      judge: z.boolean(),
      write: z.array(z.string()),
      profile: Profile.optional(),
    })
    .optional(),
  /** Which issue text, and how much of the guidance and feedback, the tasks answer. */
  planned: z.object({ issue: z.string(), guidance: z.int(), feedback: z.int() }).optional(),
  /** The planner's, for the pull request. */
  title: z.string().optional(),
  brief: Brief.optional(),
  /** What the planner inferred. The config's own answers outrank it. */
  profile: Profile.optional(),
  skills: z.array(z.string()).default([]),
  tasks: z.array(TaskState).default([]),
  attempts: z.array(Attempt).default([]),
  slices: z.array(Slice).default([]),
  /** Commits on the branch that people pushed. */
  adopted: z.array(z.string()).default([]),
  /** Tests of the base that the tester or a person has removed since. */
  retired: z.array(TestResult).default([]),
  flaky: z.array(z.string()).default([]),
  /** Those of them that are flaky on the base too, so the change is not the cause. */
  flakyOnBase: z.array(z.string()).default([]),
  /** What the run last asked, until someone answers or a retry gets past it. */
  unanswered: z.array(z.object({ question: Question, task: z.string().optional() })).default([]),
  /** What went wrong without stopping the run. */
  warnings: z.array(z.string()).default([]),
  /** The latest results on the head. `final`: from a new checkout, with every task done. */
  checked: z
    .object({ commit: z.string(), final: z.boolean(), checks: z.array(CheckRecord) })
    .optional(),
  /** The judge of the whole change. `isDue`: a slice has landed since it was last asked. */
  wholeChange: z
    .object({
      isDue: z.boolean(),
      notes: z.array(z.string()).optional(),
      /** The task that it added, and a digest of what people had asked for by then. */
      task: z.string().optional(),
      request: z.string().optional(),
    })
    .optional(),
  proofMap: z.object({ commit: z.string(), hunks: z.array(Hunk) }).optional(),
  /** Set once the tester is asked about surviving mutants. `check` runs its tests, if they landed. */
  mutantTests: z.object({ check: z.string().optional() }).optional(),
  ending: z
    .object({
      outcome: Outcome,
      reason: z.string(),
      question: Question.optional(),
      awaits: z.enum(["answer", "go", "next-job", "update"]).optional(),
    })
    .optional(),
  published: Published.prefault({}),
});
export type State = Omit<z.infer<typeof State>, "tasks"> & { tasks: TaskState[] };
export type Ending = NonNullable<State["ending"]>;

export function newState(
  start: Pick<State, "name" | "branch" | "guest" | "issue" | "base">,
): State {
  return State.parse({
    version: STATE_VERSION,
    ...start,
    spent: { usd: 0, ms: 0, msThisRound: 0 },
  });
}

export function readState(text: string, ref: string): State {
  const Versioned = z.looseObject({ version: z.int() });
  try {
    const stored = Versioned.parse(JSON.parse(text));
    if (stored.version === 1) return fromVersion1(stored);
    if (stored.version <= STATE_VERSION) return State.parse(stored);
  } catch (cause) {
    throw new RalphError(
      `The state at ${ref} is damaged. Move that ref back to an earlier commit, or delete it and the branch to start again.`,
      { cause },
    );
  }
  throw new RalphError(`A newer Ralph wrote the state at ${ref}. Upgrade Ralph to go on.`);
}

/** Version 1 called a task that was already met `reviewed`, even with no judge. */
function fromVersion1(stored: object): State {
  const state = State.parse({ ...stored, version: STATE_VERSION });
  const status = state.terms?.judge === false ? "manual" : "reviewed";
  const tasks = state.tasks.map((task): TaskState => {
    const isMet = task.status === "reviewed" && !task.landed;
    return isMet ? { ...task, status, alreadyMet: true } : task;
  });
  return { ...state, tasks };
}

/** The commit that the next slice builds on. */
export function tipOf(state: State): string {
  return state.head ?? state.base.commit;
}

/** Whether the run ended with all of its work done, which may have taken no change. */
export function hasSucceeded({ ending }: Pick<State, "ending">): boolean {
  return ending?.outcome === "accepted" || ending?.outcome === "no-change";
}

export function hasUpdate({ slices }: State): boolean {
  return slices.some(({ merged }) => merged);
}

/** The most that the run may spend, as its last job knew it. */
export function capOf(state: State): number | undefined {
  return state.usdCap ?? state.terms?.usd;
}

export function isBudgetSpent(state: State): boolean {
  return state.spent.usd >= (capOf(state) ?? Number.POSITIVE_INFINITY);
}

/** The questions that wait for a person. The ending's is often a task's, and is then given once. */
export function openQuestions({ ending, tasks, unanswered }: State): State["unanswered"] {
  const blocked = tasks.flatMap(({ id, status, question }) =>
    status === "blocked" && question ? [{ question, task: id }] : [],
  );
  const isStillOpen = (id: string | undefined): boolean =>
    id ? tasks.some((task) => task.id === id && task.status === "pending") : !ending?.question;
  const ofTasks = [...blocked, ...unanswered.filter(({ task }) => isStillOpen(task))];
  if (!ending?.question) return ofTasks;

  const same = ofTasks.find(({ question }) => isDeepStrictEqual(question, ending.question));
  return [same ?? { question: ending.question }, ...ofTasks.filter((open) => open !== same)];
}

export function attemptsBy(state: State, role: Role, task: string): Attempt[] {
  return state.attempts.filter(
    (attempt) => attempt.role === role && attempt.task === task && attempt.result !== "unspent",
  );
}

export function tasksAnswering({ tasks }: State, feedbackId: string): TaskState[] {
  return tasks.filter(({ threads }) => threads.includes(feedbackId));
}

export function answersCi({ feedback }: State, { threads }: TaskState): boolean {
  return feedback.some(({ id, kind }) => kind === "ci" && threads.includes(id));
}

/** The old tests that the landed tasks have removed. */
export function releasedIn({ tasks }: State): TestResult[] {
  return tasks.flatMap(({ landed, proof }) => (landed && proof?.released) ?? []);
}

export function noteFlakyOnBase(state: State, names: string[]): void {
  noteFlaky(state, names);
  state.flakyOnBase = [...new Set([...state.flakyOnBase, ...names])];
}

/** Adds to a list of tests that have both failed and passed on one tree. */
export function noteFlaky(holder: { flaky?: string[] } | undefined, names: string[]): void {
  if (holder && names.length > 0) holder.flaky = [...new Set([...(holder.flaky ?? []), ...names])];
}

/** The changes under `.github/` that finished tasks leave for a person to apply. */
export function patchesIn({ tasks }: State): [path: string, patch: string][] {
  return tasks.filter(isDone).flatMap(({ patches = {} }) => Object.entries(patches));
}

/** An attempt that only got a package installed costs the task nothing. */
export function spentBy(state: State, task: string): Attempt[] {
  return attemptsBy(state, "worker", task).filter(({ isFree }) => !isFree);
}
