// `/ralph prove`. It belongs to no run, so it takes no lease and saves nothing.
import type { Findings } from "../../contract/findings.ts";
import { ensureComment } from "../api/comments.ts";
import { getPull, isFromFork, isOpen } from "../api/pulls.ts";
import type { CommandEvent } from "../events/event.ts";
import type { JobContext, JobOptions } from "./context.ts";

import { provePull } from "./prove.ts";

/** Leaves room for the comment's marker, and for `MOVED_ON`. */
const COMMENT_LIMIT = 65_000;

const ON_AN_ISSUE =
  "`/ralph prove` works on a pull request. To see an issue as a failing test, comment `/ralph reproduce`.";

const ON_A_FORK =
  "This job holds secrets and a write token, so it does not run a fork's code. To have forks proven, add a workflow that runs Ralph on `pull_request` with `command: prove` and `contents: read`. It reports in its job's summary. Or fetch the pull request, and run `ralph prove` on it.";

const MOVED_ON =
  "The pull request has changed since this was checked. For its new head, comment `/ralph prove` again.";

/** Posts the findings, or gives the reason to decline. */
export async function answerProve(
  context: JobContext,
  options: JobOptions,
  event: CommandEvent,
): Promise<Findings | string> {
  const { github, renderer } = context;
  const { number } = event.topic;
  if (!event.onPull) return ON_AN_ISSUE;
  const pull = await getPull(github, number);
  if (isFromFork(github, pull)) return ON_A_FORK;
  if (!isOpen(pull)) return "This pull request is merged or closed.";

  const findings = await provePull(context, options, pull);
  const hasMoved = (await getPull(github, number)).head.sha !== findings.head;
  const report = renderer.findings(findings, COMMENT_LIMIT);
  // One comment is edited in place, so that no verdict on an older head stays beside the new one.
  const markdown = hasMoved ? `${renderer.notice(MOVED_ON)}\n\n${report}` : report;
  await ensureComment(github, { number, identity: "prove" }, markdown);
  return findings;
}
