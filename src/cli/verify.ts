// `ralph verify BRANCH`
import { simpleGit } from "simple-git";
import { RalphError } from "../contract/errors.ts";
import { Secrets } from "../contract/secrets.ts";
import { readSettings } from "../contract/settings.ts";
import type { State } from "../contract/state.ts";
import { count, oneLine, short, tail } from "../contract/text.ts";
import { headlineOf } from "../report/verdict.ts";
import { reproduce } from "../verify/audit/audit.ts";
import { type Audit, Discrepancy } from "../verify/audit/case.ts";
import { recordedRecipe } from "../verify/audit/recipe.ts";
import { configAt } from "../verify/config-file.ts";
import { openerOf } from "../verify/project.ts";
import { interruption } from "./interruption.ts";
import { type Local, openLocal } from "./local.ts";
import { fetchInto, type RemoteFlags, remoteOf } from "./remotes.ts";
import { findRun, loadRuns } from "./runs.ts";
import { logBlock, statusLine } from "./terminal.ts";

export interface VerifyFlags extends RemoteFlags {
  sandbox?: string;
  configFrom?: string;
}

export async function verify(branch: string, flags: VerifyFlags): Promise<number> {
  await using local = await openLocal();
  try {
    const audit = await openAudit(local, branch, flags);
    const { leftOut } = await reproduce(audit);
    if (leftOut.length > 0) {
      reportLeftOut(audit, leftOut);
      return 1;
    }
    console.log(`\nThe evidence of ${short(audit.head)} reproduces. ${headlineOf(audit.state)}.`);
    return 0;
  } catch (error) {
    if (!(error instanceof Discrepancy)) throw error;
    console.log(statusLine("FAIL", error.message) + logBlock(tail(error.log, 2000)));
    console.log("\nThe evidence does not reproduce.");
    return 1;
  }
}

function reportLeftOut({ head }: Audit, names: string[]): void {
  const problem =
    `Not run as recorded, since the config read here differs: ${names.join(", ")}. ` +
    'Add "--config-from BRANCH", with the branch whose config the run used last.';
  console.log(statusLine("FAIL", problem));
  const gap = `${count(names.length, "recorded check")} did not run`;
  console.log(`\nThe evidence of ${short(head)} is not confirmed: ${gap}.`);
}

async function openAudit(local: Local, wanted: string, flags: VerifyFlags): Promise<Audit> {
  const { sandbox } = readSettings({ sandbox: flags.sandbox });
  const remote = await remoteOf(local, flags);
  const given = wanted.replace(/^refs\/(heads|remotes)\//, "");
  const isRemote = remote !== undefined && given.startsWith(`${remote}/`);
  const name = isRemote ? given.slice(remote.length + 1) : given;
  const { state, commit: stateCommit, isOnRemote } = findRun(await loadRuns(local, remote), name);

  // The user's own branch is what they would merge, so it comes first.
  const ownRefs = new Set([name, state.branch].map((branch) => `refs/heads/${branch}`));
  const [own] = isRemote ? [] : (await local.remote.fetch([...ownRefs])).values();
  const theirs = own && !isOnRemote ? undefined : await fetchBranch(local, remote, state.branch);
  const head = own ?? theirs;
  if (!head) throw new RalphError(`There is no branch ${oneLine(state.branch)} to verify.`);

  const tell: Audit["tell"] = (kind, line) => console.log(statusLine(kind, line));
  if (theirs && theirs !== head) {
    const other = `${remote}/${state.branch}`;
    tell("note", `This is your own branch. ${other} differs, and is what a pull request merges.`);
  }
  const base = state.base.commit;
  tell("ok", `The base, ${short(base)}, is on ${await branchWithBase(local, remote, state, head)}`);

  const configCommit = flags.configFrom ? await commitOf(local, flags.configFrom) : base;
  const config = await configAt(local.repo, configCommit);
  const where = { clone: local, machine: local.machine, secrets: new Secrets() };
  const opener = await openerOf({ ...where, config, base, sandbox, signal: interruption() });
  const project = await opener.open(recordedRecipe(opener.survey, state, tell));
  for (const sentence of project.environment.missing) tell("note", sentence);
  return { project, state, stateCommit, head, tell };
}

/** The base brings the config, so a state must not be free to name just any commit as the base. */
async function branchWithBase(
  local: Local,
  remote: string | undefined,
  state: State,
  head: string,
): Promise<string> {
  const { branch, commit } = state.base;
  if (/^[0-9a-f]+$/.test(commit) && branch !== state.branch) {
    // A run that began on a detached HEAD names "HEAD", which by now may be the run's own branch.
    const own = await local.remote.fetchOne(branch === "HEAD" ? branch : `refs/heads/${branch}`);
    const isCircular = own && branch === "HEAD" && (await local.repo.isAncestor(head, own));
    if (own && !isCircular && (await local.repo.isAncestor(commit, own))) return branch;

    const theirs = await fetchBranch(local, remote, branch);
    if (theirs && (await local.repo.isAncestor(commit, theirs))) return `${remote}/${branch}`;
  }

  if ((await simpleGit(local.root).revparse(["--is-shallow-repository"])) === "true") {
    throw new RalphError(
      'This clone is too shallow to hold the base. Run "git fetch --unshallow".',
    );
  }
  throw new Discrepancy(`The run's base, ${short(commit)}, is not on the branch ${branch}.`);
}

async function fetchBranch(
  local: Local,
  remote: string | undefined,
  branch: string,
): Promise<string | undefined> {
  if (!remote) return undefined;
  // The name comes from the state, and these characters would change what the refspec means.
  if (/[*:]/.test(branch)) throw new Discrepancy(`"${branch}" is not the name of a branch.`);
  const tracking = `refs/remotes/${remote}/${branch}`;
  await fetchInto(local, remote, `+refs/heads/${branch}:${tracking}`);
  return local.remote.fetchOne(tracking);
}

async function commitOf(local: Local, branch: string): Promise<string> {
  const refs = [`refs/heads/${branch}`, `refs/remotes/${branch}`];
  const [commit] = (await local.remote.fetch(refs)).values();
  if (commit) return commit;
  throw new RalphError(`--config-from takes a branch, and there is none named "${branch}".`);
}
