import type { Config } from "../contract/config.ts";
import type { Skill } from "../contract/skill.ts";
import type { AttemptBudget } from "../sandbox/gateway.ts";
import type { Finished } from "../sandbox/process.ts";
import type { Charge } from "../sandbox/relay.ts";
import type { Folders, SandboxedCommand } from "../sandbox/sandbox.ts";

/** A new process every time. Its context is new too, unless the call brings a conversation. */
export interface Agent {
  name: string;
  /** The version of its CLI, if Ralph installs that. */
  version?: string;
  /** The model that a call will ask for, given the one that the config sets for its role. */
  modelFor(configured: string | undefined): string | undefined;
  /** Installs whatever it needs. Calling it again costs nothing. */
  prepare(): Promise<unknown>;
  call(call: Call, place: Place): Promise<Reply>;
  /** The provider of a model, for an agent that goes through the gateway. */
  providerOf?(model: string | undefined, prices: Config["prices"]): Provider;
}

/** Of an alias, which only the CLI can resolve, no price is known and nothing can be tried. */
export interface Provider {
  model: string;
  /** As in "it signs in with the API key". */
  credential: string;
  hasPrice?: boolean;
  /** Asks the model for one word. */
  tryModel?(signal: AbortSignal): Promise<Tried>;
  /** Tries the credential, at no cost where the provider has a way to. */
  tryCredential?(signal: AbortSignal): Promise<Tried>;
}

export interface Tried {
  fault?: Fault;
  charge?: Charge;
}

export interface Call {
  prompt: string;
  env: Record<string, string>;
  model: string | undefined;
  readOnly: boolean;
  skills: Skill[];
  timeoutMs: number;
  /** How long the provider may send nothing. */
  silenceMs: number;
  budget: AttemptBudget;
  prices: Config["prices"];
  /** The agent goes on from what this holds, and leaves its own turn in it. */
  conversation?: Conversation;
  /** Hears of each tool call as it is made. The text is the agent's, and not yet redacted. */
  onActivity(text: string): void;
}

/** Only the controller's memory holds it, so no check or other agent can come across it. */
export interface Conversation {
  /** A CLI's own record. */
  file?: SessionFile;
  /** The prompts and answers so far, for an agent that keeps no record. */
  text?: string;
}

export interface SessionFile {
  /** From the CLI's own folder. */
  path: string;
  content: Buffer;
}

/** A checkout in the sandbox. */
export interface Place {
  inside: Folders;
  outside: Folders;
  env: Record<string, string>;
  run(command: Omit<SandboxedCommand, "root" | "signal">): Promise<Finished>;
  edits(): Promise<{ changes: { path: string }[] }>;
}

export type Reply =
  | { kind: "answered"; text: string }
  /** Ralph ended it: for time, memory or an interruption. What it left may still be right. */
  | { kind: "killed"; reason: string }
  | { kind: "unfunded" }
  | Fault;

/** `ifItLasts` is the remedy, should the fault turn out to be permanent. */
export type Fault =
  /** Waiting may help. */
  | { kind: "transient"; reason: string; retryAfterMs?: number; ifItLasts?: string }
  /** The provider will not go on with this conversation. It may with another. */
  | { kind: "refused"; reason: string; ifItLasts?: string }
  /** No edit can help. The reason includes the remedy. */
  | { kind: "failed"; reason: string };
