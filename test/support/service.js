import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A service that is down whenever `isDown` says so. `needed` is code that then throws. */
export async function startService(isDown) {
  let calls = 0;
  const server = createServer((_, response) => response.end(isDown(++calls) ? "down" : "up"));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const { port } = server.address();
  return {
    config: { services: [port] },
    needed: `assert.equal(await (await fetch("http://127.0.0.1:${port}")).text(), "up")`,
  };
}
