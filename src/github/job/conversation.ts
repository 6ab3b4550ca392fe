// What writers said outside review threads: comments, and reviews that request no change.
import type { Feedback } from "../../contract/state.ts";
import { head } from "../../contract/text.ts";
import type { WriteAccessCheck } from "../api/access.ts";
import type { Comment } from "../api/comments.ts";
import { isMarked } from "../api/marker.ts";
import type { Review } from "../api/pulls.ts";
import { readCommand } from "../events/command.ts";
import { type Account, commentEventId, reviewEventId } from "../events/event.ts";
import { visibleText } from "./approved-text.ts";

const MOST_POSTS = 20;
const MAX_POST_LENGTH = 6000;

const COMMAND_LINE = /^[^\S\n]*\/ralph\b/im;

interface Post {
  id: string;
  user: Account | null;
  at: string;
  body: string;
}

export function postsInComments(comments: Comment[]): Post[] {
  return comments.map(({ id, user, created_at: at, body = "" }) => ({
    id: commentEventId(id),
    user,
    at,
    body: withoutCommand(body),
  }));
}

export function postsInReviews(reviews: Review[], states: string[]): Post[] {
  return reviews
    .filter(({ state }) => states.includes(state))
    .map(({ id, user, submitted_at: at = "", body }) => ({
      id: reviewEventId(id),
      user,
      at,
      body,
    }));
}

/** Writers' latest posts, oldest first, without those that are `pinned` with the issue. */
export async function conversationIn(
  posts: Post[],
  isWriter: WriteAccessCheck,
  pinned: string[],
): Promise<Feedback[]> {
  const oldestFirst = posts.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at));
  const heard: Feedback[] = [];
  for (const { id, user, body } of oldestFirst.toReversed()) {
    const text = isMarked(body) ? "" : visibleText(body);
    if (!text || pinned.includes(text) || !(await isWriter(user))) continue;
    heard.unshift({ id, kind: "comment", text: head(text, MAX_POST_LENGTH) });
    if (heard.length === MOST_POSTS) break;
  }
  return heard;
}

/** What follows a retry is its guidance. What stands above it would otherwise be lost. */
function withoutCommand(body: string): string {
  const command = readCommand(body);
  if (!command) return body;
  return command.kind === "retry" ? (body.split(COMMAND_LINE)[0] ?? "") : "";
}
