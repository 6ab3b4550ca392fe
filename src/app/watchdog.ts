// A job that is killed, or loses its runner, cannot say so itself.
import { isDeepStrictEqual } from "node:util";
import { WORKFLOW_PATH } from "../contract/workflow.ts";
import { HOW_TO_RESUME, JOB_ENDED, jobEndId } from "../github/answers.ts";
import { type GitHub, PAGE } from "../github/api/client.ts";
import { ensureComment, replyOnce } from "../github/api/comments.ts";
import { unless } from "../github/api/errors.ts";
import { marked } from "../github/api/marker.ts";
import type { GitHubContext } from "../github/context.ts";
import { RUN_NAME, statusCommentKey } from "../github/run-name.ts";
import { RUNNING } from "../report/status.ts";
import type { JobEnded } from "./payloads.ts";

export async function onJobEnd(
  context: GitHubContext,
  { workflow_run: job }: JobEnded,
): Promise<void> {
  const { github, states, renderer } = context;
  // A path may end in `@REF`. It only saves requests: the lease says whose job this was.
  const [path] = (job.path ?? WORKFLOW_PATH).split("@");
  if (path !== WORKFLOW_PATH || job.conclusion === "skipped") return;

  const owner = { kind: "job", run: job.id, attempt: job.run_attempt } as const;
  renderer.links.jobUrl = `${renderer.links.repoUrl}/actions/runs/${job.id}`;

  const names = await unless([404], runsShownAsWorking(github, job.created_at));
  for (const name of names ?? (await states.namesStartingWith(""))) {
    const state = await states.load(name);
    if (!state || !isDeepStrictEqual(state.lease?.owner, owner)) continue;

    // Editing the status comment notifies nobody, so a new comment is posted as well.
    const key = statusCommentKey(name);
    const notice = renderer.notice(`${JOB_ENDED} ${HOW_TO_RESUME}`);
    await replyOnce(github, { number: key.number, id: jobEndId(owner) }, notice);

    const status = renderer.status({ ...state, ending: { outcome: "paused", reason: JOB_ENDED } });
    await ensureComment(github, key, status, state.published.comment);
  }
}

/**
 * Runs whose status comment says "working", since the event names no issue. Anyone can write such a
 * comment, so the caller must check each run's lease.
 */
async function runsShownAsWorking({ api, repo }: GitHub, since?: string): Promise<Set<string>> {
  const comments = await api.paginate(api.issues.listCommentsForRepo, { ...repo, ...PAGE, since });
  const names = comments.flatMap(({ body = "" }) => {
    const [name] = new RegExp(RUN_NAME).exec(body) ?? [];
    return name && body.startsWith(marked(statusCommentKey(name).identity, RUNNING)) ? name : [];
  });
  return new Set(names);
}
