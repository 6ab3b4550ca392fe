// Node's `fetch` ignores HTTPS_PROXY. undici's own agent for it would read NO_PROXY by a second
// rule, so `fetch` gets its connections from upstream.ts instead.
import type { buildConnector } from "undici";
import { connectTo, hasRunnerProxy } from "./upstream.ts";

/** From now on the global `fetch`, and so each library that uses it, honours the runner's proxy. */
export async function sendFetchThroughProxy(): Promise<void> {
  if (!hasRunnerProxy()) return;
  const { Agent, buildConnector, setGlobalDispatcher } = await import("undici");
  const addTls = buildConnector({});

  const connect: buildConnector.connector = (options, done) => {
    connectTo(new URL(`${options.protocol}//${options.host}`)).then(
      (socket) => {
        if (options.protocol === "https:") addTls({ ...options, httpSocket: socket }, done);
        else done(null, socket);
      },
      (error) => done(error, null),
    );
  };
  setGlobalDispatcher(new Agent({ connect }));
}
