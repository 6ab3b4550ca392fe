import { RalphError } from "../../contract/errors.ts";
import type { Account } from "../events/event.ts";
import { createOnce, type GitHub, PAGE, REPEATABLE } from "./client.ts";
import { ALLOW_PULLS, isRefusal, unless } from "./errors.ts";

interface End {
  repo?: { full_name: string } | null;
}

interface Ends {
  head: End;
  base?: End;
}

export interface Pull {
  number: number;
  node_id: string;
  title: string;
  state: string;
  draft?: boolean;
  body: string | null;
  user: Account | null;
  created_at: string;
  updated_at: string;
  head: End & { ref: string; sha: string };
  base: End & { ref: string; sha: string };
  /** Null until GitHub has worked it out. A listing leaves it out. */
  mergeable?: boolean | null;
}

export interface Review {
  id: number;
  state: string;
  body: string;
  user: Account | null;
  submitted_at?: string;
}

export interface NewPull {
  head: string;
  base: string;
  title: string;
  body: string;
  draft: boolean;
}

const MARK_READY = `mutation($id: ID!) {
  markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId }
}`;

const MARK_DRAFT = `mutation($id: ID!) {
  convertPullRequestToDraft(input: { pullRequestId: $id }) { clientMutationId }
}`;

export function isOpen(pull: Pick<Pull, "state">): boolean {
  return pull.state === "open";
}

/** A deleted fork leaves `null` for its repository. */
export function isFromFork({ repo }: GitHub, { head, base }: Ends): boolean {
  if (!head.repo) return head.repo === null;
  // After a rename, a job that is run again still has the old name.
  return head.repo.full_name !== (base?.repo?.full_name ?? `${repo.owner}/${repo.repo}`);
}

export async function getPull({ api, repo }: GitHub, number: number): Promise<Pull> {
  return (await api.pulls.get({ ...repo, pull_number: number })).data;
}

export async function listReviews({ api, repo }: GitHub, number: number): Promise<Review[]> {
  const listing = api.paginate(api.pulls.listReviews, { ...repo, ...PAGE, pull_number: number });
  return (await unless([404], listing)) ?? [];
}

/** The branch's open pull request, or else its latest. */
export async function pullOf(github: GitHub, branch: string): Promise<Pull | undefined> {
  const { api, repo } = github;
  const head = `${repo.owner}:${branch}`;
  const { data } = await api.pulls.list({ ...repo, ...PAGE, head, state: "all" });

  // GitHub ignores a filter that it cannot read, and someone else's pull request must not be
  // edited.
  const own = data.filter((pull) => pull.head.ref === branch && !isFromFork(github, pull));
  return own.find(isOpen) ?? own[0];
}

/** The open pull requests whose branch is in this repository. */
export async function listOpenPulls(
  github: GitHub,
  { head, base }: { head?: string; base?: string },
): Promise<Pull[]> {
  const { api, repo } = github;
  const filter = { state: "open", base, head: head && `${repo.owner}:${head}` } as const;
  const pulls = await api.paginate(api.pulls.list, { ...repo, ...PAGE, ...filter });
  return pulls.filter((pull) => !isFromFork(github, pull));
}

export async function openPull(github: GitHub, newPull: NewPull): Promise<Pull> {
  const find = async (): Promise<Pull | undefined> => {
    const pull = await pullOf(github, newPull.head);
    return pull && isOpen(pull) ? pull : undefined;
  };
  const create = async (): Promise<Pull> =>
    (await github.api.pulls.create({ ...github.repo, ...newPull })).data;

  try {
    return await createOnce(create, find);
  } catch (error) {
    if (newPull.draft && lacksDrafts(error)) {
      return openPull(github, { ...newPull, draft: false });
    }
    const existing = isRefusal(error, 422) && /already exists/.test(error.said) && (await find());
    if (existing) return existing;
    throw isRefusal(error, 403) && /not permitted to create/.test(error.said) ? forbidden() : error;
  }
}

/** The title is left alone, since people reword it. */
export async function updatePull(
  github: GitHub,
  pull: Pull,
  { body, draft }: Pick<NewPull, "body" | "draft">,
): Promise<void> {
  // A pull request must never be ready for review while its body says otherwise.
  if (draft && !pull.draft) await mutate(github, MARK_DRAFT, pull);
  if (body !== pull.body) {
    await github.api.pulls.update({ ...github.repo, pull_number: pull.number, body });
  }
  if (!draft && pull.draft) await mutate(github, MARK_READY, pull);
}

async function mutate({ api }: GitHub, mutation: string, pull: Pull): Promise<void> {
  try {
    await api.graphql(mutation, { ...REPEATABLE, id: pull.node_id });
  } catch (error) {
    if (!lacksDrafts(error)) throw error;
  }
}

function lacksDrafts(error: unknown): boolean {
  return isRefusal(error, 422) && /draft pull requests are not supported/i.test(error.said);
}

function forbidden(): RalphError {
  return new RalphError(
    `GitHub does not let Actions open pull requests here. ${ALLOW_PULLS}, then retry. ` +
      "The branch is safe, and you can also open the pull request yourself.",
  );
}
