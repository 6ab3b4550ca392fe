// Usage: bridge SOCKETS COMMAND...
// Runs inside the sandbox, whose loopback is its own. Each Unix socket in the folder is named
// after a port outside; this opens the same port inside, and then runs the command.
import { spawn } from "node:child_process";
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

Promise.all(listening).then(() => {
  spawn(program, args, { stdio: "inherit" }).on("exit", (code, signal) => {
    process.exit(code ?? 128 + constants.signals[signal ?? "SIGKILL"]);
  });
});
