// Finds out what would stop the pull request, before any money is spent.
import { RalphError } from "../../contract/errors.ts";
import type { State } from "../../contract/state.ts";
import { requireFreeBranchName } from "../../git/branch-name.ts";
import type { GitHub } from "../api/client.ts";
import { optional } from "../api/errors.ts";
import { pullOf } from "../api/pulls.ts";
import { obstacleIn, type Rule, requiresSignatures, rulesOf } from "../api/rules.ts";
import type { JobContext } from "./context.ts";
import { CANNOT_SIGN } from "./signing.ts";

/** Throws on an obstacle, and tells whether commits must be signed. */
export async function preflight(context: JobContext, state: State): Promise<{ mustSign: boolean }> {
  const { github } = context;
  const isNew = !state.guest && !state.head;
  if (isNew) {
    await requireFreeBranchName(context.clone.remote, state.branch);
    // Fails when the job has no access to pull requests.
    await pullOf(github, state.branch);
  }
  const own = await knownRules(github, state.branch);
  const applying = own.filter(({ type }) => isNew || type !== "creation");
  await requirePushable(github, state.branch, applying);

  // The base's rule would not stop the push, but it would stop the merge.
  const rules = [...own, ...(await knownRules(github, state.base.branch))];
  const mustSign = requiresSignatures(rules);
  if (mustSign && context.hasPersonalToken) throw new RalphError(CANNOT_SIGN);
  return { mustSign };
}

async function requirePushable(github: GitHub, branch: string, rules: Rule[]): Promise<void> {
  for (const rule of rules) {
    const obstacle = obstacleIn(rule);
    if (!obstacle || (await mayBypass(github, rule))) continue;
    throw new RalphError(
      `Ralph cannot push to ${branch}: a ruleset ${obstacle}. ` +
        "Under Settings > Rules, exclude that branch from the ruleset, then retry.",
    );
  }
}

/** Rules that cannot be read count as none. A push still enforces them. */
async function knownRules(github: GitHub, branch: string): Promise<Rule[]> {
  return (await optional(rulesOf(github, branch))) ?? [];
}

async function mayBypass({ api, repo }: GitHub, { ruleset_id }: Rule): Promise<boolean> {
  if (ruleset_id === undefined) return false;
  const ruleset = await optional(api.repos.getRepoRuleset({ ...repo, ruleset_id }));
  return ["always", "exempt"].includes(ruleset?.data.current_user_can_bypass ?? "never");
}
