import { hasRunnerProxy } from "./upstream.ts";

/** From now on the global `fetch`, and so each library that uses it, honours the runner's proxy. */
export async function sendFetchThroughProxy(): Promise<void> {
  if (hasRunnerProxy()) (await import("./fetch-dispatcher.ts")).replaceDispatcher();
}
