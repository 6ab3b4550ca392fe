// A sandbox has no network. Each port that it may reach is forwarded through a Unix socket, which
// `bridge.helper.ts` turns back into a port on the inside.
import { mkdtemp, rm } from "node:fs/promises";
import { connect, type Server, type Socket } from "node:net";
import { join } from "node:path";
import { forward } from "./splice.ts";

export interface PortForwards {
  /** Holds one socket for each port, named after it. */
  folder: string;
  close(): Promise<void>;
}

export async function openPortForwards(ports: number[]): Promise<PortForwards | undefined> {
  if (ports.length === 0) return undefined;

  // Not under TMPDIR, which may be long: a socket's path holds 107 bytes.
  const folder = await mkdtemp("/tmp/ralph-ports-");
  const servers: Server[] = await Promise.all(
    [...new Set(ports)].map((port) =>
      forward({ path: join(folder, String(port)) }, () =>
        connect({ host: "127.0.0.1", port, allowHalfOpen: true, noDelay: true }),
      ),
    ),
  );
  const open = new Set<Socket>();
  for (const server of servers) {
    server.on("connection", (socket) => open.add(socket.on("close", () => open.delete(socket))));
  }

  return {
    folder,
    async close(): Promise<void> {
      for (const server of servers) server.close();
      // A service that keeps its end open would keep the controller from exiting.
      for (const socket of open) socket.destroy(new Error("The sandbox has ended."));
      await rm(folder, { recursive: true, force: true });
    },
  };
}
