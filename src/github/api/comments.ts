import { type Account, isBot } from "../events/event.ts";
import { createOnce, type GitHub, PAGE, REPEATABLE } from "./client.ts";
import { unless } from "./errors.ts";
import { type CommentKey, marked, markerOf } from "./marker.ts";

export interface Comment {
  id: number;
  body?: string;
  user: Account | null;
  created_at: string;
  updated_at?: string;
}

const ACTIONS_BOT = "github-actions[bot]";
const REPLY = "reply ";

export function listComments(
  { api, repo }: GitHub,
  number: number,
  since?: string,
): Promise<Comment[]> {
  return api.paginate(api.issues.listComments, { ...repo, ...PAGE, issue_number: number, since });
}

/** Finds Ralph's comment with this marker. Anyone can copy a marker, so the author is checked. */
export async function ownAmong<Posted extends Pick<Comment, "body" | "user">>(
  github: GitHub,
  comments: Posted[],
  identity: string,
): Promise<Posted | undefined> {
  for (const comment of comments) {
    if (!comment.body?.startsWith(markerOf(identity))) continue;
    if (await isRalph(github, comment.user, identity)) return comment;
  }
  return undefined;
}

async function isRalph({ api }: GitHub, user: Account | null, identity: string): Promise<boolean> {
  if (!user) return false;
  // A reply may be the App's, whose name a job need not know.
  if (isBot(user) && identity.startsWith(REPLY)) return true;
  if (user.login === ACTIONS_BOT) return true;

  // REST names the user of a personal token only. GraphQL names an App's bot too.
  const query = api.graphql<{ viewer?: Account } | null>("{ viewer { login } }", REPEATABLE);
  const self = (await unless([403, 404, 422], query))?.viewer?.login;
  if (!isBot(user)) return user.login === self;
  return self === undefined || [self, `${self}[bot]`].includes(user.login);
}

async function findComment(github: GitHub, key: CommentKey): Promise<Comment | undefined> {
  return ownAmong(github, await listComments(github, key.number), key.identity);
}

/** Edits the comment in place, or posts it. `knownId` saves the search. Gives its id. */
export async function ensureComment(
  github: GitHub,
  key: CommentKey,
  markdown: string,
  knownId?: number,
): Promise<number> {
  const body = marked(key.identity, markdown);
  if (knownId && (await edit(github, knownId, body))) return knownId;
  const found = await findComment(github, key);
  if (found && (await edit(github, found.id, body))) return found.id;
  return post(github, key, body);
}

/** Posts the reply to an event, unless that event has one already. */
export async function replyOnce(
  github: GitHub,
  event: { number: number; id: string },
  markdown: string,
): Promise<void> {
  const key = { number: event.number, identity: REPLY + event.id };
  if (await findComment(github, key)) return;
  const id = await post(github, key, marked(key.identity, markdown));

  // A job and the App, or two copies of the App, may both have posted. The later one deletes its
  // own comment.
  const first = await findComment(github, key);
  if (first && first.id < id) {
    await unless([404], github.api.issues.deleteComment({ ...github.repo, comment_id: id }));
  }
}

export async function hasReply(
  github: GitHub,
  comments: Comment[],
  event: string,
): Promise<boolean> {
  return (await ownAmong(github, comments, REPLY + event)) !== undefined;
}

/** False when someone has deleted the comment. */
async function edit({ api, repo }: GitHub, id: number, body: string): Promise<boolean> {
  return Boolean(await unless([404], api.issues.updateComment({ ...repo, comment_id: id, body })));
}

async function post(github: GitHub, key: CommentKey, body: string): Promise<number> {
  const fields = { ...github.repo, issue_number: key.number, body };
  const posted = await createOnce<Comment>(
    async () => (await github.api.issues.createComment(fields)).data,
    () => findComment(github, key),
  );
  return posted.id;
}
