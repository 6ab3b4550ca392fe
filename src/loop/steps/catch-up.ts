// Moves work onto the newest commit of the branch.
import { noteFlaky } from "../../contract/state.ts";
import { type Frozen, hasRedCheck, hasVisibleRedCheck } from "../../verify/frozen.ts";
import { wasCorrected } from "../../verify/listed-check.ts";
import { listedCheckOf } from "../../verify/project.ts";
import { seeFailAgain } from "../../verify/red.ts";
import { moveCode, moveTests } from "../../verify/scope/test-parts.ts";
import type { Candidate, Head, Span } from "../candidate.ts";
import type { Result, StepOf } from "../machine/steps.ts";
import type { StepUses } from "../services.ts";
import { type FreezeUses, freeze, listedOn } from "./freeze.ts";
import { type Draft, saveWork } from "./saved-work.ts";

export function draftOf({ head, frozen, tree }: Candidate): Draft {
  return { on: head.tree, frozen, tree };
}

export async function catchUp(uses: FreezeUses, { rework }: StepOf<"catch-up">): Promise<Result> {
  const moved = await moveToHead(uses, draftOf(rework.candidate));
  if (moved.kind !== "conflict") return moved;

  // Code that fails is not worth a merge yet. It stays where it was, without conflict markers.
  await saveWork(uses, rework.candidate);
  return { kind: "unchanged", rework };
}

export async function moveToHead(uses: FreezeUses, draft: Draft): Promise<Result> {
  const { project, branch, task, tasks } = uses;
  const { head } = branch;
  const tests = { from: draft.on, to: draft.frozen.tree };
  const code = { from: draft.frozen.tree, to: draft.tree };
  const outdated: Result = { kind: "untested", outdated: { tests, code } };

  const { tree, conflicts } = await moveTests(project, { ...tests, onto: head.tree });
  if (conflicts.length > 0 || task.proof?.refusal) return outdated;

  const frozen = await freeze(uses, head, tree, task.proof ?? { covers: [] });
  const needsCode = !hasRedCheck(draft.frozen) || hasVisibleRedCheck(frozen);
  if (needsCode) return carry(uses, { head, frozen }, code);
  // They would land with no code, and so with no judge to read them.
  if (task.proof?.awaitsJudge) return outdated;
  if (!(await wasMetSince(uses, draft.frozen, head))) return outdated;

  // Something that landed meanwhile makes the tests pass. They were seen failing before it.
  const earlier = { ...frozen, on: draft.frozen.on, checks: draft.frozen.checks };
  const candidate = { head, frozen: earlier, tree };
  const verdict = await branch.verify(tasks, candidate);
  if (verdict.passed) return { kind: "approved", candidate, verdict };
  const failure = hasRedCheck(frozen) ? "Only held-back tests still fail." : frozen.failure;
  return carry(uses, { head, frozen: { ...earlier, failure } }, code);
}

/** Whether new code makes these tests pass, and not luck or a person's edit to them. */
async function wasMetSince(uses: FreezeUses, frozen: Frozen, head: Head): Promise<boolean> {
  const { project, task } = uses;
  const listed = listedCheckOf(project, task);
  if (frozen.on === head.commit || !(await project.repo.isAncestor(frozen.on, head.commit))) {
    return false;
  }
  if (listed && (await wasCorrected(project, listedOn(uses, head, listed)))) return false;
  return (await seeFailAgain(project, frozen, false)).stillFails;
}

/** Puts the code, if there is any, on newly frozen tests, and saves them. */
export async function carry(
  uses: StepUses<"project" | "journal">,
  { head, frozen }: Omit<Candidate, "tree">,
  code: Span = { from: frozen.tree, to: frozen.tree },
): Promise<Result> {
  const { tree, conflicts } = await moveCode(
    uses.project,
    { ...code, onto: frozen.tree },
    frozen.files,
  );
  const candidate = { head, frozen, tree };
  noteFlaky(uses.journal.state, frozen.flaky);
  await saveWork(uses, candidate);
  return conflicts.length > 0
    ? { kind: "conflict", candidate, files: conflicts }
    : { kind: "frozen", candidate };
}
