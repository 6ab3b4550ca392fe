import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { answerAttachment, isAttachmentPath } from "./attachments.js";
import { answerGit, gitEndpoint } from "./git/http.js";
import { parsePush } from "./git/push.js";
import { answerGraphql } from "./graphql.js";
import { Refusal } from "./model/refusals.js";
import { answerRest } from "./rest/index.js";

const ANSWER = {
  attachment: answerAttachment,
  git: answerGit,
  graphql: answerGraphql,
  rest: answerRest,
};

export async function listen(host = "127.0.0.1") {
  // Dropping an idle connection races with its reuse, which would be a fault nobody asked for.
  const server = createServer({ keepAliveTimeout: 0 });
  await once(server.listen(0, host), "listening");
  return {
    url: `http://${host}:${server.address().port}`,
    serve: (world) => server.on("request", (...exchange) => handle(world, ...exchange)),
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}

async function handle(world, incoming, outgoing) {
  const bytes = await readBody(incoming).catch(() => undefined);
  if (!bytes) return outgoing.destroy();

  const request = describe(world, incoming, bytes);
  world.requests.push(request);
  const fault = await firstFault(world, request);
  const reply = fault?.status ? fault : await answer(world, request, bytes);
  request.status = reply.status;
  if (fault === "lose-reply") return outgoing.destroy();
  send(world, outgoing, reply);
}

async function readBody(incoming) {
  const bytes = await buffer(incoming);
  return incoming.headers["content-encoding"] === "gzip" ? gunzipSync(bytes) : bytes;
}

/** `path` has no query and, for REST, no API prefix. A push's `body` lists its ref updates. */
function describe(world, { method, url: target, headers, socket }, bytes) {
  const url = new URL(world.url + target);
  const query = Object.fromEntries(url.searchParams);
  const from = socket.remoteAddress;
  const request = { method, url: url.href, path: url.pathname, query, headers, from };

  if (isAttachmentPath(url.pathname)) return { ...request, kind: "attachment" };
  const endpoint = gitEndpoint(url.pathname);
  if (endpoint) {
    const updates = endpoint === "git-receive-pack" && parsePush(bytes).updates;
    return { ...request, kind: "git", body: updates ? { updates } : undefined };
  }
  const body = parseJson(bytes);
  if (url.href === world.graphqlUrl) return { ...request, kind: "graphql", body };
  const prefix = request.url.startsWith(`${world.apiUrl}/`) ? world.apiPrefix : "";
  return { ...request, kind: "rest", path: url.pathname.slice(prefix.length), body };
}

/** Text that is not JSON stays text. */
function parseJson(bytes) {
  try {
    return JSON.parse(bytes);
  } catch {
    return bytes.toString() || undefined;
  }
}

async function firstFault(world, request) {
  for (const fault of [...world.faults]) {
    const verdict = await fault(request);
    if (verdict) return verdict;
  }
}

async function answer(world, request, bytes) {
  try {
    if (typeof request.body === "string") throw new Refusal(400, "Problems parsing JSON");
    return await ANSWER[request.kind](world, request, bytes);
  } catch (error) {
    if (error instanceof Refusal) return error.reply;
    return { status: 500, body: { message: `The fake GitHub broke: ${error.stack}` } };
  }
}

function send(world, outgoing, { status, headers = {}, body = "" }) {
  const isJson = typeof body !== "string" && !Buffer.isBuffer(body);
  outgoing.setHeader("date", new Date(world.clock.now()).toUTCString());
  outgoing.setHeader(
    "content-type",
    `${isJson ? "application/json" : "text/plain"}; charset=utf-8`,
  );
  outgoing.writeHead(status, headers).end(isJson ? JSON.stringify(body) : body);
}
