import { stateRefOf } from "../../contract/refs.ts";
import { isDone, type Owner, type State } from "../../contract/state.ts";
import type { Host, Order } from "../../loop/host.ts";
import { replyOnce } from "../api/comments.ts";
import { optional } from "../api/faults.ts";
import { isAlive } from "../api/jobs.ts";
import { isOpen, updatePull } from "../api/pulls.ts";
import { pullOfRun, type Run } from "../runs.ts";
import type { Cursor } from "./cursor.ts";
import { ordersBefore, ordersSince } from "./inbox.ts";
import { preflight } from "./preflight.ts";
import { publishWork } from "./publish.ts";
import { signedTwin } from "./signing.ts";
import type { Site } from "./site.ts";
import { StatusComment } from "./status-comment.ts";

/** GitHub, as the loop sees it. */
export class GitHubHost implements Host {
  readonly owner: Owner;
  readonly handOverAt: number;
  private readonly site: Site;
  private readonly run: Run;
  private readonly cursor: Cursor;
  private readonly status: StatusComment;
  private mustSign = false;
  /** The run, for as long as its pull request may still show an earlier acceptance. */
  private vouchedFor: State | undefined;

  constructor(site: Site, run: Run, cursor: Cursor, handOverAt: number) {
    this.owner = site.owner;
    this.handOverAt = handOverAt;
    this.site = site;
    this.run = run;
    this.cursor = cursor;
    this.status = new StatusComment(site);
  }

  async isAlive(owner: Owner): Promise<boolean | undefined> {
    // A run is attempted again only after its last attempt has ended.
    const { run, attempt } = this.site.owner;
    if (owner.kind === "job" && owner.run === run && owner.attempt < attempt) return false;
    return isAlive(this.site.github, owner);
  }

  backlog(state: State): Promise<Order[]> {
    this.remember(state);
    return ordersBefore(this.site, state, this.cursor);
  }

  async begin(state: State): Promise<void> {
    await this.status.show(state);
    this.mustSign = (await preflight(this.site, state)).mustSign;
    // A signature takes two of the three requests that a slice may cost.
    if (this.mustSign) this.status.editsPerSlice = 1;
    this.vouchedFor = state.guest ? undefined : state;
    if (this.hasNewWork(state)) await this.withdrawAcceptance();
  }

  progress(state: State, line: string, isMilestone: boolean): void {
    this.site.log.info(line);
    this.status.progress(state, line, isMilestone);
  }

  orders(state: State): Promise<Order[]> {
    return ordersSince(this.site, state, this.cursor);
  }

  async refuse({ kind, id, conversation: number }: Order, reason: string): Promise<void> {
    // A stop that comes too late has what it asked for.
    if (kind === "stop" || !id || !number) return;
    const { github, voice } = this.site;
    await optional(replyOnce(github, { number, id }, voice.notice(reason)));
  }

  async sign(commit: string): Promise<string> {
    // A repair, or guidance that came after the start, is about to move the branch.
    await this.withdrawAcceptance();
    const { github, clone } = this.site;
    return this.mustSign ? signedTwin(github, clone, this.run.name, commit) : commit;
  }

  async publish(state: State): Promise<void> {
    const ref = stateRefOf(state.name);
    // Only a link depends on this, and the ending must be told even when git is down.
    const refs = await this.site.clone.remote.list([ref]).catch(() => undefined);
    this.site.voice.links.stateCommit = refs?.get(ref);

    if (state.ending) await publishWork(this.site, state, state.ending);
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
      JSON.stringify(issue) !== JSON.stringify(before) ||
      !tasks.every(isDone)
    );
  }

  /** The old report would vouch for a branch that is about to change. */
  private async withdrawAcceptance(): Promise<void> {
    const state = this.vouchedFor;
    this.vouchedFor = undefined;
    if (!state?.published.pull) return;

    const { github, voice } = this.site;
    const pull = await pullOfRun(github, state);
    if (!pull || !isOpen(pull) || pull.draft) return;
    const body = voice.status({ ...state, published: {} });
    await updatePull(github, pull, { body, draft: true });
  }
}
