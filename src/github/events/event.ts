// Reads a webhook payload and nothing else, so that most events are dismissed at no cost.
import { fingerprint } from "../../contract/digest.ts";
import { now } from "../time.ts";
import { type CiPayload, type RedCi, readRedCi } from "./ci-event.ts";
import { type Query, readCommand, type SlashCommand } from "./command.ts";
import { type DispatchRequest, readRequest } from "./dispatch-request.ts";

export interface Account {
  login: string;
  type?: string;
}

export type Label = string | { name?: string };

/** An issue, or a pull request seen as one. */
interface Topic {
  number: number;
  title: string;
  body?: string | null;
  state?: string;
  updated_at?: string;
  labels?: Label[];
  user?: Account | null;
  pull_request?: unknown;
}

/** The parts of GitHub's payloads that Ralph reads. */
export interface Payload extends CiPayload {
  action?: string;
  sender?: Account;
  repository?: { default_branch: string };
  label?: { name: string };
  issue?: Topic;
  pull_request?: Topic;
  comment?: { id: number; body?: string; created_at?: string; user?: Account | null };
  inputs?: { request?: string } | null;
  /** What was pushed to. */
  ref?: string;
}

/** A person's label or slash command. Their write access has not been checked yet. */
export interface CommandEvent {
  kind: "command";
  /** The same for every delivery of the event. */
  id: string;
  by: Account;
  at: string;
  command: SlashCommand | { kind: "label" };
  /** The comment that holds the command. */
  comment?: number;
  /** The issue or pull request, as it was at the time of the event. */
  topic: Topic;
  onPull: boolean;
}

/** A dispatched job's request, with whoever dispatched it. */
type Dispatch = DispatchRequest & { sender?: Account };

export type Trigger = CommandEvent | Dispatch | RedCi;

export interface Dismissal {
  kind: "dismissal";
  reason: string;
}

export const LABEL = "ralph";

export function isRalphLabel(label: Label | undefined): boolean {
  return (typeof label === "string" ? label : label?.name)?.toLowerCase() === LABEL;
}

export function readEvent(name: string, payload: Payload): Trigger | Dismissal {
  switch (`${name}.${payload.action ?? ""}`) {
    case "issues.labeled":
    case "pull_request.labeled":
    case "pull_request_target.labeled":
      return readLabel(payload);
    case "issue_comment.created":
      return readComment(payload);
    case "workflow_dispatch.":
      return readDispatch(payload);
    case "workflow_run.completed":
    case "check_suite.completed":
    case "check_run.completed":
    case "status.":
      return readRedCi(payload) ?? dismiss("This is no failure of the repository's CI.");
    case "push.":
      return readPush(payload);
    default:
      return dismiss("Ralph does not act on this kind of event.");
  }
}

/** Whether the event needs only a reply. */
export function isQuery(command: CommandEvent["command"]): command is Query {
  return command.kind === "status" || command.kind === "help";
}

export function reviewEventId(review: number): string {
  return `review-${review}`;
}

export function commentEventId(comment: number): string {
  return `comment-${comment}`;
}

function readLabel(payload: Payload): CommandEvent | Dismissal {
  const { label, sender, issue, pull_request } = payload;
  const topic = pull_request ?? issue;
  if (!topic || !isRalphLabel(label)) return dismiss(`The label is not "${LABEL}".`);
  if (!isPerson(sender)) return dismiss("Ralph takes no commands from bots.");
  return {
    kind: "command",
    // The payload does not name the event, but `updated_at` tells one labelling from the next.
    id: `label-${fingerprint(payload)}`,
    by: sender,
    at: topic.updated_at ?? now(),
    command: { kind: "label" },
    topic,
    onPull: Boolean(pull_request ?? topic.pull_request),
  };
}

function readComment({ comment, issue }: Payload): CommandEvent | Dismissal {
  const command = readCommand(comment?.body ?? "");
  if (!comment || !issue || !command) return dismiss("The comment holds no command for Ralph.");
  if (!isPerson(comment.user)) return dismiss("Ralph takes no commands from bots.");
  return {
    kind: "command",
    id: commentEventId(comment.id),
    by: comment.user,
    at: comment.created_at ?? now(),
    command,
    comment: comment.id,
    topic: issue,
    onPull: Boolean(issue.pull_request),
  };
}

function readDispatch({ inputs, sender }: Payload): Dispatch | Dismissal {
  const request = readRequest(inputs?.request?.trim() ?? "");
  return request ? { ...request, sender } : dismiss("The request points at nothing.");
}

function readPush({ ref, repository }: Payload): Dispatch | Dismissal {
  const isBase = ref === `refs/heads/${repository?.default_branch}`;
  return isBase ? { kind: "base-moved" } : dismiss("The push is not to the default branch.");
}

export function isPerson(account: Account | null | undefined): account is Account {
  return account ? !isBot(account) : false;
}

export function isBot({ login, type }: Account): boolean {
  return type === "Bot" || login.endsWith("[bot]");
}

export function dismiss(reason: string): Dismissal {
  return { kind: "dismissal", reason };
}
