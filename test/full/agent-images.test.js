// Each real CLI opens an attached image with its own tool, and sends it on to the model.
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { PNG } from "../support/github/attachments.js";
import { MODEL_KEY, startModel } from "../support/model.js";
import { startWorld } from "../support/world.js";
import { node24 } from "../system/agent-clis.js";

/** Keeps the bodies of requests as they are, since the scripted model shows only their text. */
async function recorderFor(url) {
  const bodies = [];
  const server = createServer(async (request, response) => {
    bodies.push(await text(request));
    const headers = { "content-type": "application/json", authorization: `Bearer ${MODEL_KEY}` };
    const reply = await fetch(url + request.url, { method: "POST", headers, body: bodies.at(-1) });
    response.writeHead(reply.status, { "content-type": reply.headers.get("content-type") });
    response.end(await reply.text());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
  return { url: `http://127.0.0.1:${server.address().port}`, bodies };
}

it.each([
  ["claude", "Read", "file_path"],
  ["codex", "view_image", "path"],
  ["pi", "read", "path"],
])("lets %s see an image, even in a role that only reads", async (agent, tool, field) => {
  const planner = (prompt) => ({ tool, input: { [field]: /^ {2}file: (.*)$/m.exec(prompt)[1] } });
  const model = await startModel({ planner });
  onTestFinished(model.stop);
  const recorder = await recorderFor(model.url);
  const world = await startWorld({
    inputs: { agent, "api-key": MODEL_KEY, "base-url": recorder.url },
  });
  world.github.editIssue(1, { body: `![](${world.github.attach(PNG)})` });

  const { log } = await world.label({ node: agent === "pi" ? node24() : undefined });

  expect(recorder.bodies.at(-1), log).toMatch(/"media_type":"image\/|"image_url":"data:image\//);
});
