import type { Findings } from "../contract/findings.ts";
import type { Secrets } from "../contract/secrets.ts";
import type { Feedback, State } from "../contract/state.ts";
import { renderUnfixed, type Unfixed } from "../report/keep-green.ts";
import { renderFindings } from "../report/prove.ts";
import { renderHelp, renderNotice, renderThreadReply } from "../report/replies.ts";
import { renderReport } from "../report/report.ts";
import { renderStatus } from "../report/status.ts";
import type { Venue } from "../report/venue.ts";
import { numberOf } from "./run-name.ts";

export type Links = Pick<Venue, "repoUrl" | "jobUrl" | "stateCommit" | "isOver">;

/**
 * Renders all that Ralph posts on GitHub. Secrets are redacted first, since escaping for Markdown
 * would change them so that they no longer match.
 */
export class Renderer {
  readonly links: Links;
  private readonly secrets: Secrets;

  constructor(secrets: Secrets, links: Links) {
    this.secrets = secrets;
    this.links = links;
  }

  report(state: State, limit?: number): string {
    return renderReport(this.redacted(state), this.venueOf(state), limit);
  }

  status(state: State, activity?: string): string {
    return renderStatus(this.redacted(state), this.venueOf(state), this.redacted(activity));
  }

  findings(findings: Findings, limit: number): string {
    return renderFindings(this.redacted(findings), { kind: "github", ...this.links }, limit);
  }

  threadReply(state: State, feedback: Feedback): string {
    return renderThreadReply(this.redacted(state), this.redacted(feedback), this.venueOf(state));
  }

  unfixed(unfixed: Unfixed, pull: number): string {
    return renderUnfixed(this.redacted(unfixed), { kind: "github", ...this.links, pull });
  }

  notice(words: string): string {
    return renderNotice(this.redacted(words));
  }

  help(mistake?: string): string {
    return mistake
      ? `${this.notice(`${mistake} Nothing was done.`)}\n\n${renderHelp()}`
      : renderHelp();
  }

  redacted<Value>(value: Value): Value {
    const json = JSON.stringify({ value }, (_key, each) =>
      typeof each === "string" ? this.secrets.redact(each) : each,
    );
    return JSON.parse(json).value;
  }

  /** On a person's pull request the comment is the report, so it points nowhere else. */
  private venueOf({ guest, name, published }: State): Venue {
    const numbers = guest ? {} : { issue: numberOf(name), pull: published.pull };
    return { kind: "github", ...this.links, ...numbers };
  }
}
