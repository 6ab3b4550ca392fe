// A task and its progress, as `state.json` keeps them.
import * as z from "zod";
import { Role } from "./attempt.ts";
import { HeldBack } from "./held-back.ts";
import { Question } from "./question.ts";
import { Task } from "./task.ts";
import { TestResult } from "./test-result.ts";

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
  heldBack: HeldBack.optional(),
  /** Why no test can fail for this task, when none can. */
  untestable: z.string().optional(),
  /** The task asks for tests and no code, so they land with no worker. */
  isTestsOnly: z.boolean().optional(),
  /** The planner wrote its tests, and the judge reads them together with the code. */
  awaitsJudge: z.boolean().optional(),
  /** Why the judge then refused them. A tester must write new ones. */
  refusal: z.string().optional(),
  /** The task fixes flaky tests: how its check fared before, and how often it must pass after. */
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

export const TaskState = Task.extend({
  origin: z.enum(["issue", "planner", "guidance", "repair", "update"]),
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
  disputes: z
    .array(
      z.object({
        claim: z.string(),
        amended: z.boolean(),
        /** Only held-back tests failed. */
        isHeldBack: z.boolean().optional(),
        round: z.int().optional(),
      }),
    )
    .default([]),
  /** What the judge remarked on work that it passed. */
  notes: z.array(z.string()).default([]),
  lessons: z.array(Lesson).default([]),
  /** Set once the task is on the branch: the commit, and the tests that it turned green. */
  landed: z
    .object({
      commit: z.string(),
      status: Done,
      tests: z.array(TestResult),
      /** Those of them that were held back. Absent unless such tests were seen to run. */
      heldBack: z.array(TestResult).optional(),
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

export function newTask(task: Task, origin: TaskState["origin"]): TaskState {
  return TaskState.parse({ ...task, origin, status: "pending" });
}

/** The commands that prove a task. */
export function checksOf(task: TaskState): string[] {
  const held = task.proof?.heldBack?.check;
  return [...new Set([...visibleChecksOf(task), ...(held ? [held] : [])])];
}

export function visibleChecksOf(task: TaskState): string[] {
  return [...new Set([task.check, task.proof?.check])].filter((check) => check !== undefined);
}
