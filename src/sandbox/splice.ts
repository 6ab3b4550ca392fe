import { once } from "node:events";
import type { ClientRequest } from "node:http";
import { createServer, type ListenOptions, type Server, type Socket } from "node:net";
import type { Duplex } from "node:stream";

/** Joins two connections until both have ended, or either breaks. */
export function splice(one: Duplex, other: Duplex): void {
  one.on("error", () => other.destroy()).pipe(other);
  other.on("error", () => one.destroy()).pipe(one);
}

/** Listens at one place, and passes each connection on to another. */
export async function forward(from: ListenOptions, dial: () => Socket): Promise<Server> {
  const options = { allowHalfOpen: true, noDelay: true };
  const server = createServer(options, (client) => splice(client, dial()));
  await once(server.listen(from), "listening");
  return server;
}

/** Sends a CONNECT request to a proxy, and gives the connection that the proxy opens. */
export async function tunnelFrom(request: ClientRequest): Promise<Socket> {
  const [{ statusCode, statusMessage }, socket, early] = await once(request.end(), "connect");
  if (statusCode !== 200) {
    socket.destroy();
    const words = `The proxy answered ${statusCode} ${statusMessage} for ${request.path}.`;
    throw Object.assign(new Error(words), { code: "proxy", status: statusCode });
  }
  socket.unshift(early);
  return socket.on("error", () => {});
}
