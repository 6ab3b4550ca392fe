// Events that may mean trouble for a pull request. They only say where to look: what is wrong, and
// whether Ralph may act on it, is read from the API, the saved state and the config.

/** Every way in which a workflow run, a check or a commit status ends badly. */
const RED = ["failure", "timed_out", "cancelled", "stale", "startup_failure", "error"];

interface CiRun {
  name?: string | null;
  conclusion?: string | null;
  head_sha?: string;
  head_branch?: string | null;
}

export interface CiPayload {
  workflow_run?: CiRun;
  check_suite?: CiRun;
  check_run?: CiRun & { check_suite?: Pick<CiRun, "head_branch"> };
  /** These are a commit status's. */
  sha?: string;
  state?: string;
  context?: string;
  branches?: { name: string; commit?: { sha?: string | null } }[];
}

export interface RedCi {
  kind: "red-ci";
  commit: string;
  /** Saves listing every open pull request. */
  branch?: string;
}

/** Ralph's check run, its workflow, and its job, which is a check on a labelled pull request. */
export function isOwnCheck(name: string): boolean {
  return /^ralph\b/i.test(name);
}

/** Undefined unless the event is about CI that did not pass. */
export function readRedCi(payload: CiPayload): RedCi | undefined {
  const { name, conclusion, head_sha: commit, head_branch: branch } = runIn(payload);
  if (!commit || !RED.includes(conclusion ?? "") || isOwnCheck(name ?? "")) return undefined;
  return { kind: "red-ci", commit, branch: branch ?? undefined };
}

function runIn({ workflow_run, check_suite, check_run, ...status }: CiPayload): CiRun {
  if (check_run) return { ...check_run, head_branch: check_run.check_suite?.head_branch };
  const { sha, state, context, branches = [] } = status;
  const [tip, second] = branches.filter(({ commit }) => commit?.sha === sha);
  const head_branch = second ? undefined : tip?.name;
  return (
    workflow_run ?? check_suite ?? { name: context, conclusion: state, head_sha: sha, head_branch }
  );
}
