// Usage: bridge SOCKETS COMMAND...
// Runs inside the sandbox, whose loopback is its own. Each Unix socket in the folder is named
// after a port outside; this opens the same port inside, and then runs the command.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { connect } from "node:net";
import { constants } from "node:os";
import { join } from "node:path";
import { forward } from "./splice.ts";

const [sockets = "", program = "", ...args] = process.argv.slice(2);

const listening = readdirSync(sockets).map((port) =>
  forward({ host: "127.0.0.1", port: Number(port) }, () =>
    connect({ path: join(sockets, port), allowHalfOpen: true }),
  ),
);

async function run(): Promise<number> {
  await Promise.all(listening);
  const { RALPH_NODE_OPTIONS: NODE_OPTIONS, ...env } = process.env;
  const child = spawn(program, args, { stdio: "inherit", env: { ...env, NODE_OPTIONS } });
  const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals];
  return code ?? 128 + constants.signals[signal];
}

run().then(process.exit, (error) => {
  const hint = error.syscall === "listen" ? " A port in `services` must be 1024 or above." : "";
  console.error(`The sandbox cannot start the command: ${error.message}.${hint}`);
  process.exit(127);
});
