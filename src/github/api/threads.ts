import type { Account } from "../events/event.ts";
import { type GitHub, PAGE, REPEATABLE } from "./client.ts";
import { unless } from "./errors.ts";

export interface Thread {
  path: string;
  line: number | undefined;
  /** The diff up to that line, as it was when the thread began. */
  hunk: string | undefined;
  comments: ThreadComment[];
}

interface ThreadComment {
  id: number;
  body: string;
  user: Account | null;
}

interface ReviewComment extends ThreadComment {
  path: string;
  line?: number;
  original_line?: number;
  diff_hunk?: string;
  in_reply_to_id?: number;
}

const THREADS = `query($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: 50, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          isResolved path line originalLine
          comments(first: 100) {
            nodes { fullDatabaseId databaseId body diffHunk author { __typename login } }
          }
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
  fullDatabaseId: string | null;
  /** The older spelling. The schema lets either be null. */
  databaseId: number | null;
  body: string;
  diffHunk: string;
  author: { __typename: string; login: string } | null;
}

interface Page {
  pageInfo?: { hasNextPage: boolean; endCursor: string | null };
  nodes: ThreadNode[];
}

/** Only GraphQL knows whether a thread is resolved. If it refuses, all threads count as open. */
export async function unresolvedThreads(github: GitHub, number: number): Promise<Thread[]> {
  const nodes = await unless([400, 404, 422], threadNodes(github, number));
  if (nodes) return nodes.filter((node) => !node.isResolved).map(threadOf);

  github.api.log.warn(
    "GitHub did not say which review threads are resolved, so all count as open.",
  );
  return threadsAmong(await reviewComments(github, number));
}

async function threadNodes({ api, repo }: GitHub, number: number): Promise<ThreadNode[]> {
  const nodes: ThreadNode[] = [];
  let page: Page | undefined;
  do {
    const variables = { ...repo, ...REPEATABLE, number, after: page?.pageInfo?.endCursor };
    const data: { repository: { pullRequest: { reviewThreads: Page } } } = await api.graphql(
      THREADS,
      variables,
    );
    page = data.repository.pullRequest.reviewThreads;
    nodes.push(...page.nodes);
  } while (page.pageInfo?.hasNextPage);
  return nodes;
}

function threadOf({ path, line, originalLine, comments }: ThreadNode): Thread {
  return {
    path,
    line: line ?? originalLine ?? undefined,
    hunk: comments.nodes[0]?.diffHunk || undefined,
    comments: comments.nodes.map(({ fullDatabaseId, databaseId, body, author }) => ({
      id: Number(fullDatabaseId ?? databaseId),
      body,
      user: author && { login: author.login, type: author.__typename },
    })),
  };
}

export async function reviewComments(
  { api, repo }: GitHub,
  number: number,
): Promise<ReviewComment[]> {
  const query = { ...repo, ...PAGE, pull_number: number };
  return (await unless([404], api.paginate(api.pulls.listReviewComments, query))) ?? [];
}

function threadsAmong(comments: ReviewComment[]): Thread[] {
  const firsts = comments.filter(({ in_reply_to_id }) => !in_reply_to_id);
  return firsts.map(({ id, path, line, original_line, diff_hunk }) => ({
    path,
    line: line ?? original_line,
    hunk: diff_hunk || undefined,
    comments: comments.filter((comment) => comment.id === id || comment.in_reply_to_id === id),
  }));
}
