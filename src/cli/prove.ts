// `ralph prove BRANCH`
import { RalphError } from "../contract/errors.ts";
import { Secrets } from "../contract/secrets.ts";
import { readSettings } from "../contract/settings.ts";
import { oneLine } from "../contract/text.ts";
import { reasonOf, renderFindings } from "../report/prove.ts";
import { prove as findOut } from "../verify/prove/prove.ts";
import { interruption } from "./interruption.ts";
import { removeLeftovers } from "./leftovers.ts";
import { type Local, openLocal } from "./local.ts";
import { commitNamed, fetchCommit } from "./named-commit.ts";
import { defaultBranchOfOrigin } from "./remotes.ts";

export interface ProveFlags {
  base?: string;
  sandbox?: string;
  json?: boolean;
}

interface Named {
  name: string;
  commit: string;
}

export async function prove(branch: string, flags: ProveFlags): Promise<number> {
  const { sandbox } = readSettings({ sandbox: flags.sandbox });
  const signal = interruption();
  await removeLeftovers();
  await using local = await openLocal();
  const { commit: head } = await fetchNamed(local, branch);
  const base = await (flags.base === undefined
    ? defaultBase(local)
    : fetchNamed(local, flags.base));
  if (await local.repo.isAncestor(head, base.commit)) {
    throw new RalphError(
      `${oneLine(branch)} has no commit that ${base.name} lacks. Commit the change, or name its base with --base.`,
    );
  }

  const say = (line: string): void => console.error(oneLine(line, 600));
  say(`Comparing ${branch} with ${base.name}`);
  const where = { clone: local, machine: local.machine, sandbox, secrets: new Secrets() };
  const commits = { head, base: base.commit, trusted: base.commit };
  const findings = await findOut({ ...where, ...commits, signal, say }).catch((error) => {
    throw signal.aborted ? new RalphError("Interrupted before there was an outcome.") : error;
  });

  const report = renderFindings(findings, { kind: "terminal" }, Number.POSITIVE_INFINITY);
  const json = {
    outcome: findings.outcome,
    reason: reasonOf(findings),
    head,
    base: findings.base,
    tests: findings.tests.map(({ label }) => label),
    weakened: findings.weakened.map(({ label }) => label),
    proof: findings.hunks,
    report,
  };
  console.log(flags.json ? JSON.stringify(json, null, 2) : report);
  return findings.outcome === "proven" ? 0 : 1;
}

/** A branch that only origin has is found too, as `git switch` would find it. */
async function fetchNamed(local: Local, name: string): Promise<Named> {
  const commit = (await commitNamed(local, name)) ?? (await commitNamed(local, `origin/${name}`));
  if (!commit) {
    throw new RalphError(
      `This clone has no branch or commit "${oneLine(name)}". Fetch it first. "git branch --all" lists the branches.`,
    );
  }
  await fetchCommit(local, { name, commit }, (await local.head()).commit);
  return { name, commit };
}

/** The user's own copy of the default branch, unless origin's has moved on from it. */
async function defaultBase(local: Local): Promise<Named> {
  const ofOrigin = await defaultBranchOfOrigin(local);
  for (const branch of [ofOrigin ?? [], "main", "master"].flat()) {
    const copies: Named[] = [];
    for (const name of [branch, `origin/${branch}`]) {
      if (await commitNamed(local, name)) copies.push(await fetchNamed(local, name));
    }
    const [own, theirs] = copies;
    if (!own) continue;
    const isBehind = theirs && (await local.repo.isAncestor(own.commit, theirs.commit));
    return isBehind && theirs.commit !== own.commit ? theirs : own;
  }
  throw new RalphError("Ralph cannot tell which branch is the default. Name it with --base.");
}
