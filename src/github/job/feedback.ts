// What reviewers said about a pull request. Only people with write access count.

import type { Issue } from "../../contract/issue.ts";
import type { Feedback } from "../../contract/state.ts";
import { tail } from "../../contract/text.ts";
import type { WriteAccessCheck } from "../api/access.ts";
import { listComments } from "../api/comments.ts";
import { failingChecks } from "../api/failing-checks.ts";
import { isMarked } from "../api/marker.ts";
import { listReviews, type Pull, type Review } from "../api/pulls.ts";
import { threadId } from "../api/thread-replies.ts";
import { type Thread, unresolvedThreads } from "../api/threads.ts";
import type { GitHubContext } from "../context.ts";
import { reviewEventId } from "../events/event.ts";
import { visibleText } from "./approved-text.ts";
import { conversationIn, postsInComments, postsInReviews } from "./conversation.ts";

const MAX_HUNK_LENGTH = 3000;

/** Where a command was given, and what the run has so far. */
export interface Occasion {
  /** The number of the issue or pull request. */
  conversation: number;
  pull: Pull | undefined;
  issue: Issue | undefined;
}

/**
 * Guidance such as "do the above" may point at anything on its page. So with guidance, the issue's
 * later comments and the words of an approval are read too. A bare retry skips those, so that
 * an "LGTM" costs no planner.
 */
export async function feedbackOn(
  { github, isWriter }: Pick<GitHubContext, "github" | "isWriter">,
  { conversation, pull, issue }: Occasion,
  hasGuidance: boolean,
): Promise<Feedback[]> {
  const reviews = pull ? await listReviews(github, pull.number) : [];
  const posts = postsInReviews(reviews, hasGuidance ? ["COMMENTED", "APPROVED"] : ["COMMENTED"]);
  for (const number of new Set([pull?.number, hasGuidance && conversation])) {
    if (number) posts.push(...postsInComments(await listComments(github, number)));
  }
  const feedback = await conversationIn(posts, isWriter, issue?.comments ?? []);
  if (!pull) return feedback;

  feedback.push(...(await changeRequests(reviews, isWriter)));
  for (const thread of await unresolvedThreads(github, pull.number)) {
    feedback.push(...(await feedbackIn(thread, isWriter)));
  }
  return [...feedback, ...(await failingChecks(github, pull.head.sha))];
}

async function changeRequests(reviews: Review[], isWriter: WriteAccessCheck): Promise<Feedback[]> {
  const feedback: Feedback[] = [];
  for (const [i, { id, state, user, body }] of reviews.entries()) {
    const text = visibleText(body);
    if (state !== "CHANGES_REQUESTED" || !text) continue;
    const wasWithdrawn = reviews
      .slice(i)
      .some((later) => later.state === "APPROVED" && later.user?.login === user?.login);
    if (wasWithdrawn || !(await isWriter(user))) continue;
    feedback.push({ id: reviewEventId(id), kind: "review", text });
  }
  return feedback;
}

async function feedbackIn(
  { path, line, hunk, comments }: Thread,
  isWriter: WriteAccessCheck,
): Promise<Feedback[]> {
  const fromWriters: Thread["comments"] = [];
  for (const comment of comments) {
    if (!isMarked(comment.body) && (await isWriter(comment.user))) fromWriters.push(comment);
  }
  const [first] = comments;
  const latest = fromWriters.at(-1);
  if (!first || !latest) return [];
  const text = fromWriters.map(({ body }) => visibleText(body)).join("\n\n");
  // A hunk ends at the line of the comment, so its end matters most.
  const place = { path, line, hunk: hunk && tail(hunk, MAX_HUNK_LENGTH) };
  return [{ id: threadId(first.id, latest.id), kind: "thread", text, ...place }];
}
