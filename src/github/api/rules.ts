// What a repository's rulesets mean for Ralph's branch.
import { type GitHub, PAGE } from "./client.ts";

export interface Rule {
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

/** The branch need not exist. Where rulesets are not available, this request fails. */
export function rulesOf({ api, repo }: GitHub, branch: string): Promise<Rule[]> {
  return api.paginate(api.repos.getBranchRules, { ...repo, ...PAGE, branch });
}

/** What the rule does, if it stops a push. */
export function obstacleIn({ type }: Rule): string | undefined {
  return OBSTACLES[type];
}

export function requiresSignatures(rules: Rule[]): boolean {
  return rules.some(({ type }) => type === "required_signatures");
}
