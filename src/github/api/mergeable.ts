// Whether each open pull request can be merged. REST would take a request for each.
import { type GitHub, REPEATABLE } from "./client.ts";

const PULLS = `query($owner: String!, $repo: String!, $base: String!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequests(states: OPEN, baseRefName: $base, first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { number headRefName isCrossRepository mergeable }
    }
  }
}`;

export interface Mergeability {
  number: number;
  headRefName: string;
  isCrossRepository: boolean;
  /** GitHub works it out in the background, once someone asks. */
  mergeable: "MERGEABLE" | "CONFLICTING" | "UNKNOWN";
}

interface Page {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: Mergeability[];
}

export async function mergeabilityInto(
  github: GitHub,
  base: string,
  after?: string | null,
): Promise<Mergeability[]> {
  const variables = { ...github.repo, ...REPEATABLE, base, after };
  const reply = await github.api.graphql<{ repository: { pullRequests: Page } }>(PULLS, variables);
  const { nodes, pageInfo } = reply.repository.pullRequests;
  if (!pageInfo.hasNextPage) return nodes;
  return [...nodes, ...(await mergeabilityInto(github, base, pageInfo.endCursor))];
}
