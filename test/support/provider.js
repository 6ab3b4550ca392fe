// A provider's front door on loopback. It checks who is asking, and lets the scripted model answer.
import { once } from "node:events";
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { MODEL_KEY } from "./model.js";
import { answering } from "./provider-faults.js";

/** `handle` gets `{ url, method, headers, body }`, and gives a function that writes the reply. */
export async function serve(handle) {
  const requests = [];
  const server = createServer(async (incoming, reply) => {
    const { url, method, headers } = incoming;
    const request = { url, method, headers, body: await text(incoming) };
    requests.push(request);
    (await handle(request))(reply);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

export function isCounting({ url }) {
  return /count[-_]tokens|input_tokens/.test(url);
}

export function ask(model, path, body) {
  const headers = { "x-api-key": MODEL_KEY, "content-type": "application/json" };
  return fetch(model.url + path, { method: "POST", headers, body });
}

/** Passes a request on to the scripted model, under `path`. */
export function passTo(model, request, path = request.url) {
  if (isCounting(request)) return answering(200, { input_tokens: 8 });
  return async (reply) => {
    const response = await ask(model, path, request.body);
    reply.writeHead(response.status, { "content-type": response.headers.get("content-type") });
    Readable.fromWeb(response.body).pipe(reply);
  };
}

/** For `run`: the way to the model, on which `fault` may answer a request in its place. */
export function withFaults(fault) {
  return async (model) => {
    const door = await serve((request) => fault(request) || passTo(model, request));
    return { door, model, flags: ["--base-url", door.url], env: { RALPH_API_KEY: MODEL_KEY } };
  };
}

export function isOf(role, { body }) {
  return body.includes(`You are the ${role} in Ralph`);
}
