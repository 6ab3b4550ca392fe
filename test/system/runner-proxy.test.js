// The Action on a runner that is behind a proxy.
import { expect, it } from "vitest";
import { PNG } from "../support/github/attachments.js";
import { FAR_HOST, PROXY_HOST, startProxy } from "../support/runner-proxy.js";
import { startWorld } from "../support/world.js";

it("sends the API, git and attachments through the proxy, and shows its password nowhere", async () => {
  const [world, proxy] = [await startWorld({ host: FAR_HOST }), await startProxy()];
  const { github } = world;
  github.editIssue(1, { body: `Like this: ![](${github.attach(PNG)})` });

  const { outcome, log } = await world.label({ env: { HTTP_PROXY: proxy.url } });

  expect(outcome, log).toBe("accepted");
  const routes = new Set(github.requests.map(({ kind, from }) => `${kind} ${from}`));
  const kinds = ["rest", "git", "attachment"];
  expect(routes).toEqual(new Set(kinds.map((kind) => `${kind} ${PROXY_HOST}`)));
  const seen = log + JSON.stringify([world.state(), github.requests]);
  expect(seen).not.toMatch(/ssword|proxy-authorization/);
});
