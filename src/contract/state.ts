// `state.json`, the memory of a run. Released versions must keep opening: add only fields that
// are optional or have a default, or raise the version and migrate in `readState`.
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { RalphError } from "./errors.ts";
import { CheckRecord, Tokens } from "./evidence.ts";
import { listOf, Text } from "./fields.ts";
import { Grant } from "./grant.ts";
import { Issue } from "./issue.ts";
import { Profile } from "./profile.ts";
import { Recipe } from "./recipe.ts";
import { Task } from "./task.ts";
import { TestResult } from "./test-result.ts";

const STATE_VERSION = 2;

export const Role = z.enum(["planner", "tester", "worker", "judge", "debugger", "merger", "setup"]);
export type Role = z.infer<typeof Role>;

const Outcome = z.enum([
  "accepted",
  "no-change",
  "partial",
  "failed",
  "blocked",
  "paused",
  "error",
]);
export type Outcome = z.infer<typeof Outcome>;

/** What a person must decide before work can go on. */
export const Question = z.object({
  rule: z.string().default(""),
  source: z.string().default(""),
  options: z.array(z.string()).default([]),
  decision: z.string().default(""),
  /** The steering files that it asks leave to change, and the change if there is one yet. */
  allow: z.array(Grant).optional(),
  diff: z.string().optional(),
});
export type Question = z.infer<typeof Question>;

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

const Owner = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("job"), run: z.int(), attempt: z.int() }),
  ProcessOwner,
]);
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

export const Lesson = z.object({
  role: Role,
  text: z.string(),
  /** Its attempt was rejected. It stays with its task, and is marked as doubtful there. */
  isDoubtful: z.boolean().optional(),
});
export type Lesson = z.infer<typeof Lesson>;

/** How a task will be shown to be done. It is fixed before a worker starts. */
const Proof = z.object({
  /** The tester's command. It and the task's listed check must pass from its slice on. */
  check: z.string().optional(),
  /** Why no test can fail for this task, when none can. */
  untestable: z.string().optional(),
  /** The task asks for tests and no code, so they land with no worker. */
  isTestsOnly: z.boolean().optional(),
  /** The planner wrote its tests, and the judge reads them together with the code. */
  awaitsJudge: z.boolean().optional(),
  /** Why the judge then refused them. A tester must write new ones. */
  refusal: z.string().optional(),
  /** The task mends flaky tests: how its check fared before, and how often it must pass after. */
  wasFlaky: z
    .object({ tests: z.array(TestResult), failures: z.int(), runs: z.int(), runsAfter: z.int() })
    .optional(),
  /** Which tests cover each criterion (numbered from 1), according to the tester. */
  covers: z.array(z.object({ criterion: z.int(), tests: z.array(z.string()) })).default([]),
  /** Old tests that the task's code removes, with the tester's consent. */
  released: z.array(TestResult).optional(),
  /** Those of its tests that both failed and passed on one tree. They prove nothing. */
  flaky: z.array(z.string()).optional(),
});
export type Proof = z.infer<typeof Proof>;

const Done = z.enum(["verified", "reviewed", "manual"]);

const TaskState = Task.extend({
  origin: z.enum(["issue", "planner", "guidance", "repair"]),
  /** The task that was split to make this one. They share one count of attempts. */
  partOf: z.string().optional(),
  /** The landed tasks that it replaces, as guidance asked. An older planner names none. */
  supersedes: z.array(z.string()).optional(),
  supersededBy: z.string().optional(),
  /** The tasks that had landed when it was planned. No guidance of that time can outdate others. */
  precededBy: z.array(z.string()).optional(),
  /** The assumptions of the plan that it came from. */
  assumptions: z.array(z.string()).optional(),
  status: z.enum([
    ...Done.options,
    ...(["pending", "failed", "blocked", "skipped", "superseded", "dropped"] as const),
  ]),
  /** It is done with no commit, so it is opened again if the code changes under it. */
  alreadyMet: z.boolean().optional(),
  /** Why the task has its status, when that is not plain. */
  reason: z.string().optional(),
  question: Question.optional(),
  proof: Proof.optional(),
  /** The worker's words to the reviewer: the cause and the change, and what to beware of. */
  summary: z.string().optional(),
  caveats: z.array(z.string()).optional(),
  /** The last worker's note to the next. */
  handoff: z.string().optional(),
  /** What the last worker wrote that git ignores, and that was therefore not kept. */
  ignored: z.array(z.string()).optional(),
  /** By path, the changes under `.github/` that a person must apply. */
  patches: z.record(z.string(), z.string()).optional(),
  /** The debugger's root cause and plan. */
  diagnosis: z.string().optional(),
  /** Claims that a test is wrong, and whether the tester then changed it. */
  disputes: z.array(z.object({ claim: z.string(), amended: z.boolean() })).default([]),
  /** What the judge remarked on work that it passed. */
  notes: z.array(z.string()).default([]),
  lessons: z.array(Lesson).default([]),
  /** Set once the task is on the branch: the commit, and the tests that it turned green. */
  landed: z
    .object({
      commit: z.string(),
      status: Done,
      tests: z.array(TestResult),
      /** Tests of its criteria that passed before it too. */
      guards: z.array(TestResult).optional(),
      /** The files that its tester wrote. */
      files: z.array(z.string()).optional(),
      /** The commit on which they were seen failing. */
      failedOn: z.string().optional(),
      /** Tests in the tester's files that were skipped, and so prove nothing. */
      skipped: z.array(TestResult).optional(),
      /** The files of its tests that people have edited since. */
      edited: z.array(z.string()).optional(),
    })
    .optional(),
});

