import { RalphError } from "../contract/errors.ts";
import type { State } from "../contract/state.ts";
import { type GitHub, PAGE } from "./api.ts";
import { unless } from "./faults.ts";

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

/** Throws if a rule would refuse Ralph's pushes, and tells whether commits must be signed. */
export async function checkRules(github: GitHub, state: State): Promise<{ mustSign: boolean }> {
  const [own, base] = await Promise.all([
    rulesOf(github, state.branch),
    rulesOf(github, state.base.branch),
  ]);
  const exists = state.guest || state.head !== undefined;
  for (const rule of own) {
    const obstacle = OBSTACLES[rule.type];
    if (!obstacle || (rule.type === "creation" && exists)) continue;
    if (await mayBypass(github, rule)) continue;
    throw new RalphError(
      `Ralph cannot push to ${state.branch}: a ruleset ${obstacle}. ` +
        "Under Settings > Rules, exclude that branch from the ruleset, then retry.",
    );
  }
  // The base's rule would not stop the push, but it would stop the merge.
  return { mustSign: [...own, ...base].some(({ type }) => type === "required_signatures") };
}

/** A plan or a server without rulesets refuses the question. */
async function rulesOf({ api, repo }: GitHub, branch: string): Promise<Rule[]> {
  const rules = api.paginate(api.repos.getBranchRules, { ...repo, ...PAGE, branch });
  return (await unless([403, 404], rules)) ?? [];
}

async function mayBypass({ api, repo }: GitHub, { ruleset_id }: Rule): Promise<boolean> {
  if (ruleset_id === undefined) return false;
  const ruleset = await unless([403, 404], api.repos.getRepoRuleset({ ...repo, ruleset_id }));
  return ["always", "exempt"].includes(ruleset?.data.current_user_can_bypass ?? "never");
}
