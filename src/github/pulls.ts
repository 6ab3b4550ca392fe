import { RalphError } from "../contract/errors.ts";
import { createOnce, type GitHub, PAGE, REPEATABLE } from "./api.ts";
import type { Account } from "./event.ts";
import { isRefusal } from "./faults.ts";

export interface Pull {
  number: number;
  node_id: string;
  title: string;
  state: string;
  draft?: boolean;
  body: string | null;
  created_at: string;
  updated_at: string;
  head: { ref: string; sha: string; repo: { full_name: string } | null };
  base: { ref: string; repo: { full_name: string } };
}

interface Review {
  id: number;
  state: string;
  body: string;
  user: Account | null;
  submitted_at?: string;
}

export interface Proposal {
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

/** A deleted fork leaves no repository at all. */
export function isFromFork({
  head,
  base,
}: Record<"head" | "base", Pick<Pull["head"], "repo">>): boolean {
  return head.repo?.full_name !== base.repo?.full_name;
}

export async function getPull({ api, repo }: GitHub, number: number): Promise<Pull> {
  return (await api.pulls.get({ ...repo, pull_number: number })).data;
}

export function listReviews({ api, repo }: GitHub, number: number): Promise<Review[]> {
  return api.paginate(api.pulls.listReviews, { ...repo, ...PAGE, pull_number: number });
}

/** The branch's open pull request, or else its latest. */
export async function pullOf({ api, repo }: GitHub, branch: string): Promise<Pull | undefined> {
  const head = `${repo.owner}:${branch}`;
  const { data } = await api.pulls.list({ ...repo, ...PAGE, head, state: "all" });
  return data.find(isOpen) ?? data[0];
}

export async function openPull(github: GitHub, proposal: Proposal): Promise<Pull> {
  const find = async (): Promise<Pull | undefined> => {
    const pull = await pullOf(github, proposal.head);
    return pull && isOpen(pull) ? pull : undefined;
  };
  const create = async (): Promise<Pull> =>
    (await github.api.pulls.create({ ...github.repo, ...proposal })).data;

  try {
    return await createOnce(create, find);
  } catch (error) {
    if (proposal.draft && lacksDrafts(error))
      return openPull(github, { ...proposal, draft: false });
    const twin = isRefusal(error, 422) && /already exists/.test(error.said) && (await find());
    if (twin) return twin;
    throw isRefusal(error, 403) && /not permitted to create/.test(error.said) ? forbidden() : error;
  }
}

/** The title is left alone, since people reword it. */
export async function updatePull(
  github: GitHub,
  pull: Pull,
  { body, draft }: Pick<Proposal, "body" | "draft">,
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
    "GitHub does not let Actions open pull requests here. Under Settings > Actions > General, " +
      'turn on "Allow GitHub Actions to create and approve pull requests", then retry. ' +
      "The branch is safe, and you can also open the pull request yourself.",
  );
}
