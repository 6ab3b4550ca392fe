// Each kind of the controller's traffic, behind a proxy.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { openClone } from "../../src/git/clone.ts";
import { offersFor } from "../../src/git/lfs-server.ts";
import { sendFetchThroughProxy } from "../../src/sandbox/fetch-proxy.ts";
import { startAppWorld } from "../support/app-world.js";
import { CACHE } from "../support/build.js";
import { startGitHost } from "../support/git-host.js";
import { FAR_HOST, PROXY_HOST, startProxy, startTlsFront } from "../support/runner-proxy.js";
import { startWorld } from "../support/world.js";

afterEach(() => vi.unstubAllEnvs());

async function setVariables(variables) {
  for (const name of ["http_proxy", "https_proxy", "no_proxy"]) {
    for (const spelling of [name, name.toUpperCase()]) vi.stubEnv(spelling, variables[spelling]);
  }
  await sendFetchThroughProxy();
}

describe("git and fetch agree", () => {
  it.each([
    ["http_proxy", {}, true],
    ["HTTP_PROXY", {}, true],
    ["HTTPS_PROXY", {}, false],
    ["HTTP_PROXY", { NO_PROXY: `example.com, ${FAR_HOST}` }, false],
    ["HTTP_PROXY", { no_proxy: `${FAR_HOST}:PORT` }, false],
    ["HTTP_PROXY", { no_proxy: `${FAR_HOST}:1` }, true],
    ["HTTP_PROXY", { no_proxy: "*" }, false],
    ["HTTP_PROXY", { no_proxy: "127.0.0.0/24" }, false],
    ["HTTP_PROXY", { no_proxy: "127.0.1.0/24" }, true],
    ["http_proxy", { host: "127.0.0.1" }, false],
  ])("with %s and %j, they use the proxy: %s", async (name, row, isProxied) => {
    const { host = FAR_HOST, no_proxy, NO_PROXY } = row;
    const [{ github }, proxy] = [await startWorld({ host }), await startProxy()];
    const { port } = new URL(github.url);
    await setVariables({ [name]: proxy.url, NO_PROXY, no_proxy: no_proxy?.replace("PORT", port) });
    const url = `${github.url}/acme/widgets.git`;
    const clone = await openClone({ url, token: async () => github.token });
    onTestFinished(() => clone[Symbol.asyncDispose]());

    await clone.remote.fetchOne("HEAD");
    await fetch(`${github.apiUrl}/repos/acme/widgets`);

    const routes = github.requests.map(({ kind, from }) => `${kind} ${from === PROXY_HOST}`);
    expect(new Set(routes)).toEqual(new Set([`git ${isProxied}`, `rest ${isProxied}`]));
  });
});

it("asks an LFS server through the proxy", async () => {
  const [host, proxy] = [await startGitHost({ address: FAR_HOST }), await startProxy()];
  await setVariables({ HTTP_PROXY: proxy.url });

  const offers = await offersFor({ url: host.url }, `${host.url}/lfs`, [{ oid: "1", size: 1 }]);

  expect([offers.length, proxy.asked]).toEqual([1, [new URL(host.url).host]]);
});

describe.each([
  ["this Node", process.execPath],
  ["Node 24", join(CACHE, "node24/bin/node")],
])("over TLS, on %s", (_, node) => {
  async function start() {
    const [world, proxy] = [await startWorld(), await startProxy()];
    const front = await startTlsFront(world.github.url);
    const env = {
      GITHUB_SERVER_URL: front.url,
      GITHUB_API_URL: front.url,
      HTTPS_PROXY: proxy.url,
      NODE_EXTRA_CA_CERTS: front.certificate,
      GIT_SSL_CAINFO: front.certificate,
    };
    return { proxy, front, label: (more) => world.label({ node, env: { ...env, ...more } }) };
  }

  it("does a whole run through the proxy", async () => {
    const { front, label } = await start();

    const { outcome, log } = await label();

    expect(outcome, log).toBe("accepted");
    expect([...front.from]).toEqual([PROXY_HOST]);
  });

  it("says that the proxy refuses, and does not go round it", async () => {
    const { proxy, front, label } = await start();

    const { outcome, log } = await label({ HTTPS_PROXY: proxy.address });

    expect([outcome, front.from.size]).toEqual(["error", 0]);
    expect(log).toContain("Check the login in HTTPS_PROXY");
  });

  it.each(["NODE_EXTRA_CA_CERTS", "GIT_SSL_CAINFO"])("asks for a missing %s", async (name) => {
    const { label } = await start();

    expect((await label({ [name]: undefined })).log).toContain(`authority's file in ${name}`);
  });
});

it("gets its OIDC token, and offers it to the App, through the proxy", async () => {
  const [world, proxy] = [await startAppWorld(), await startProxy()];
  const [issuer, app] = [await startTlsFront(world.issuer.url), await startTlsFront(world.app.url)];
  const bundle = join(world.root, "authorities.pem");
  writeFileSync(bundle, [issuer, app].map((front) => readFileSync(front.certificate)).join(""));

  const { log } = await world.label({
    inputs: { "app-url": app.url },
    env: {
      ACTIONS_ID_TOKEN_REQUEST_URL: `${issuer.url}/token?api-version=2.0`,
      https_proxy: proxy.url,
      NODE_EXTRA_CA_CERTS: bundle,
    },
  });

  // The App knows itself by another address, so it reads the token and turns it down.
  expect(log).toContain("refused this job");
  expect([...issuer.from, ...app.from]).toEqual([PROXY_HOST, PROXY_HOST]);
});
