// Slices land one at a time: on the newest head, checked there, and committed exactly as checked.
import { namedIn } from "../../contract/covers.ts";
import { isPlanned } from "../../contract/task-kind.ts";
import { passedIn, union, without } from "../../contract/test-result.ts";
import { WorkflowRefused } from "../../git/remote.ts";
import { BranchMoved } from "../../git/run-store.ts";
import { provenBy } from "../../verify/frozen.ts";
import { firstToPass, makeSlice } from "../../verify/slice.ts";
import type { Candidate } from "../candidate.ts";
import { WorkflowsDiffer } from "../halt.ts";
import { land as markLanded } from "../machine/status.ts";
import type { Result, ResultOf, StepOf } from "../machine/steps.ts";
import type { StepUses } from "../services.ts";
import { draftOf, moveToHead } from "./catch-up.ts";
import { failedHeldBack, seenHeldBack, verifyInTurn } from "./check-held-back.ts";
import { failedChecks } from "./failure.ts";
import type { FreezeUses } from "./freeze.ts";
import { workFolder } from "./saved-work.ts";

type LandUses = StepUses<"project" | "journal" | "branch" | "policy" | "host" | "agents">;

export function land(uses: LandUses, { candidate, verdict }: StepOf<"land">): Promise<Result> {
  const { branch } = uses;
  return branch.exclusively(async (): Promise<Result> => {
    const ready: Result =
      candidate.head === branch.head
        ? { kind: "approved", candidate, verdict }
        : await checkOnHead(uses, candidate);
    if (ready.kind !== "approved") return ready;

    try {
      await advance(uses, ready);
      return { kind: "landed" };
    } catch (error) {
      if (error instanceof WorkflowRefused) throw new WorkflowsDiffer(error.message);
      if (!(error instanceof BranchMoved)) throw error;
      await branch.followPeople();
      return ready;
    }
  });
}

/** Checks the work with all that has landed since it passed. The judge has seen it already. */
async function checkOnHead(uses: FreezeUses, passed: Candidate): Promise<Result> {
  const moved = await moveToHead(uses, draftOf(passed));
  if (moved.kind !== "frozen") return moved;

  const { candidate } = moved;
  const { verdict, isHeldBack } = await verifyInTurn(uses, candidate);
  if (verdict.passed) return { kind: "approved", candidate, verdict };
  const submission = { candidate, author: "merger" } as const;
  if (isHeldBack) return failedHeldBack(uses, submission, verdict);
  return failedChecks(uses, submission, verdict.failures);
}

async function advance(uses: LandUses, approved: ResultOf<"approved">): Promise<void> {
  const { project, journal, branch, policy, host, task, tasks } = uses;
  const { candidate, verdict } = approved;
  const { head, frozen } = candidate;
  const ids = tasks.map(({ id }) => id);
  const flaky = task.proof?.flaky ?? [];
  const checked = { state: journal.state, agent: uses.agents.agent, tasks, frozen, verdict };
  const sign = (commit: string): Promise<string> => host.sign(commit);

  // When the branch passes the task's check already, there is nothing to commit.
  const made =
    verdict.tree === head.tree
      ? undefined
      : await makeSlice(project, checked, journal.secrets, sign);
  const proven = provenBy(frozen, { results: verdict.results, required: head.required, flaky });
  const passed = verdict.results.map(({ observed }) => passedIn(observed?.tests)).reduce(union, []);
  const claimed = namedIn(task.proof?.covers ?? [], passed);
  const landing = {
    ...proven,
    heldBack: await seenHeldBack(uses, candidate, verdict),
    guards: proven.isProven ? without(claimed, proven.tests) : claimed,
    commit:
      made?.slice.commit ?? (await firstToPass(project, journal.state, frozen)) ?? head.commit,
    frozen,
    hasJudge: project.config.judge,
    supersedes: await policy.supersededBy(task, candidate),
  };
  await branch.advance(made ? `Land ${ids.join(", ")}` : `Credit ${task.id} to an earlier slice`, {
    commit: made?.slice.commit ?? head.commit,
    verdict,
    removed: frozen.removed,
    files: new Map([...(made?.files ?? []), [workFolder(task.id), null]]),
    change(state): void {
      if (made) state.slices.push(made.slice);
      if (made && isPlanned(task)) state.wholeChange = { ...state.wholeChange, isDue: true };
      markLanded(state, ids, landing);
    },
  });
}
