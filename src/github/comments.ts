import { createOnce, type GitHub, PAGE, REPEATABLE } from "./api.ts";
import type { Account } from "./event.ts";
import { unless } from "./faults.ts";
import { marked, markerOf } from "./marker.ts";

export interface Comment {
  id: number;
  body?: string;
  user: Account | null;
  created_at: string;
  updated_at: string;
}

/** Where one of Ralph's comments belongs, and what tells it from the others there. */
export interface Place {
  number: number;
  identity: string;
}

export function listComments(
  { api, repo }: GitHub,
  number: number,
  since?: string,
): Promise<Comment[]> {
  return api.paginate(api.issues.listComments, { ...repo, ...PAGE, issue_number: number, since });
}

/** Anyone can copy a marker, so the author counts too. */
export async function ownAmong<Posted extends Pick<Comment, "body" | "user">>(
  { api }: GitHub,
  comments: Posted[],
  identity: string,
): Promise<Posted | undefined> {
  const candidates = comments.filter(({ body }) => body?.startsWith(markerOf(identity)));
  const byBot = candidates.find(({ user }) => user?.type === "Bot");
  if (byBot || candidates.length === 0) return byBot;

  // Only a personal token has a user, and with one Ralph writes under that name.
  const self = await unless([403, 404], api.users.getAuthenticated());
  return self && candidates.find(({ user }) => user?.login === self.data.login);
}

export async function findComment(github: GitHub, place: Place): Promise<Comment | undefined> {
  return ownAmong(github, await listComments(github, place.number), place.identity);
}

/** Edits the comment in place, or posts it. `knownId` saves the search. Gives its id. */
export async function ensureComment(
  github: GitHub,
  place: Place,
  markdown: string,
  knownId?: number,
): Promise<number> {
  const body = marked(place.identity, markdown);
  if (knownId && (await edit(github, knownId, body))) return knownId;
  const found = await findComment(github, place);
  if (found && (await edit(github, found.id, body))) return found.id;
  return post(github, place, body);
}

/** Posts the reply to an event, unless that event has one already. */
export async function replyOnce(
  github: GitHub,
  event: { number: number; id: string },
  markdown: string,
): Promise<void> {
  const place = { number: event.number, identity: `reply ${event.id}` };
  if (await findComment(github, place)) return;
  await post(github, place, marked(place.identity, markdown));
}

/** GitHub keeps one reaction of a kind for each account. A locked conversation takes none. */
export async function acknowledge({ api, repo }: GitHub, comment: number): Promise<void> {
  const reaction = { ...repo, ...REPEATABLE, comment_id: comment, content: "eyes" } as const;
  await unless([403, 404, 422], api.reactions.createForIssueComment(reaction));
}

/** False when someone has deleted the comment. */
async function edit({ api, repo }: GitHub, id: number, body: string): Promise<boolean> {
  return Boolean(await unless([404], api.issues.updateComment({ ...repo, comment_id: id, body })));
}

async function post(github: GitHub, place: Place, body: string): Promise<number> {
  const fields = { ...github.repo, issue_number: place.number, body };
  const posted = await createOnce<Comment>(
    async () => (await github.api.issues.createComment(fields)).data,
    () => findComment(github, place),
  );
  return posted.id;
}
