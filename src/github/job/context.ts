import type { Secrets } from "../../contract/secrets.ts";
import type { Owner } from "../../contract/state.ts";
import type { Clone } from "../../git/clone.ts";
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
  owner: Extract<Owner, { kind: "job" }>;
  /** The workflow names an App, so a review that requests changes is an order. */
  hasApp: boolean;
  /** This job writes under the App's name, so the App hears of its check run's button. */
  actsAsApp: boolean;
  hasPersonalToken: boolean;
}
