import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";
import { PNG } from "./attachments.js";

/** A loopback server that is not GitHub, with an image at an address like an upload's. */
export async function startForeignHost() {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.end(PNG);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => new Promise((resolve) => server.close(resolve).closeAllConnections()));
  const image = `http://127.0.0.1:${server.address().port}/user-attachments/assets/0a-1b`;
  return { image, requests };
}
