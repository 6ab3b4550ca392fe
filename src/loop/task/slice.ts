// A slice: one commit with a task's tests and code, and the evidence that it names.
import { type Evidence, evidencePath, sealEvidence } from "../../contract/evidence.ts";
import { attemptsBy, type State, type TaskState } from "../../contract/state.ts";
import {
  failedIn,
  intersection,
  isWholeFile,
  passedIn,
  type TestResult,
  union,
  without,
  writtenIn,
} from "../../contract/test-result.ts";
import { sliceMessage } from "../../git/slice-message.ts";
import { changesBetween, patchIdOf } from "../../git/trees.ts";
import { provenanceOf } from "../../verify/provenance.ts";
import { noticesOf } from "../../verify/scope/notices.ts";
import { workFolder } from "./saved-work.ts";
import { isRed } from "./tests/freeze.ts";
import type { Proven, Unit } from "./unit.ts";

export async function commitSlice(unit: Unit, proven: Proven): Promise<void> {
  const { run, trunk, tasks } = unit;
  const { repo, secrets } = run;
  const { verdict, work } = proven;
  const evidence: Evidence = JSON.parse(
    secrets.redact(JSON.stringify(await evidenceOf(unit, proven))),
  );
  const { digest, content } = sealEvidence(evidence);
  const message = sliceMessage(
    tasks.map(({ title }) => title),
    evidence,
    digest,
  );

  const [commit, patchId, notices] = await Promise.all([
    signedCommit(unit, proven, message),
    patchIdOf(repo, work.footing.tree, verdict.tree),
    changesBetween(repo, work.footing.tree, verdict.tree).then((changes) =>
      noticesOf(repo, changes, run.scope.isTest),
    ),
  ]);
  await trunk.advance(`Land ${evidence.tasks.join(", ")}`, {
    commit,
    verdict,
    retired: work.frozen.retired,
    files: new Map([
      [evidencePath(digest), content],
      [workFolder(unit.task.id), null],
    ]),
    change(state): void {
      state.slices.push({ commit, tasks: evidence.tasks, evidence: digest, patchId, notices });
      markLanded(state, unit, proven, commit);
    },
  });
}

/** For a task whose check the branch already passes: there is nothing to commit. */
export async function creditEarlierSlice(unit: Unit, proven: Proven): Promise<void> {
  const { footing } = proven.work;
  const commit = (await firstToPass(unit, proven)) ?? footing.commit;
  await unit.trunk.advance(`Credit ${unit.task.id} to an earlier slice`, {
    commit: footing.commit,
    verdict: proven.verdict,
    retired: proven.work.frozen.retired,
    files: new Map([[workFolder(unit.task.id), null]]),
    change: (state) => markLanded(state, unit, proven, commit),
  });
}

async function firstToPass({ run }: Unit, { work }: Proven): Promise<string | undefined> {
  for (const { commit } of run.state.slices) {
    const view = { tree: await run.repo.treeOf(commit), parent: commit };
    if ((await run.verifier.verify(view, work.frozen.checks)).passed) return commit;
  }
  return undefined;
}

async function signedCommit(
  { run }: Unit,
  { work, verdict }: Proven,
  message: string,
): Promise<string> {
  const unsigned = await run.repo.commit(verdict.tree, [work.footing.commit], message);
  const commit = await run.host.sign(unsigned);
  if (commit === unsigned || (await run.repo.treeOf(commit)) === verdict.tree) return commit;
  throw new Error("The signed commit does not hold the tree that was checked.");
}

async function evidenceOf(
  { run, task, tasks }: Unit,
  { work, verdict }: Proven,
): Promise<Evidence> {
  const { frozen, footing } = work;
  const ids = tasks.map(({ id }) => id);
  return {
    version: 1,
    tree: verdict.tree,
    parent: footing.commit,
    ...(await provenanceOf(run, { state: run.state, agent: run.agent, tasks: ids, verdict })),
    tasks: ids,
    attempt: attemptsBy(run.state, "worker", task.id).length,
    frozen: {
      on: frozen.on,
      files: frozen.files,
      checks: frozen.checks.filter(isRed).map(({ run, observed }) => ({ run, observed })),
      released: task.proof?.released,
    },
    checks: verdict.results.map(({ record, observed }) => ({ ...record, observed })),
  };
}

function markLanded(state: State, unit: Unit, proven: Proven, commit: string): void {
  const ids = unit.tasks.map(({ id }) => id);
  const status = statusOf(unit, proven);
  const { proof } = unit.task;
  for (const task of state.tasks.filter(({ id }) => ids.includes(id))) {
    const tests = { tests: turnedGreen(proven), skipped: skippedIn(proven) };
    const landed = { commit, status, failedOn: proven.work.frozen.on, ...tests };
    const reason = status === "verified" ? undefined : proof?.untestable;
    Object.assign(task, { status, reason, landed, handoff: undefined });
  }
}

/** `verified` takes a check that was seen to fail, and then to pass. */
function statusOf(
  { run, task }: Unit,
  { work }: Proven,
): NonNullable<TaskState["landed"]>["status"] {
  if (task.origin === "repair" || work.frozen.checks.some(isRed)) return "verified";
  return run.config.judge ? "reviewed" : "manual";
}

function skippedIn({ work: { frozen }, verdict }: Proven): TestResult[] {
  const skipped = verdict.results.map(({ observed }) =>
    (observed?.tests ?? []).filter(({ status }) => status === "skipped"),
  );
  return writtenIn(frozen.files, skipped.reduce(union, []));
}

function turnedGreen({ work, verdict }: Proven): TestResult[] {
  const green = work.frozen.checks.map(({ run, observed: before, standard }) => {
    const after = verdict.results.find(({ record }) => record.run === run)?.observed;
    const failed = failedIn(before.tests);
    const old = union(passedIn(before.tests), standard.stale ?? []);
    const gained = without(passedIn(after?.tests), old);
    // Tests in a file that could not load had no names until now.
    const wereNamed = failed.length > 0 && !failed.some(isWholeFile);
    return wereNamed ? intersection(gained, failed) : gained;
  });
  return green.reduce(union, []);
}
