// Tests against mutants land as a slice of their own, if they only add, pass, and catch a survivor.
import { survivorsIn } from "../../contract/mutants.ts";
import type { Hunk, State } from "../../contract/state.ts";
import type { TaskState } from "../../contract/task-state.ts";
import { count } from "../../contract/text.ts";
import { changesBetween } from "../../git/trees.ts";
import { proving } from "../../verify/expectation.ts";
import { summaryOf } from "../../verify/feedback.ts";
import { TRIES } from "../../verify/flaky.ts";
import { frozenOn } from "../../verify/frozen.ts";
import { objectionToAdding } from "../../verify/mutants/added-tests.ts";
import { withTestsFrom } from "../../verify/scope/test-parts.ts";
import { makeSlice } from "../../verify/slice.ts";
import type { Verdict } from "../../verify/verifier.ts";
import type { Answered, Checked } from "../agents/ask.ts";
import { store } from "../agents/attempts.ts";
import { viewOf } from "../candidate.ts";
import type { FilledMap } from "../map-proof.ts";
import type { Uses } from "../services.ts";
import { passingCheck } from "./own-tests.ts";

type LandUses = Uses<"project" | "journal" | "branch" | "policy" | "host" | "agents"> & {
  /** The slice is made in its name. */
  task: TaskState;
};

interface Offer extends Answered<{ check?: string }> {
  map: FilledMap;
  reserved: string[];
}

interface Tests {
  tree: string;
  files: string[];
  command: string;
}

export async function landTests(uses: LandUses, offer: Offer): Promise<Checked<undefined>> {
  const { project, journal, branch, policy, task } = uses;
  const { answer, attempt, map, reserved } = offer;
  const { head } = branch;
  const { tree, rejection } = await policy.permitTests(task, head.tree, offer.changes);
  if (rejection) return rejection;
  if (tree === head.tree) return { value: undefined, summary: "It added no test for the mutants." };

  store(journal, attempt, "change.diff", await project.promptDiff(head.tree, tree));
  if (!answer.check) return { problem: 'It gave no "check" that runs its tests.' };
  const changes = await changesBetween(project.repo, head.tree, tree);
  const problem = await objectionToAdding(project.repo, changes, { hunks: map.hunks, reserved });
  if (problem) return { problem };

  const files = changes.map(({ path }) => path);
  return tryOut(uses, map, { tree, files, command: answer.check });
}

async function tryOut(uses: LandUses, map: FilledMap, tests: Tests): Promise<Checked<undefined>> {
  const { project, branch } = uses;
  const { head } = branch;
  const { tree, files, command } = tests;
  const deadline = Date.now() + map.msLeft;
  const own = await passingCheck(project, viewOf({ head, tree }), command);
  if (!own) return { problem: "Its tests do not pass on the code as it is." };

  const addTo = (other: string): Promise<string> =>
    withTestsFrom(project, other, { source: tree, files });
  const hunks = await map.withTests({ check: own, addTo, deadline });
  // The command may catch a mutant with none of the new tests, by an old test or by reading the code.
  const old = await passingCheck(project, viewOf({ head, tree: head.tree }), command);
  const without =
    old && (await map.withTests({ check: old, addTo: async (same) => same, deadline }));
  const caught = survivorsIn(without ?? map.hunks).length - survivorsIn(hunks).length;
  if (caught <= 0) return { problem: "Its tests catch no surviving mutant." };

  const expectation = proving(own.check.expectation, own.check.expectation.required);
  const verdict = await branch.verifyMoreTests(tree, { ...own.check, expectation, repeats: TRIES });
  if (!verdict.passed) {
    return { problem: `With its tests, a check fails. ${summaryOf(verdict.failures)}` };
  }
  const flaky = verdict.results.flatMap(({ record }) => record.flaky);
  const newlyFlaky = flaky.find((name) => !uses.journal.state.flaky.includes(name));
  if (newlyFlaky) return { problem: `With its tests, this one is flaky: ${newlyFlaky}.` };

  const summary = `The new tests catch ${count(caught, "planted fault")} that the tasks' tests missed.`;
  await advance(uses, tests, { verdict, hunks, summary });
  return { value: undefined, summary };
}

async function advance(
  { project, journal, branch, host, agents, task }: LandUses,
  { tree, files, command }: Tests,
  { verdict, hunks, summary }: { verdict: Verdict; hunks: Hunk[]; summary: string },
): Promise<void> {
  const { state, secrets } = journal;
  const frozen = { ...frozenOn(verdict.parent, tree), files };
  const named = {
    ...task,
    title: "Add tests that catch surviving mutants",
    summary,
    proof: undefined,
  };
  const checked = { state, agent: agents.agent, tasks: [named] as [TaskState], frozen, verdict };
  const made = await makeSlice(project, checked, secrets, (commit) => host.sign(commit));
  // Nothing that was there has changed, though Rust's test module as a whole has.
  const notices = made.slice.notices.filter(({ kind }) => kind !== "inline-test");
  const { commit } = made.slice;
  const before = state.checked;

  await branch.advance("Land tests for surviving mutants", {
    commit,
    verdict,
    removed: [],
    files: made.files,
    change(next): void {
      next.slices.push({ ...made.slice, notices });
      next.mutantTests = { check: command };
      next.proofMap = { commit, hunks };
      keepLastPass(next, before);
    },
  });
}

/** The verdict was a last pass. What old failures keep from running is the same as before it. */
function keepLastPass({ checked }: State, before: State["checked"]): void {
  if (!checked) return;
  checked.final = true;
  for (const record of checked.checks.filter(({ status }) => status === "tolerated")) {
    record.unreached = before?.checks.find(({ name }) => name === record.name)?.unreached;
  }
}
