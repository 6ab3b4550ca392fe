// A company's proxy, on loopback. What it passes on comes from an address of its own.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request as httpRequest } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { onTestFinished } from "vitest";
import { splice } from "../../src/sandbox/splice.ts";
import { scratch } from "./machine.js";

/** Loopback too, but Ralph takes it for another machine. */
export const FAR_HOST = "127.0.0.2";
export const PROXY_HOST = "127.0.0.3";

const LOGIN = `Basic ${btoa("me:p@ssword")}`;

/** `asked` lists the `host:port` of each request. It serves FAR_HOST only, and only with a login. */
export async function startProxy() {
  const asked = [];
  function refusalOf({ headers }, { host, hostname }) {
    asked.push(host);
    if (headers["proxy-authorization"] !== LOGIN) return 407;
    return hostname === FAR_HOST ? undefined : 403;
  }

  const server = createServer((request, response) => {
    const refusal = refusalOf(request, new URL(request.url));
    if (refusal) return response.writeHead(refusal, { "proxy-authenticate": "Basic" }).end();
    const { "proxy-authorization": _, ...headers } = request.headers;
    const options = { method: request.method, headers, localAddress: PROXY_HOST, agent: false };
    const onward = httpRequest(request.url, options, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });
  server.on("connect", (request, socket) => {
    const url = new URL(`http://${request.url}`);
    const refusal = refusalOf(request, url);
    socket.on("error", () => {});
    // Git asks with no login first, and must be told to come back on a new connection.
    const headers = "Proxy-Authenticate: Basic\r\nConnection: close\r\nContent-Length: 0";
    if (refusal) return socket.end(`HTTP/1.1 ${refusal} No\r\n${headers}\r\n\r\n`);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    splice(socket, connect({ host: url.hostname, port: url.port, localAddress: PROXY_HOST }));
  });
  const address = await listen(server, "127.0.0.1");
  return { asked, address, url: `http://me:p%40ssword@${address}` };
}

/** Serves what is at `url` over TLS, at FAR_HOST. `from` lists who has connected. */
export async function startTlsFront(url) {
  const folder = scratch();
  const [key, certificate] = ["key.pem", "certificate.pem"].map((name) => join(folder, name));
  const subject = ["-subj", "/CN=far", "-addext", `subjectAltName=IP:${FAR_HOST}`];
  const files = ["-keyout", key, "-out", certificate];
  const args = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject, ...files];
  execFileSync("openssl", args, { stdio: "ignore" });

  const { hostname: host, port } = new URL(url);
  const identity = { key: readFileSync(key), cert: readFileSync(certificate) };
  const server = createTlsServer(identity, (socket) => splice(socket, connect({ host, port })));
  const from = new Set();
  server.on("connection", (socket) => from.add(socket.remoteAddress));
  return { url: `https://${await listen(server, FAR_HOST)}`, certificate, from };
}

async function listen(server, host) {
  const sockets = [];
  server.on("connection", (socket) => sockets.push(socket));
  await once(server.listen(0, host), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return `${host}:${server.address().port}`;
}
