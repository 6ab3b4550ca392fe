// A slice: one commit with a task's tests and code, and the evidence that it names.
import { type Evidence, evidencePath, sealEvidence } from "../contract/evidence.ts";
import type { Secrets } from "../contract/secrets.ts";
import { attemptsBy, type Slice, type State } from "../contract/state.ts";
import type { TaskState } from "../contract/task-state.ts";
import type { Files } from "../git/fast-import.ts";
import { sliceMessage } from "../git/slice-message.ts";
import { patchIdOf } from "../git/trees.ts";
import { type Frozen, isRed } from "./frozen.ts";
import type { Project } from "./project.ts";
import { type Origin, provenanceOf } from "./provenance.ts";
import { noticesOf } from "./scope/notices.ts";
import type { Verdict } from "./verifier.ts";

interface Checked extends Pick<Origin, "state" | "agent"> {
  tasks: [TaskState, ...TaskState[]];
  frozen: Frozen;
  verdict: Verdict;
  /** For an update, the head of the branch. The verdict is then on the new base. */
  mergesInto?: string;
}

/** Makes the commit, which is not on the branch yet. The `files` go in the state ref beside it. */
export async function makeSlice(
  project: Project,
  checked: Checked,
  secrets: Secrets,
  sign: (commit: string) => Promise<string>,
): Promise<{ slice: Slice; files: Files }> {
  const { repo } = project;
  const { tree, parent } = checked.verdict;
  const evidence: Evidence = JSON.parse(
    secrets.redact(JSON.stringify(await evidenceOf(project, checked))),
  );
  const { digest, content } = sealEvidence(evidence);
  const words = {
    titles: checked.tasks.map(({ title }) => title),
    summary: checked.tasks[0].summary,
  };

  const { mergesInto, frozen, state } = checked;
  const parents = mergesInto ? [mergesInto, parent] : [parent];
  // Of a merge, only what git did not do by itself is news.
  const before = mergesInto ? frozen.tree : await repo.treeOf(parent);
  const base = mergesInto ? parent : state.base.commit;
  const [commit, patchId, notices] = await Promise.all([
    repo.commit(tree, parents, sliceMessage(words, evidence, digest)).then(sign),
    patchIdOf(repo, before, tree),
    noticesOf(project, { base, before, tree }),
  ]);
  return {
    slice: { commit, tasks: evidence.tasks, evidence: digest, patchId, notices },
    files: new Map([[evidencePath(digest), content]]),
  };
}

/** The earliest slice on which the frozen checks pass. */
export async function firstToPass(
  { repo, verifier }: Project,
  { slices }: State,
  frozen: Frozen,
): Promise<string | undefined> {
  for (const { commit } of slices) {
    const view = { tree: await repo.treeOf(commit), parent: commit };
    if ((await verifier.verify(view, frozen.checks)).passed) return commit;
  }
  return undefined;
}

async function evidenceOf(project: Project, checked: Checked): Promise<Evidence> {
  const { state, agent, tasks, frozen, verdict, mergesInto } = checked;
  const [lead] = tasks;
  const ids = tasks.map(({ id }) => id);
  const red = frozen.checks.filter(isRed);
  return {
    version: 1,
    tree: verdict.tree,
    parent: mergesInto ?? verdict.parent,
    merged: mergesInto && verdict.parent,
    ...(await provenanceOf(project, { state, agent, tasks: ids, verdict })),
    tasks: ids,
    attempt: attemptsBy(state, mergesInto ? "merger" : "worker", lead.id).length,
    frozen: {
      on: frozen.on,
      files: frozen.files,
      checks: red.map(({ run, observed, expectation }) => ({
        run,
        observed,
        proof: expectation.proof,
      })),
      released: lead.proof?.released,
    },
    checks: verdict.results.map(({ record, observed }) => ({ ...record, observed })),
  };
}
