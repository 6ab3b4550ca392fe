import { isDeepStrictEqual } from "node:util";
import { withoutLinks } from "../../contract/issue.ts";
import { stateRefOf } from "../../contract/refs.ts";
import type { Owner, State } from "../../contract/state.ts";
import { isClosed } from "../../contract/task-state.ts";
import type { Attachments, Command, Host } from "../../loop/host.ts";
import { replyOnce } from "../api/comments.ts";
import { optional } from "../api/errors.ts";
import { isAlive } from "../api/jobs.ts";
import { isOpen, updatePull } from "../api/pulls.ts";
import { pullOfRun, type RunInfo } from "../runs.ts";
import { attachmentsOf } from "./attachments.ts";
import { fetchBranch, followRename } from "./branches.ts";
import type { JobContext } from "./context.ts";
import type { Cursor } from "./cursor.ts";
import { commandsBefore, commandsSince } from "./inbox.ts";
import { preflight } from "./preflight.ts";
import { publishWork } from "./publish.ts";
import { signedCopy } from "./signing.ts";
import { StatusComment } from "./status-comment.ts";

/** GitHub, as the loop sees it. */
export class GitHubHost implements Host {
  readonly owner: Owner;
  readonly handOverAt: number;
  private readonly context: JobContext;
  private readonly run: RunInfo;
  private readonly cursor: Cursor;
  private readonly status: StatusComment;
  private mustSign = false;
  /** Set until `withdrawAcceptance` has run, since the pull request may still say "accepted". */
  private stateToWithdraw: State | undefined;

  constructor(context: JobContext, run: RunInfo, cursor: Cursor, handOverAt: number) {
    this.owner = context.owner;
    this.handOverAt = handOverAt;
    this.context = context;
    this.run = run;
    this.cursor = cursor;
    this.status = new StatusComment(context);
  }

  async isAlive(owner: Owner): Promise<boolean | undefined> {
    // GitHub starts a re-run only after the earlier attempt has ended.
    const { run, attempt } = this.context.owner;
    if (owner.kind === "job" && owner.run === run && owner.attempt < attempt) return false;
    return isAlive(this.context.github, owner);
  }

  attachmentsOf(state: State): Attachments {
    return attachmentsOf(this.context, state);
  }

  backlog(state: State): Promise<Command[]> {
    this.remember(state);
    return commandsBefore(this.context, state, this.cursor);
  }

  async begin(state: State): Promise<void> {
    await this.status.show(state);
    if (state.base.branch !== this.context.workflow.branch) {
      await followRename(this.context, state, this.run.pull);
    }
    this.mustSign = (await preflight(this.context, state)).mustSign;
    // Each slice has a budget of three API requests, and signing uses two of them.
    if (this.mustSign) this.status.editsPerSlice = 1;
    this.stateToWithdraw = state.guest ? undefined : state;
    if (this.hasNewWork(state)) await this.withdrawAcceptance();
  }

  progress(state: State, line: string, isMilestone: boolean): void {
    this.context.log.info(line);
    this.status.progress(state, line, isMilestone);
  }

  commands(state: State): Promise<Command[]> {
    return commandsSince(this.context, state, this.cursor);
  }

  async refuse({ kind, id, conversation: number }: Command, reason: string): Promise<void> {
    // A stop needs no reply when the run has already stopped.
    if (kind === "stop" || !id || !number) return;
    const { github, renderer } = this.context;
    await optional(replyOnce(github, { number, id }, renderer.notice(reason)));
  }

  async newestBase({ base: { branch } }: State): Promise<State["base"]> {
    return { branch, commit: await fetchBranch(this.context, branch) };
  }

  async sign(commit: string): Promise<string> {
    // A repair, or guidance that came after the start, is about to move the branch.
    await this.withdrawAcceptance();
    const { github, clone } = this.context;
    return this.mustSign ? signedCopy(github, clone, this.run.name, commit) : commit;
  }

  async publish(state: State): Promise<void> {
    const ref = stateRefOf(state.name);
    // Only a link depends on this, and the ending must be published even when git is down.
    const refs = await this.context.clone.remote.list([ref]).catch(() => undefined);
    this.context.renderer.links.stateCommit = refs?.get(ref);

    if (state.ending) await publishWork(this.context, state, state.ending);
    await this.status.show(state);
  }

  private remember({ published }: State): void {
    published.pull ??= this.run.pull?.number;
    published.firstAsked ??= this.cursor.at;
    published.lastAsked = this.cursor.at;
  }

  private hasNewWork({ planned, guidance, feedback, issue, tasks }: State): boolean {
    const before = this.run.state?.issue ?? issue;
    return (
      guidance.length > (planned?.guidance ?? 0) ||
      feedback.length > (planned?.feedback ?? 0) ||
      !isDeepStrictEqual(withoutLinks(issue), withoutLinks(before)) ||
      !tasks.every(isClosed)
    );
  }

  /** Turns the pull request into a draft, since its report is about a head that will now change. */
  private async withdrawAcceptance(): Promise<void> {
    const state = this.stateToWithdraw;
    this.stateToWithdraw = undefined;
    if (!state?.published.pull) return;

    const { github, renderer } = this.context;
    const pull = await pullOfRun(github, state);
    if (!pull || !isOpen(pull) || pull.draft) return;
    const body = renderer.status({ ...state, published: {} });
    await updatePull(github, pull, { body, draft: true });
  }
}
