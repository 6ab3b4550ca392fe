// The file that binds a run's head to its evidence, for a workflow to sign.
import type { State } from "./state.ts";

/**
 * Undefined until the run has ended with a commit on its branch.
 *
 * A signature is found by the digest of these bytes, and reviewers make them again from the state,
 * perhaps with a later release. So nothing here may change within a version, not even a space.
 */
export function runEvidenceOf(state: State): string | undefined {
  const { name, branch, base, head, ending, terms, slices, adopted, tasks, checked } = state;
  if (!head || !ending || state.reproducing) return undefined;

  const lastPass = checked?.final && checked.commit === head ? checked.checks : [];
  const file = {
    version: 1,
    outcome: ending.outcome,
    run: name,
    branch,
    base: base.commit,
    head,
    contract: terms?.contract ?? null,
    sandbox: terms?.sandbox ?? null,
    slices: slices.map(({ commit, tasks, evidence }) => ({
      commit,
      tasks,
      evidence: `sha256:${evidence}`,
    })),
    adopted,
    tasks: tasks.map(({ id, status }) => ({ id, status })),
    checks: lastPass.map(({ name, kind, status }) => ({ name, kind, status })),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}
