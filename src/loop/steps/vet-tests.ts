// What code can tell about the tester's work, before any judge is asked.

import { kindOf } from "../../contract/task-kind.ts";
import { isSetAside, type Proof, type TaskState } from "../../contract/task-state.ts";
import { isRed } from "../../verify/frozen.ts";
import { isHeldBackCheck, listedCheckOf } from "../../verify/project.ts";
import { checkMetByTests, runsOwnTests } from "../../verify/vet.ts";
import type { Rejection } from "../agents/ask.ts";
import { type Candidate, viewOf } from "../candidate.ts";
import type { StepUses } from "../services.ts";
import { reservedFiles } from "./saved-work.ts";

export type VetUses = StepUses<"project" | "journal" | "policy">;

/** What a tester hands in. */
export interface Tests extends Omit<Candidate, "tree"> {
  proof: Proof;
}

export const PASSING = "The tests pass before any change, so they prove nothing.";

/** Whether tests that must fail do not. The last visible check is the tester's, if any is. */
export function passAlready(task: TaskState, { frozen, proof }: Tests): boolean {
  const decisive = frozen.checks.findLast((check) => !isHeldBackCheck(check));
  return kindOf({ ...task, proof }).mustFailFirst && decisive !== undefined && !isRed(decisive);
}

export function failsHeldBack({ frozen }: Tests): boolean {
  return frozen.checks.some((check) => isHeldBackCheck(check) && isRed(check));
}

/** Why these tests cannot be frozen, if they cannot. */
export async function objectionTo(uses: VetUses, tests: Tests): Promise<Rejection | undefined> {
  const { project, journal, policy, task, tasks } = uses;
  const { head, frozen, proof } = tests;
  if (passAlready(task, tests)) {
    const flaky = `Only flaky tests fail, and they prove nothing: ${frozen.flaky.join(", ")}.`;
    return { problem: frozen.flaky.length > 0 ? flaky : PASSING };
  }

  const own = frozen.checks.find(({ run }) => run === proof.check);
  // With no check of its own, the repository's checks run what it changed.
  const showsItsWork = async (): Promise<boolean> =>
    own ? runsOwnTests(project, frozen, own) : frozen.files.length > 0;
  if (proof.isTestsOnly && !(await showsItsWork())) {
    return { problem: 'With "tests_only", the "check" must run a test that you wrote.' };
  }
  const testers = frozen.checks.filter((check) => check === own || isHeldBackCheck(check));
  const changed = testers.flatMap(({ observed }) => observed.changedFiles);
  if (changed.length > 0) {
    return { problem: `The check changes tracked files: ${[...new Set(changed)].join(", ")}.` };
  }

  const reserved = (await reservedFiles(uses)).find((path) => frozen.files.includes(path));
  if (reserved) {
    return { problem: `${reserved} holds the frozen tests of ${task.partOf}. Use another file.` };
  }
  const removal = policy.objectionToRemoving(task, frozen.removed);
  if (removal) return removal;

  // A listed or hidden check waits for code, but a tester could meet it by editing what it reads.
  const waiting = journal.state.tasks
    .filter((other) => !other.landed && !isSetAside(other) && !tasks.includes(other))
    .flatMap((other) => listedCheckOf(project, other) ?? []);
  const hidden = project.checks.filter(({ kind }) => kind === "hidden");
  const before = viewOf({ head, tree: head.tree });
  const met = await checkMetByTests(project, [...waiting, ...hidden], before, frozen.tree);
  const which = met?.kind === "hidden" ? "a hidden one" : met?.run;
  return met && { problem: `These changes make a check pass that only code should: ${which}.` };
}