/** Only `loop/machine/status.ts` writes these. */
export type StatusField =
  "status" | "reason" | "question" | "landed" | "alreadyMet" | "supersededBy";
type StoredTask = z.infer<typeof TaskState>;
export type TaskState = Omit<StoredTask, StatusField> & Readonly<Pick<StoredTask, StatusField>>;

const Attempt = z.object({
  role: Role,
  /** Empty when no task applies. */
  task: z.string(),
  /** From 1 for this role and task, counting on across retries. */
  number: z.int(),
  round: z.int(),
  startedAt: z.iso.datetime(),
  ms: z.number(),
  usd: z.number(),
  /** The model that the provider says answered, or else the one that was asked for. */
  model: z.string().optional(),
  /** Absent until a request has gone through the gateway. */
  tokens: Tokens.optional(),
  /** `unspent`: the provider never answered, so it does not count. */
  result: z.enum(["running", "passed", "failed", "blocked", "interrupted", "unspent"]),
  summary: z.string(),
  timedOut: z.boolean().optional(),
  /** What a failed attempt left and how it failed, to tell whether the next one gets further. */
  tree: z.string().optional(),
  failures: z.string().optional(),
  /** Should this tree pass later, these tests are flaky. */
  failedTests: z.array(z.string()).optional(),
  /** The settings that they failed under. With others, a pass is no sign of that. */
  environment: z.string().optional(),
  /** The tests that this tester wrote turned out to be flaky. */
  flaky: z.boolean().optional(),
  /** A workflow that it tried to change. Only the first release wrote this. */
  workflow: z.string().optional(),
  /** Names its change to the steering files, which was undone. */
  steering: z.string().optional(),
  /** It added a package, and so could not try its own code. It does not count. */
  isFree: z.boolean().optional(),
  stalled: z.boolean().optional(),
  /** It made a test fail that the branch passed. */
  regressed: z.boolean().optional(),
});
export type Attempt = z.infer<typeof Attempt>;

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
  issue: Issue,
  /** When that text was approved, by the host's clock. */
  approvedAt: z.string().optional(),
  guidance: z.array(z.string()).default([]),
  grants: z.array(Grant).optional(),
  feedback: z.array(Feedback).default([]),
  brainstorm: Brainstorm.optional(),
  base: z.object({ branch: z.string(), commit: z.string() }),
  /** How the base's branch has moved on since it was pinned. */
  drift: z.object({ behind: z.int(), conflicts: z.array(z.string()) }).optional(),
  /** The tip of the branch, once there is one. */
  head: z.string().optional(),

  lease: z.object({ owner: Owner, deadline: z.iso.datetime() }).optional(),
  /** The events that have started this run, so that a repeat is known. */
  handled: z.array(z.string()).default([]),
  /** Goes up with each retry, which brings fresh attempts and time. */
  round: z.int().default(1),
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
  proofMap: z.object({ commit: z.string(), hunks: z.array(Hunk) }).optional(),
  ending: z
    .object({
      outcome: Outcome,
      reason: z.string(),
      question: Question.optional(),
      awaits: z.enum(["answer", "go", "next-job"]).optional(),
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

export function isDone(task: TaskState): boolean {
  return task.status === "verified" || task.status === "reviewed" || task.status === "manual";
}

/** Guidance has withdrawn what it asked for. */
export function isSetAside({ status }: TaskState): boolean {
  return status === "superseded" || status === "dropped";
}

/** Nothing more is owed for it. */
export function isClosed(task: TaskState): boolean {
  return isDone(task) || isSetAside(task);
}

/** It is on the branch, and must go on working. */
export function mustHold(task: TaskState): boolean {
  return task.landed !== undefined && !isSetAside(task);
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

/** The folder in the state ref that holds an attempt's prompt, answer, diff and feedback. */
export function folderOf({ task, role, number }: Attempt): string {
  return `attempts/${task ? `${task}/` : ""}${role}-${number}`;
}

export function newTask(task: Task, origin: TaskState["origin"]): TaskState {
  return TaskState.parse({ ...task, origin, status: "pending" });
}

export function tasksAnswering({ tasks }: State, feedbackId: string): TaskState[] {
  return tasks.filter(({ threads }) => threads.includes(feedbackId));
}

/** The old tests that the landed tasks have removed. */
export function releasedIn({ tasks }: State): TestResult[] {
  return tasks.flatMap(({ landed, proof }) => (landed && proof?.released) ?? []);
}

/** The commands that prove a task. */
export function checksOf(task: TaskState): string[] {
  return [...new Set([task.check, task.proof?.check])].filter((check) => check !== undefined);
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
