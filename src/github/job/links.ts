// Pins the issues and pull requests that the approved text refers to, as they were when it was
// approved. What those refer to in turn is not followed.
import { type Issue, type Link, pinIssue, textsOf } from "../../contract/issue.ts";
import { head } from "../../contract/text.ts";
import { listComments } from "../api/comments.ts";
import { isUneditedSince } from "../api/edits.ts";
import { ApiError } from "../api/errors.ts";
import { getPull } from "../api/pulls.ts";
import { type CommandEvent, isPerson } from "../events/event.ts";
import { referencesIn } from "../references.ts";
import { runNameOfBranch } from "../run-name.ts";
import { precedes } from "../time.ts";
import { heardAmong, visibleText } from "./approved-text.ts";
import type { JobContext } from "./context.ts";

const MOST_LINKS = 5;
// Not every number names an issue: `#333` may be a colour.
const MOST_TRIED = 10;
const MAX_BODY_LENGTH = 10_000;
// The latest ones. Each author costs a request.
const MOST_COMMENTS = 20;
const MAX_COMMENTS_LENGTH = 10_000;

type Context = Pick<JobContext, "github" | "isWriter" | "serverUrl" | "log">;

/** The reason why a link is left out. */
type Unread = string;

export async function linksOf(
  context: Context,
  issue: Issue,
  { topic, at }: Pick<CommandEvent, "topic" | "at">,
): Promise<Link[]> {
  const { owner, repo } = context.github.repo;
  const numbers = referencesIn(textsOf(issue), `${context.serverUrl}/${owner}/${repo}`);

  const links: Link[] = [];
  for (const number of numbers.filter((other) => other !== topic.number).slice(0, MOST_TRIED)) {
    const link = await readLink(context, number, at).catch(whyUnread);
    if (typeof link === "string") context.log.info(`Agents do not get #${number}: ${link}.`);
    else links.push(link);
    if (links.length === MOST_LINKS) break;
  }
  return links;
}

async function readLink(context: Context, number: number, at: string): Promise<Link | Unread> {
  const { github, isWriter } = context;
  const { api, repo } = github;
  const { data: linked, url } = await api.issues.get({ ...repo, issue_number: number });
  // GitHub redirects to an issue that was transferred, perhaps to a private repository.
  if (!url.endsWith(`/${repo.owner}/${repo.repo}/issues/${number}`)) return "it has moved";
  if (precedes(at, linked.created_at)) return "it was opened after the approval";
  if (!(await isUneditedSince(github, linked, at))) {
    return "it may have been edited since the approval";
  }

  const latest = (await listComments(github, number)).slice(-MOST_COMMENTS);
  const heard = await heardAmong(latest, isWriter, { author: linked.user, at });
  // No bot is heard. With a personal token, Ralph's own report has a person for its author.
  const isByPerson =
    isPerson(linked.user) &&
    !(linked.pull_request && runNameOfBranch((await getPull(github, number)).head.ref));
  const { title, body } = pinIssue(linked.title, isByPerson ? linked.body : "");
  const comments = latestThatFit(heard.map(visibleText).filter(Boolean));
  // In the schema's order, or the contract's hash would change once the state is read back.
  return { title, body: head(body, MAX_BODY_LENGTH), comments, number };
}

function latestThatFit(comments: string[]): string[] {
  const kept: string[] = [];
  let room = MAX_COMMENTS_LENGTH;
  for (const comment of comments.toReversed()) {
    kept.unshift(head(comment, room));
    room -= comment.length;
    if (room <= 0) break;
  }
  return kept;
}

function whyUnread(error: unknown): Unread {
  if (error instanceof ApiError) return `GitHub answered ${error.status}`;
  throw error;
}
