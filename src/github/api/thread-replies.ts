import type { Feedback } from "../../contract/state.ts";
import { createOnce, type GitHub } from "./client.ts";
import { ownAmong } from "./comments.ts";
import { marked } from "./marker.ts";
import { reviewComments } from "./threads.ts";

/**
 * Holds the first comment's id, which replies go to, and the latest's, so that a follow-up in the
 * thread counts as new feedback.
 */
export function threadId(first: number, latest: number): string {
  return first === latest ? `thread-${first}` : `thread-${first}-${latest}`;
}

interface ThreadReply {
  feedback: Feedback;
  markdown: string;
}

/** Gives each thread its one reply, or brings that up to date. */
export async function replyInThreads(
  github: GitHub,
  number: number,
  replies: ThreadReply[],
): Promise<void> {
  if (replies.length === 0) return;
  const { api } = github;
  const pull = { ...github.repo, pull_number: number };

  const existing = await reviewComments(github, number);
  for (const { feedback, markdown } of replies) {
    const first = Number(feedback.id.split("-")[1]);
    const body = marked(feedback.id, markdown);
    const own = await ownAmong(github, existing, feedback.id);
    if (own && own.body !== body) {
      await api.pulls.updateReviewComment({ ...github.repo, comment_id: own.id, body });
    } else if (!own && existing.some(({ id }) => id === first)) {
      await createOnce<unknown>(
        () => api.pulls.createReplyForReviewComment({ ...pull, comment_id: first, body }),
        async () => ownAmong(github, await reviewComments(github, number), feedback.id),
      );
    }
  }
}
