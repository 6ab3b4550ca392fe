// An update goes through the task machine. These are the steps in which it differs from a task.
import type { State } from "../../contract/state.ts";
import { changesBetween } from "../../git/trees.ts";
import { frozenOn } from "../../verify/frozen.ts";
import type { AutomaticMerge } from "../../verify/merge/automatic.ts";
import { makeSlice } from "../../verify/slice.ts";
import { stored } from "../agents/attempts.ts";
import type { Candidate } from "../candidate.ts";
import { lastWriterOf } from "../machine/progress.ts";
import type { Result, StepOf } from "../machine/steps.ts";
import type { Services, StepUses } from "../services.ts";
import { loadWork, workFolder } from "../steps/saved-work.ts";
import { perform, type Steps } from "../task.ts";
import { questionAboutClaim } from "./obstacles.ts";

type All = StepUses<keyof Services>;

export function stepsOf(merge: AutomaticMerge, base: State["base"]): Steps {
  return async (uses, step) => {
    switch (step.kind) {
      case "resume":
        return resume(uses, merge);
      case "dispute": {
        const reason = "The merger says that a test must change.";
        return { kind: "stopped", reason, question: questionAboutClaim(step.claim) };
      }
      case "land":
        return land(uses, step, merge, base);
      default:
        return perform(uses, step);
    }
  };
}

/** What git merged takes the place of frozen tests, so the merger answers only for the rest. */
async function resume(uses: All, merge: AutomaticMerge): Promise<Result> {
  const { project, journal, policy, branch, task } = uses;
  const { head } = branch;
  const { tree, unmarked, conflicts } = merge;
  const frozen = frozenOn(head.commit, unmarked);
  const candidate: Candidate = { head, frozen, tree, conflicted: tree };

  const last = lastWriterOf(journal.state, task);
  const draft = last && (await loadWork(uses));
  if (last && draft?.frozen.tree === unmarked) {
    const changes = await changesBetween(project.repo, unmarked, draft.tree);
    const { tree } = await policy.permitCode(candidate, changes);
    const feedback = await stored(journal, last, "feedback.md");
    if (changes.length > 0) return { kind: "frozen", candidate: { ...candidate, tree }, feedback };
  }
  return conflicts.length > 0
    ? { kind: "conflict", candidate, files: conflicts }
    : { kind: "written", submission: { candidate, author: "merger" } };
}

async function land(
  { project, journal, branch, host, agents, task, tasks }: All,
  { candidate: { frozen }, verdict }: StepOf<"land">,
  { head, conflicts, tests, lockfiles }: AutomaticMerge,
  base: State["base"],
): Promise<Result> {
  const { state, secrets } = journal;
  const checked = { state, agent: agents.agent, tasks, frozen, verdict, mergesInto: head };
  const { slice, files } = await makeSlice(project, checked, secrets, (one) => host.sign(one));
  const { summary, caveats = [], notes } = task;
  const joined = tests.filter((path) => !conflicts.includes(path));
  const merged = {
    commit: base.commit,
    conflicts,
    tests: tests.filter((path) => conflicts.includes(path)),
    joined,
    lockfiles,
    summary,
    remarks: [...caveats, ...notes],
  };

  await branch.advance(`Land ${task.id}`, {
    commit: slice.commit,
    verdict,
    removed: [],
    files: new Map([...files, [workFolder(task.id), null]]),
    change(next): void {
      next.slices.push({ ...slice, merged });
      next.base = base;
      next.drift = undefined;
      next.updating = undefined;
    },
  });
  return { kind: "landed" };
}
