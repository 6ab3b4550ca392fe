import type { WriterTest } from "./api/access.ts";
import type { GitHub } from "./api/client.ts";
import type { Workflow } from "./api/jobs.ts";
import type { States } from "./states.ts";
import type { Voice } from "./voice.ts";

/** What it takes to hear an event and answer it, in a job or in the App. */
export interface Desk {
  github: GitHub;
  isWriter: WriterTest;
  states: States;
  voice: Voice;
  workflow: Workflow;
}
