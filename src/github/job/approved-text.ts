// What people wrote, on its way to an agent.
import { type Issue, pinIssue } from "../../contract/issue.ts";
import type { WriteAccessCheck } from "../api/access.ts";
import type { GitHub } from "../api/client.ts";
import { type Comment, listComments } from "../api/comments.ts";
import { isMarked } from "../api/marker.ts";
import { readCommand } from "../events/command.ts";
import { type CommandEvent, isPerson } from "../events/event.ts";

/**
 * The text that the person approved: the payload's title and body, and the comments that have not
 * been written or edited since. A later edit could slip in instructions that nobody approved.
 */
export async function approvedText(
  github: GitHub,
  isWriter: WriteAccessCheck,
  { topic, at }: CommandEvent,
): Promise<Issue> {
  const comments: string[] = [];
  for (const comment of await listComments(github, topic.number)) {
    const written = comment.updated_at ?? comment.created_at;
    if (!isPlainComment(comment) || Date.parse(written) > Date.parse(at)) continue;
    const isAuthor = comment.user?.login === topic.user?.login;
    if (isAuthor || (await isWriter(comment.user))) comments.push(comment.body ?? "");
  }
  return pinIssue(topic.title, topic.body, comments);
}

/** Drops what a reader of the page cannot see, as for the issue itself. */
export function visibleText(markdown: string): string {
  return pinIssue("", markdown).body;
}

function isPlainComment({ user, body = "" }: Comment): boolean {
  return isPerson(user) && !isMarked(body) && !readCommand(body);
}
