import type { Secrets } from "../contract/secrets.ts";
import type { Owner } from "../contract/state.ts";
import type { Clone } from "../git/clone.ts";
import type { WriterTest } from "./access.ts";
import type { GitHub } from "./api.ts";
import type { Workflow } from "./jobs.ts";
import type { States } from "./states.ts";
import type { Voice } from "./voice.ts";

export interface Log {
  info(line: string): void;
  warn(line: string): void;
}

/** What it takes to hear an event and answer it, in a job or in the App. */
export interface Desk {
  github: GitHub;
  isWriter: WriterTest;
  states: States;
  voice: Voice;
  workflow: Workflow;
}

/** What one job has to work with. */
export interface Site extends Desk {
  clone: Clone;
  secrets: Secrets;
  log: Log;
  owner: Extract<Owner, { kind: "job" }>;
  /** The workflow names an App, so a review that requests changes is an order. */
  hasApp: boolean;
  /** This job writes under the App's name, so the App hears of its check run's button. */
  actsAsApp: boolean;
}
