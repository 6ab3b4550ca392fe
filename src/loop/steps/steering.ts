// What becomes of a candidate that fails, and that holds a change to what steers the checks.
import type { Question } from "../../contract/question.ts";
import { head } from "../../contract/text.ts";
import { type Change, withChanges } from "../../git/trees.ts";
import { withLockfiles } from "../../verify/lockfiles.ts";
import {
  nameOfSteering,
  steeringBetween,
  type Untrusted,
  untrustedSteering,
  withoutSteering,
} from "../../verify/scope/steering-changes.ts";
import type { Verdict } from "../../verify/verifier.ts";
import { type Candidate, viewOf } from "../candidate.ts";
import type { Result, Submission } from "../machine/steps.ts";
import type { StepUses } from "../services.ts";
import { failedChecks, rejected } from "./failure.ts";
import { saveWork } from "./saved-work.ts";

const MAX_DIFF_LENGTH = 20_000;

const UNSEEN = /(?![\n\t]|\r\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;
const CUT_SHORT =
  "THIS IS ONLY THE START, and allowing it covers the rest too. Read the whole files first: they are in the run's evidence, under steering/.";

type SteeringUses = StepUses<"project" | "journal" | "branch">;

/** The change is undone. If a second worker makes it too, and passes only with it, a person decides. */
export async function afterFailedChecks(
  uses: SteeringUses,
  submission: Submission,
  verdict: Verdict,
): Promise<Result> {
  const { project, journal, branch, task } = uses;
  const { candidate, attempt } = submission;
  const changes = await untrustedSteering(project, branch.trust, candidate.tree);
  if (changes.length === 0) return failedChecks(uses, submission, verdict.failures);

  const name = await nameOfSteering(project, changes);
  const isRepeat = journal.state.attempts.some(
    (earlier) => earlier.task === task.id && earlier.steering === name,
  );
  if (attempt) attempt.record.steering = name;
  const diff = await diffOf(uses, candidate.tree, changes);
  if (attempt && isRepeat && verdict.needsSteering) {
    const problem = `The checks pass only with a change to ${pathsOf(changes)}.`;
    return rejected(uses, submission, { problem, question: await ask(uses, changes, diff) });
  }

  const restored = await restore(uses, candidate, changes);
  if (restored.tree === candidate.tree && !verdict.needsSteering) {
    return failedChecks(uses, submission, verdict.failures);
  }
  const note = noteOn(changes, diff, verdict);
  const result = failedChecks(uses, submission, verdict.failures, note);
  return { ...result, submission: { ...submission, candidate: restored } };
}

function noteOn(changes: Change[], diff: string, { needsSteering }: Verdict): string {
  const paths = pathsOf(changes);
  const what = needsSteering
    ? `The checks pass only with the change to ${paths}, which steers the checks, so it was undone.`
    : `The change to ${paths}, which steers the checks, was undone, since the checks fail.`;
  const way =
    "If the task needs it, make exactly this change again, and do not work around it. Should the checks pass only with it, a maintainer is asked.";
  return [`${what} ${way}`, diff].join("\n\n");
}

/** Undoes this task's own share. What has landed stays, and so does what was allowed. */
async function restore(
  uses: SteeringUses,
  candidate: Candidate,
  untrusted: Change[],
): Promise<Candidate> {
  const { project, branch } = uses;
  const { frozen, tree: last } = candidate;
  const landed = await untrustedSteering(project, branch.trust, frozen.tree);
  const own = (await steeringBetween(project, frozen.tree, last)).flatMap((change) => {
    const isSame = ({ path }: Change): boolean => path === change.path;
    const fromTrusted = untrusted.find(isSame);
    return fromTrusted && landed.some(isSame) ? change : (fromTrusted ?? []);
  });
  if (own.length === 0) return candidate;

  const view = viewOf({ ...candidate, tree: await withoutSteering(project, last, own) });
  const { tree } = await withLockfiles(project, view, { trusted: frozen.tree, last });
  await saveWork(uses, { ...candidate, tree });
  return { ...candidate, tree };
}

async function ask(uses: SteeringUses, changes: Untrusted[], diff: string): Promise<Question> {
  // A grant names a blob, which later jobs can fetch only if the state ref holds it.
  for (const blob of changes.flatMap(({ after }) => after ?? [])) {
    const content = await uses.project.repo.readBlob(blob.id);
    uses.journal.store.stage(`steering/${blob.id}`, content);
  }
  return {
    rule: "This changes how the checks run, and they fail without it. Two workers made it, and only a person can tell whether it is right or only gets past a check.",
    source: "",
    options: [],
    decision: `May Ralph make this change to ${pathsOf(changes)}?`,
    allow: changes.map(({ path, original, after }) => ({
      path,
      from: original ?? null,
      to: after ?? null,
    })),
    diff,
  };
}

/** A grant covers every byte, so none may be hidden: git calls a file with a NUL in it binary. */
async function diffOf(
  { project: { repo } }: SteeringUses,
  tree: string,
  changes: Change[],
): Promise<string> {
  const undoing = changes.map(({ path, before }) => ({ path, after: before }));
  const trusted = await withChanges(repo, tree, undoing);
  const raw = await repo.git(["diff-tree", "-p", "--text", trusted, tree]);
  const diff = raw.replace(UNSEEN, (unseen) => `<U+${unseen.codePointAt(0)?.toString(16)}>`);
  if (diff.length <= MAX_DIFF_LENGTH) return diff;
  return `${CUT_SHORT}\n${head(diff, MAX_DIFF_LENGTH)}`;
}

function pathsOf(changes: Change[]): string {
  return changes.map(({ path }) => path).join(", ");
}
