// Finds out what would stop the pull request, before any money is spent.
import { RalphError } from "../../contract/errors.ts";
import type { State } from "../../contract/state.ts";
import { requireFreeBranchName } from "../../git/branch-name.ts";
import { type GitHub, PAGE } from "../api/client.ts";
import { optional } from "../api/errors.ts";
import { pullOf } from "../api/pulls.ts";
import type { JobContext } from "./context.ts";
import { CANNOT_SIGN } from "./signing.ts";

interface Rule {
  type: string;
  ruleset_id?: number;
}

// Rules that no push of Ralph's can meet, and what each does.
const OBSTACLES: Record<string, string> = {
  creation: "restricts its creation",
  update: "restricts updates to it",
  pull_request: "takes changes only by pull request",
  merge_queue: "takes changes only from a merge queue",
  required_status_checks: "requires status checks before each push",
  required_deployments: "requires a deployment before each push",
};

/** Throws on an obstacle, and tells whether commits must be signed. */
export async function preflight(context: JobContext, state: State): Promise<{ mustSign: boolean }> {
  const { github } = context;
  const isNew = !state.guest && !state.head;
  if (isNew) {
    await requireFreeBranchName(context.clone.remote, state.branch);
    // Fails when the job has no access to pull requests.
    await pullOf(github, state.branch);
  }
  const own = await rulesOf(github, state.branch);
  const applying = own.filter(({ type }) => isNew || type !== "creation");
  await requirePushable(github, state.branch, applying);

  // The base's rule would not stop the push, but it would stop the merge.
  const rules = [...own, ...(await rulesOf(github, state.base.branch))];
  const mustSign = rules.some(({ type }) => type === "required_signatures");
  if (mustSign && context.hasPersonalToken) throw new RalphError(CANNOT_SIGN);
  return { mustSign };
}

async function requirePushable(github: GitHub, branch: string, rules: Rule[]): Promise<void> {
  for (const rule of rules) {
    const obstacle = OBSTACLES[rule.type];
    if (!obstacle || (await mayBypass(github, rule))) continue;
    throw new RalphError(
      `Ralph cannot push to ${branch}: a ruleset ${obstacle}. ` +
        "Under Settings > Rules, exclude that branch from the ruleset, then retry.",
    );
  }
}

/** Where rulesets are not available, this request fails. A push still enforces any rule. */
async function rulesOf({ api, repo }: GitHub, branch: string): Promise<Rule[]> {
  const rules = api.paginate(api.repos.getBranchRules, { ...repo, ...PAGE, branch });
  return (await optional(rules)) ?? [];
}

async function mayBypass({ api, repo }: GitHub, { ruleset_id }: Rule): Promise<boolean> {
  if (ruleset_id === undefined) return false;
  const ruleset = await optional(api.repos.getRepoRuleset({ ...repo, ruleset_id }));
  return ["always", "exempt"].includes(ruleset?.data.current_user_can_bypass ?? "never");
}
