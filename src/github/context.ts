import type { WriteAccessCheck } from "./api/access.ts";
import type { GitHub } from "./api/client.ts";
import type { Workflow } from "./api/jobs.ts";
import type { Renderer } from "./renderer.ts";
import type { StateReader } from "./states.ts";

/** What a job and the App both need to handle an event and reply to it. */
export interface GitHubContext {
  github: GitHub;
  isWriter: WriteAccessCheck;
  states: StateReader;
  renderer: Renderer;
  workflow: Workflow;
}
