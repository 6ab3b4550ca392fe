import type { Feedback } from "../contract/state.ts";
import { createOnce, type GitHub, PAGE, REPEATABLE } from "./api.ts";
import { ownAmong } from "./comments.ts";
import type { Account } from "./event.ts";
import { marked } from "./marker.ts";

export interface Thread {
  path: string;
  line: number | undefined;
  comments: { id: number; body: string; user: Account | null }[];
}

const THREADS = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 50, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          isResolved path line originalLine
          comments(first: 100) { nodes { fullDatabaseId body author { __typename login } } }
        }
      }
    }
  }
}`;

interface ThreadNode {
  isResolved: boolean;
  path: string;
  line: number | null;
  originalLine: number | null;
  comments: { nodes: CommentNode[] };
}

interface CommentNode {
  fullDatabaseId: string;
  body: string;
  author: { __typename: string; login: string } | null;
}

interface Page {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: ThreadNode[];
}

/** Only GraphQL knows whether a thread is resolved. */
export async function unresolvedThreads({ api, repo }: GitHub, number: number): Promise<Thread[]> {
  const nodes: ThreadNode[] = [];
  let page: Page | undefined;
  do {
    const variables = { ...repo, ...REPEATABLE, number, after: page?.pageInfo.endCursor };
    const data: { repository: { pullRequest: { reviewThreads: Page } } } = await api.graphql(
      THREADS,
      variables,
    );
    page = data.repository.pullRequest.reviewThreads;
    nodes.push(...page.nodes);
  } while (page.pageInfo.hasNextPage);
  return nodes.filter((node) => !node.isResolved).map(threadOf);
}

function threadOf({ path, line, originalLine, comments }: ThreadNode): Thread {
  return {
    path,
    line: line ?? originalLine ?? undefined,
    comments: comments.nodes.map(({ fullDatabaseId, body, author }) => ({
      id: Number(fullDatabaseId),
      body,
      user: author && { login: author.login, type: author.__typename },
    })),
  };
}

/** Names the comment that takes replies, and the latest word: a follow-up is new feedback. */
export function threadId(first: number, latest: number): string {
  return first === latest ? `thread-${first}` : `thread-${first}-${latest}`;
}

export interface ThreadReply {
  feedback: Feedback;
  markdown: string;
}

/** Gives each thread its one reply, and notes that in its feedback. */
export async function replyInThreads(
  github: GitHub,
  number: number,
  replies: ThreadReply[],
): Promise<void> {
  if (replies.length === 0) return;
  const { api } = github;
  const pull = { ...github.repo, pull_number: number };
  const list = (): Promise<Thread["comments"]> =>
    api.paginate(api.pulls.listReviewComments, { ...pull, ...PAGE });

  const existing = await list();
  for (const { feedback, markdown } of replies) {
    const first = Number(feedback.id.split("-")[1]);
    const fields = { ...pull, comment_id: first, body: marked(feedback.id, markdown) };
    const wasDeleted = !existing.some(({ id }) => id === first);
    if (!wasDeleted && !(await ownAmong(github, existing, feedback.id))) {
      await createOnce<unknown>(
        () => api.pulls.createReplyForReviewComment(fields),
        async () => ownAmong(github, await list(), feedback.id),
      );
    }
    feedback.replied = true;
  }
}
