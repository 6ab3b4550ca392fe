// A failed reaction is ignored. A repeat is safe: GitHub keeps one of a kind for each account.
import { type GitHub, REPEATABLE } from "./client.ts";
import { optional } from "./errors.ts";

const EYES = { ...REPEATABLE, content: "eyes" } as const;

export async function acknowledge({ api, repo }: GitHub, comment: number): Promise<void> {
  await optional(api.reactions.createForIssueComment({ ...repo, ...EYES, comment_id: comment }));
}

export async function acknowledgeLabel({ api, repo }: GitHub, number: number): Promise<void> {
  await optional(api.reactions.createForIssue({ ...repo, ...EYES, issue_number: number }));
}
