// When an issue's own words last changed. REST's `updated_at` moves with every comment and label.
import { type GitHub, REPEATABLE } from "./client.ts";
import { optional } from "./errors.ts";

const FIELDS = `lastEditedAt
  timelineItems(last: 1, itemTypes: [RENAMED_TITLE_EVENT]) {
    nodes { ... on RenamedTitleEvent { createdAt } }
  }`;

const EDITS = `query($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    issueOrPullRequest(number: $number) {
      ... on Issue { ${FIELDS} }
      ... on PullRequest { ${FIELDS} }
    }
  }
}`;

interface Edits {
  lastEditedAt: string | null;
  timelineItems: { nodes: { createdAt: string }[] };
}

type Reply = { repository?: { issueOrPullRequest?: Edits | null } } | null;

/** Whether the title and body are as they were at that time. False if GitHub does not say. */
export async function isUneditedSince(
  { api, repo }: GitHub,
  { number, updated_at }: { number: number; updated_at: string },
  time: string,
): Promise<boolean> {
  const isEarlier = (other: string): boolean => Date.parse(other) <= Date.parse(time);
  if (isEarlier(updated_at)) return true;

  const reply = await optional(api.graphql<Reply>(EDITS, { ...repo, ...REPEATABLE, number }));
  const edits = reply?.repository?.issueOrPullRequest;
  if (!edits) return false;
  const renames = edits.timelineItems.nodes.map(({ createdAt }) => createdAt);
  return [edits.lastEditedAt ?? time, ...renames].every(isEarlier);
}
