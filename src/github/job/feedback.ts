// What reviewers said about a pull request. Only people with write access count.
import type { Feedback } from "../../contract/state.ts";
import type { WriteAccessCheck } from "../api/access.ts";
import type { GitHub } from "../api/client.ts";
import { failingChecks } from "../api/failing-checks.ts";
import { isMarked } from "../api/marker.ts";
import { listReviews, type Pull } from "../api/pulls.ts";
import { threadId } from "../api/thread-replies.ts";
import { type Thread, unresolvedThreads } from "../api/threads.ts";
import { visibleText } from "./approved-text.ts";

export async function feedbackOn(
  github: GitHub,
  isWriter: WriteAccessCheck,
  pull: Pull,
): Promise<Feedback[]> {
  const feedback = await changeRequests(github, isWriter, pull.number);
  for (const thread of await unresolvedThreads(github, pull.number)) {
    feedback.push(...(await feedbackIn(thread, isWriter)));
  }
  return [...feedback, ...(await failingChecks(github, pull.head.sha))];
}

async function changeRequests(
  github: GitHub,
  isWriter: WriteAccessCheck,
  number: number,
): Promise<Feedback[]> {
  const reviews = await listReviews(github, number);
  const feedback: Feedback[] = [];
  for (const [i, { id, state, user, body }] of reviews.entries()) {
    const text = visibleText(body);
    if (state !== "CHANGES_REQUESTED" || !text) continue;
    const wasWithdrawn = reviews
      .slice(i)
      .some((later) => later.state === "APPROVED" && later.user?.login === user?.login);
    if (wasWithdrawn || !(await isWriter(user))) continue;
    feedback.push({ id: `review-${id}`, kind: "review", text });
  }
  return feedback;
}

async function feedbackIn(
  { path, line, comments }: Thread,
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
  return [{ id: threadId(first.id, latest.id), kind: "thread", text, path, line }];
}
