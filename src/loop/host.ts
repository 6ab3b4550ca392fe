// All that the loop asks of the place where it runs: GitHub, or a terminal.
import type { Agent } from "../agents/agent.ts";
import type { Config } from "../contract/config.ts";
import type { Issue } from "../contract/issue.ts";
import type { Secrets } from "../contract/secrets.ts";
import type { RawSettings } from "../contract/settings.ts";
import type { Feedback, Outcome, Owner, State } from "../contract/state.ts";
import type { Trouble } from "../contract/trouble.ts";
import type { Clone } from "../git/clone.ts";
import type { Machine, Project } from "../verify/project.ts";

/** What an authorised person, or Ralph's previous job, asks of a run. */
export type Command = {
  /** Names the event behind it, which is obeyed once. */
  id?: string;
  /** Newly approved text. Without it, no run can start. */
  issue?: Issue;
  /** When a label approved it. Jobs start in any order, and old text must not replace new. */
  approvedAt?: string;
  /** Where it was given, so that the host can answer there. */
  conversation?: number;
} & (
  | { kind: "resume" }
  /**
   * Fresh attempts and time. Feedback with an id that the run knows is dropped. `allow` names
   * steering files that the run may change.
   */
  | { kind: "retry"; guidance?: string; usd?: number; feedback?: Feedback[]; allow?: string[] }
  /** Like a retry, but the run stops at frozen, failing tests. */
  | { kind: "reproduce"; guidance?: string; usd?: number }
  /** Like a retry, which first merges the newest base into the branch. */
  | { kind: "update"; guidance?: string; usd?: number; allow?: string[] }
  /** From no person. `bot` opened the pull request, and `feedback` is what its CI said. */
  | ({ kind: "keep-green"; feedback?: Feedback[]; bot?: string } & Trouble)
  | { kind: "brainstorm" }
  | { kind: "answer"; text: string }
  | { kind: "go" }
  | { kind: "stop"; reason: string }
  /** From the last job, which ran short of time. It counts only if the state says so. */
  | { kind: "continue" }
);

export interface Request {
  name: string;
  /** A person's branch to work on, in place of `ralph/NAME`. */
  guestBranch?: string;
  /** Where a new run starts. Like `trusted`, it has been fetched. */
  base: State["base"];
  /** The commit that holds the config: the tip of the default branch. */
  trusted: string;
  command: Command;
  /** A person re-ran the job, so a handled event may resume the run that it left unfinished. */
  isRerun?: boolean;
}

/** The images that people have attached to what they wrote. */
export interface Attachments {
  /** Whether the address is one of the host's own uploads. No other is ever fetched. */
  isAttachment(url: string): boolean;
  /** Throws with the reason if it cannot be had, or is larger than `maxBytes`. */
  download(url: string, limits: { maxBytes: number; signal: AbortSignal }): Promise<Buffer>;
}

export interface Host {
  owner: Owner;
  /** Absent where people cannot attach files. */
  attachmentsOf?(state: State): Attachments;
  /** When the run must be handed to a new job, in milliseconds since 1970. */
  handOverAt?: number;
  /** Whether the owner of the lease still runs. Undefined if the host cannot tell. */
  isAlive(owner: Owner, renewedAt: number): Promise<boolean | undefined>;
  /** Called before the lease is taken. Earlier commands that no job handled, oldest first. */
  backlog(state: State): Promise<Command[]>;
  /** The lease is held, and no money is spent yet. Throws if the work could not be published. */
  begin(state: State): Promise<void>;
  /** `line` is one printable line with no secret. A milestone is a new plan or a finished task. */
  progress(state: State, line: string, isMilestone: boolean): void;
  /** Commands given since the request, oldest first. Those in `state.handled` may be left out. */
  commands(state: State): Promise<Command[]>;
  /** Tells the command's author why it does not apply. Repeated calls post only one reply. */
  refuse(command: Command, reason: string): Promise<void>;
  /** Fetches what an update merges in. */
  newestBase(state: State): Promise<State["base"]>;
  /** The commit to push for this one: itself, or a signed one with its tree, parent and message. */
  sign(commit: string): Promise<string>;
  /** Shows the ending. If it throws, it is called once more with the error as the ending. */
  publish(state: State): Promise<void>;
}

export interface Job {
  clone: Clone;
  host: Host;
  request: Request;
  settings: RawSettings;
  /** A trial works on an old commit with today's config, and may bring an agent of its own. */
  trial?: { config: Config; agentFor?(project: Project): Agent };
  /** Already holds the host's own tokens. */
  secrets: Secrets;
  machine: Machine & {
    /** A home folder whose skills are offered too. */
    home?: string;
  };
  /** Cancels the job. The work in flight is saved. */
  signal: AbortSignal;
}

export interface Conclusion {
  outcome: Outcome | "ignored";
  reason: string;
  /** Absent when there is no run. */
  state?: State;
}
