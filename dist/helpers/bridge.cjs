"use strict";

// src/sandbox/bridge.helper.ts
var import_node_child_process = require("node:child_process");
var import_node_events2 = require("node:events");
var import_node_fs = require("node:fs");
var import_node_net2 = require("node:net");
var import_node_os = require("node:os");
var import_node_path = require("node:path");

// src/sandbox/splice.ts
var import_node_events = require("node:events");
var import_node_net = require("node:net");
function splice(one, other) {
  one.on("error", () => other.destroy()).pipe(other);
  other.on("error", () => one.destroy()).pipe(one);
}
async function forward(from, dial) {
  const options = { allowHalfOpen: true, noDelay: true };
  const server = (0, import_node_net.createServer)(options, (client) => splice(client, dial()));
  await (0, import_node_events.once)(server.listen(from), "listening");
  return server;
}

// src/sandbox/bridge.helper.ts
var [sockets = "", program = "", ...args] = process.argv.slice(2);
var listening = (0, import_node_fs.readdirSync)(sockets).map(
  (port) => forward(
    { host: "127.0.0.1", port: Number(port) },
    () => (0, import_node_net2.connect)({ path: (0, import_node_path.join)(sockets, port), allowHalfOpen: true })
  )
);
async function run() {
  await Promise.all(listening);
  const { RALPH_NODE_OPTIONS: NODE_OPTIONS, ...env } = process.env;
  const child = (0, import_node_child_process.spawn)(program, args, { stdio: "inherit", env: { ...env, NODE_OPTIONS } });
  const [code, signal] = await (0, import_node_events2.once)(child, "exit");
  return code ?? 128 + import_node_os.constants.signals[signal];
}
run().then(process.exit, (error) => {
  const hint = error.syscall === "listen" ? " A port in `services` must be 1024 or above." : "";
  console.error(`The sandbox cannot start the command: ${error.message}.${hint}`);
  process.exit(127);
});
