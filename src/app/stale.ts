import { markStale } from "../github/api/check-run.ts";
import { isFromFork } from "../github/api/pulls.ts";
import type { GitHubContext } from "../github/context.ts";
import { runOfPull } from "../github/runs.ts";
import type { Pushed } from "./payloads.ts";

/** Deliveries come in any order, so this reads the current head and not the payload's. */
export async function onPush(context: GitHubContext, { pull_request }: Pushed): Promise<void> {
  if (isFromFork(context.github, pull_request)) return;
  const { state, pull } = await runOfPull(context, pull_request.number);
  if (state?.ending?.outcome !== "accepted" || state.head === pull.head.sha) return;
  await markStale(context.github, state, pull.head.sha);
}
