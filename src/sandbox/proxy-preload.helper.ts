// NODE_OPTIONS loads this into every Node process of a setup. Before Node 22.21, `fetch` and
// `https.get` ignore HTTPS_PROXY, so this takes each connection to another host to the proxy.
import { once } from "node:events";
import { request } from "node:http";
import { type AddressInfo, createServer, isIPv6, Socket } from "node:net";
import { isLoopback } from "./hosts.ts";
import { splice, tunnelFrom } from "./splice.ts";

interface Target {
  host?: string;
  port?: number | string;
  path?: string;
}

const proxyPort = process.env.RALPH_PROXY_PORT;
const { connect } = Socket.prototype;

function connectByProxy(this: Socket, ...args: unknown[]): Socket {
  // `net.connect` passes its arguments on as one array.
  const [first, second] = args.flat();
  const target = (typeof first === "object" ? first : { port: first, host: second }) as Target;
  const { host, port, path } = target ?? {};
  if (path || !host || typeof host !== "string" || isLoopback(host)) {
    return Reflect.apply(connect, this, args);
  }

  const listener = args.flat().find((arg) => typeof arg === "function");
  // Until then, the socket holds back what is written to it.
  Object.assign(this, { connecting: true });
  portLeadingTo(`${isIPv6(host) ? `[${host}]` : host}:${port}`).then(
    (local) => {
      const to = { host: "127.0.0.1", port: local };
      if (!this.destroyed) Reflect.apply(connect, this, [to, listener]);
    },
    (error) => this.destroy(Object.assign(error, { code: "ECONNREFUSED" })),
  );
  return this;
}

/** A TLS socket can send nothing before its handshake, so it is given a port of its own. */
async function portLeadingTo(address: string): Promise<number> {
  // With no agent, since NODE_USE_ENV_PROXY or the program may have changed the default one.
  const createConnection = (): Socket => new Socket().connect(Number(proxyPort), "127.0.0.1");
  const tunnel = await tunnelFrom(request({ method: "CONNECT", path: address, createConnection }));
  // Only the program's own socket may keep it from exiting.
  tunnel.unref();
  const server = createServer({ allowHalfOpen: true }, (client) => {
    server.close();
    if (tunnel.destroyed) client.destroy();
    else splice(client.unref(), tunnel);
  });
  await once(server.listen({ host: "127.0.0.1", port: 0, exclusive: true }), "listening");
  return (server.unref().address() as AddressInfo).port;
}

if (proxyPort) Socket.prototype.connect = connectByProxy;
