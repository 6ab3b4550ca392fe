import type { Feedback } from "../../contract/state.ts";
import { createOnce, type GitHub } from "./client.ts";
import { ownAmong } from "./comments.ts";
import { marked } from "./marker.ts";
import { reviewComments } from "./threads.ts";

/** Names the comment that takes replies, and the latest word: a follow-up is new feedback. */
export function threadId(first: number, latest: number): string {
  return first === latest ? `thread-${first}` : `thread-${first}-${latest}`;
}

interface ThreadReply {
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

  const existing = await reviewComments(github, number);
  for (const { feedback, markdown } of replies) {
    const first = Number(feedback.id.split("-")[1]);
    const fields = { ...pull, comment_id: first, body: marked(feedback.id, markdown) };
    const wasDeleted = !existing.some(({ id }) => id === first);
    if (!wasDeleted && !(await ownAmong(github, existing, feedback.id))) {
      await createOnce<unknown>(
        () => api.pulls.createReplyForReviewComment(fields),
        async () => ownAmong(github, await reviewComments(github, number), feedback.id),
      );
    }
    feedback.replied = true;
  }
}
