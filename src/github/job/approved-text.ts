// What people wrote, on its way to an agent.
import { type Issue, pinIssue } from "../../contract/issue.ts";
import type { WriteAccessCheck } from "../api/access.ts";
import type { GitHub } from "../api/client.ts";
import { type Comment, listComments } from "../api/comments.ts";
import { isMarked } from "../api/marker.ts";
import { readCommand } from "../events/command.ts";
import { type Account, type CommandEvent, isPerson } from "../events/event.ts";
import { precedes } from "../time.ts";

/** The text that the person approved: the payload's title and body, and the comments so far. */
export async function approvedText(
  github: GitHub,
  isWriter: WriteAccessCheck,
  { topic, at }: CommandEvent,
): Promise<Issue> {
  const comments = await listComments(github, topic.number);
  const heard = await heardAmong(comments, isWriter, { author: topic.user, at });
  return pinIssue(topic.title, topic.body, heard);
}

/**
 * The comments of the issue's author and of writers that have not been written or edited since the
 * approval. A later edit could slip in instructions that nobody approved.
 */
export async function heardAmong(
  comments: Comment[],
  isWriter: WriteAccessCheck,
  { author, at }: { author: Account | null | undefined; at: string },
): Promise<string[]> {
  const heard: string[] = [];
  for (const comment of comments) {
    const written = comment.updated_at ?? comment.created_at;
    if (!isPlainComment(comment) || precedes(at, written)) continue;
    const isAuthor = comment.user?.login === author?.login;
    if (isAuthor || (await isWriter(comment.user))) heard.push(comment.body ?? "");
  }
  return heard;
}

/** Drops what a reader of the page cannot see, as for the issue itself. */
export function visibleText(markdown: string): string {
  return pinIssue("", markdown).body;
}

function isPlainComment({ user, body = "" }: Comment): boolean {
  return isPerson(user) && !isMarked(body) && !readCommand(body);
}
