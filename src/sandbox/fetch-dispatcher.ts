// Node's `fetch` ignores HTTPS_PROXY. undici's own agent for it would read NO_PROXY by a second
// rule, so `fetch` gets its connections from upstream.ts instead.
import { Agent, buildConnector, setGlobalDispatcher } from "undici";
import { connectTo } from "./upstream.ts";

export function replaceDispatcher(): void {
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
