import type { WriteAccessCheck } from "./api/access.ts";
import type { GitHub } from "./api/client.ts";
import type { Workflow } from "./api/jobs.ts";
import type { Renderer } from "./renderer.ts";
import type { StateReader } from "./states.ts";

/** What it takes to hear an event and answer it, in a job or in the App. */
export interface GitHubContext {
  github: GitHub;
  isWriter: WriteAccessCheck;
  states: StateReader;
  renderer: Renderer;
  workflow: Workflow;
}
