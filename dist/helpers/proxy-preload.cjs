"use strict";

// src/sandbox/proxy-preload.helper.ts
var import_node_events2 = require("node:events");
var import_node_http = require("node:http");
var import_node_net = require("node:net");

// src/sandbox/hosts.ts
var LOOPBACK = ["localhost", "127.0.0.1", "0.0.0.0", "::1"];
function isLoopback(hostname) {
  return LOOPBACK.includes(withoutBrackets(hostname));
}
function withoutBrackets(hostname) {
  return hostname.replace(/^\[|\]$/g, "");
}

// src/sandbox/splice.ts
var import_node_events = require("node:events");
function splice(one, other) {
  one.on("error", () => other.destroy()).pipe(other);
  other.on("error", () => one.destroy()).pipe(one);
}
async function tunnelFrom(request2) {
  const [{ statusCode, statusMessage }, socket, early] = await (0, import_node_events.once)(request2.end(), "connect");
  if (statusCode !== 200) {
    socket.destroy();
    const words = `The proxy answered ${statusCode} ${statusMessage} for ${request2.path}.`;
    throw Object.assign(new Error(words), { code: "proxy", status: statusCode });
  }
  socket.unshift(early);
  return socket.on("error", () => {
  });
}

// src/sandbox/proxy-preload.helper.ts
var proxyPort = process.env.RALPH_PROXY_PORT;
var { connect } = import_node_net.Socket.prototype;
function connectByProxy(...args) {
  const [first, second] = args.flat();
  const target = typeof first === "object" ? first : { port: first, host: second };
  const { host, port, path } = target ?? {};
  if (path || !host || typeof host !== "string" || isLoopback(host)) {
    return Reflect.apply(connect, this, args);
  }
  const listener = args.flat().find((arg) => typeof arg === "function");
  Object.assign(this, { connecting: true });
  portLeadingTo(`${(0, import_node_net.isIPv6)(host) ? `[${host}]` : host}:${port}`).then(
    (local) => {
      const to = { host: "127.0.0.1", port: local };
      if (!this.destroyed) Reflect.apply(connect, this, [to, listener]);
    },
    (error) => this.destroy(Object.assign(error, { code: "ECONNREFUSED" }))
  );
  return this;
}
async function portLeadingTo(address) {
  const createConnection = () => new import_node_net.Socket().connect(Number(proxyPort), "127.0.0.1");
  const tunnel = await tunnelFrom((0, import_node_http.request)({ method: "CONNECT", path: address, createConnection }));
  tunnel.unref();
  const server = (0, import_node_net.createServer)({ allowHalfOpen: true }, (client) => {
    server.close();
    if (tunnel.destroyed) client.destroy();
    else splice(client.unref(), tunnel);
  });
  await (0, import_node_events2.once)(server.listen({ host: "127.0.0.1", port: 0, exclusive: true }), "listening");
  return server.unref().address().port;
}
if (proxyPort) import_node_net.Socket.prototype.connect = connectByProxy;
