import type { Secrets } from "../contract/secrets.ts";
import type { Owner } from "../contract/state.ts";
import type { Clone } from "../git/clone.ts";
import type { WriterTest } from "./access.ts";
import type { GitHub } from "./api.ts";
import type { Workflow } from "./jobs.ts";
import type { Voice } from "./voice.ts";

export interface Log {
  info(line: string): void;
  warn(line: string): void;
}

/** What one job has to work with. */
export interface Site {
  github: GitHub;
  isWriter: WriterTest;
  clone: Clone;
  secrets: Secrets;
  voice: Voice;
  log: Log;
  workflow: Workflow;
  owner: Owner;
}
