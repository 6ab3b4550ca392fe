// Every way in which a task's status changes. Nothing else writes it.

import type { State } from "../../contract/state.ts";
import { kindOf } from "../../contract/task-kind.ts";
import {
  checksOf,
  isSetAside,
  mustHold,
  type StatusField,
  type TaskState,
} from "../../contract/task-state.ts";
import {
  intersection,
  labelOf,
  type TestResult,
  union,
  without,
} from "../../contract/test-result.ts";
import type { CheckResult } from "../../verify/check.ts";
import type { Frozen, Proven } from "../../verify/frozen.ts";
import type { TaskEnding } from "./steps.ts";

type Fields = Pick<TaskState, "status"> & Partial<Pick<TaskState, StatusField>>;

function set(task: TaskState, fields: Fields): void {
  Object.assign(task, { reason: undefined, question: undefined, alreadyMet: undefined }, fields);
}

/** What a task is called when it is done, and no test proves it. */
export function unprovenStatus(hasJudge: boolean): "reviewed" | "manual" {
  return hasJudge ? "reviewed" : "manual";
}

/** It is about to be worked on, or may be again. Its saved work stays. */
export function open(task: TaskState): void {
  set(task, { status: "pending" });
}

/** A retry gives fresh attempts to each task that did not finish. */
export function openUnfinished({ tasks }: State): void {
  for (const task of tasks) {
    if (!task.landed && ["failed", "blocked", "skipped"].includes(task.status)) open(task);
  }
}

export function end(task: TaskState, ending: TaskEnding): void {
  const isMet = ending.status === "reviewed" || ending.status === "manual";
  set(task, { ...ending, alreadyMet: isMet || undefined });
}

export function leaveToReviewer(task: TaskState, reason: string): void {
  set(task, { status: "manual", reason });
}

export function skip(task: TaskState, cause: TaskState): void {
  set(task, { status: "skipped", reason: `It depends on \`${cause.id}\`.` });
}

export interface Landing extends Proven {
  commit: string;
  frozen: Pick<Frozen, "on" | "files" | "removed">;
  guards?: TestResult[];
  heldBack?: TestResult[];
  hasJudge: boolean;
  /** The ids of the landed tasks that it replaces. */
  supersedes: string[];
}

/** The first of `ids` holds the proof of them all. */
export function land(state: State, ids: string[], landing: Landing): void {
  const { commit, frozen, isProven, tests, guards, skipped, hasJudge, supersedes } = landing;
  const lead = state.tasks.find(({ id }) => id === ids[0]) as TaskState;
  const status = isProven || kindOf(lead).needsNoProof ? "verified" : unprovenStatus(hasJudge);
  const reason = status === "verified" ? undefined : (lead.proof?.untestable ?? FLAKY_PROOF);
  const landed = {
    commit,
    status,
    tests,
    heldBack: landing.heldBack,
    guards,
    skipped,
    files: frozen.files,
    failedOn: frozen.on,
  } as const;

  for (const task of state.tasks.filter(({ id }) => supersedes.includes(id))) {
    supersede(state, task, lead);
  }
  removeTests(state, frozen.removed);
  forgetMended(state, lead);
  for (const task of state.tasks.filter(({ id }) => ids.includes(id))) {
    set(task, { status, reason, landed: { ...landed } });
    task.handoff = undefined;
  }
}

/** The run may have met the flaky tests before their fix. That is no longer worth a warning. */
function forgetMended(state: State, { proof }: TaskState): void {
  if (!proof?.wasFlaky) return;
  const mended = [...proof.wasFlaky.tests.map(labelOf), proof.check];
  state.flaky = state.flaky.filter((name) => !mended.includes(name));
  state.flakyOnBase = state.flakyOnBase.filter((name) => !mended.includes(name));
  proof.flaky = undefined;
}

const FLAKY_PROOF = "Its tests both failed and passed on the same code, so they prove nothing.";

function supersede({ brief }: State, task: TaskState, by: TaskState): void {
  set(task, { status: "superseded", supersededBy: by.id });
  if (!brief) return;
  // The planner is asked to repeat the assumptions that still hold.
  const old = task.assumptions ?? brief.assumptions;
  const holds = (one: string): boolean =>
    !old.includes(one) || Boolean(by.assumptions?.includes(one));
  brief.assumptions = brief.assumptions.filter(holds);
}

/** Drops a task with its parts. A task that it had superseded is owed again. */
export function drop({ tasks, brief }: State, id: string): void {
  for (const task of tasks) {
    const isPart = task.partOf === id && !task.landed;
    if (task.id === id || isPart) set(task, { status: "dropped", reason: "Guidance withdrew it." });
    if (task.supersededBy !== id) continue;
    set(task, { status: "pending", supersededBy: undefined });
    reopen(task);
  }

  const isMoot = (assumption: string): boolean => {
    const holders = tasks.filter(({ assumptions }) => assumptions?.includes(assumption));
    return holders.length > 0 && holders.every(isSetAside);
  };
  if (brief) brief.assumptions = brief.assumptions.filter((one) => !isMoot(one));
}

/** What proved it is gone, so it starts again. */
export function reopen(task: TaskState): void {
  if (isSetAside(task)) set(task, { status: task.status, landed: undefined });
  else set(task, { status: "pending", landed: undefined });
  task.proof = undefined;
}

/** A task whose tests have all been taken away must be proven again. */
export function removeTests(state: State, removed: TestResult[]): void {
  state.retired = union(state.retired, removed);
  for (const task of state.tasks.filter(mustHold)) {
    if (!task.landed?.tests.length) continue;
    task.landed.tests = without(task.landed.tests, removed);
    if (task.landed.tests.length === 0) reopen(task);
  }
}

/** Fails the landed tasks whose checks fail on the head, and restores the others. */
export function markOnHead(state: State, failures: CheckResult[], hasJudge: boolean): void {
  const landed = state.tasks.filter(mustHold);
  const broken = failures.flatMap(({ record, failing }) => {
    const owners = landed.filter((task) => intersection(failing, task.landed?.tests ?? [])[0]);
    return owners.length > 0
      ? owners
      : landed.filter((task) => checksOf(task).includes(record.run ?? ""));
  });
  for (const task of landed) {
    if (broken.includes(task)) {
      set(task, { status: "failed", reason: "Its check fails on the head." });
    } else restore(task, state.flaky, hasJudge);
  }
}

/** Its check passes on the head again. A test that only wavered there no longer proves it. */
function restore(task: TaskState, flaky: string[], hasJudge: boolean): void {
  const { landed } = task;
  if (!landed || task.status !== "failed") return;

  const tests = landed.tests.filter((test) => !flaky.includes(labelOf(test)));
  const isVoid =
    landed.tests.length > 0
      ? tests.length === 0
      : checksOf(task).some((run) => flaky.includes(run));
  const status = isVoid ? unprovenStatus(hasJudge) : landed.status;
  set(task, {
    status,
    reason: isVoid ? FLAKY_PROOF : undefined,
    landed: { ...landed, status, tests },
  });
}
