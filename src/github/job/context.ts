import type { Secrets } from "../../contract/secrets.ts";
import type { JobOwner } from "../../contract/state.ts";
import type { Clone } from "../../git/clone.ts";
import type { Job } from "../../loop/host.ts";
import type { TokenSource } from "../api/client.ts";
import type { GitHubContext } from "../context.ts";

export interface Log {
  info(line: string): void;
  warn(line: string): void;
}

/** What one job has to work with. */
export interface JobContext extends GitHubContext {
  clone: Clone;
  secrets: Secrets;
  log: Log;
  /** The website, such as `https://github.com`. */
  serverUrl: string;
  token: TokenSource;
  owner: JobOwner;
  /** The workflow names an App, so a review that requests changes counts as a retry. */
  hasApp: boolean;
  /** This job uses the App's token, so GitHub tells the App when its Retry button is pressed. */
  actsAsApp: boolean;
  hasPersonalToken: boolean;
}

/** The inputs and limits of this job. */
export interface JobOptions extends Pick<Job, "settings" | "machine" | "signal"> {
  /** Names the workflow run. A re-run keeps the same id. */
  id: string;
  isRerun: boolean;
  handOverAt: number;
}
