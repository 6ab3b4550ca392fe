import { once } from "node:events";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { isListed } from "../../src/sandbox/hosts.ts";
import { openPlace } from "./sandbox-place.js";

// Another loopback address stands in for a host on the network.
const HOST = "127.0.0.2";

async function serve(host) {
  const server = createServer((_, reply) => reply.end("reached"));
  await once(server.listen(0, host), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address();
  return { port, address: `${host}:${port}` };
}

async function reaches(place, target, options) {
  return (await place.sh(`curl --silent ${target}`, options)).stdout === "reached";
}

it("has no network, unless it is the base's setup", async () => {
  const { address } = await serve("127.0.0.1");
  const place = await openPlace();

  expect(await reaches(place, address)).toBe(false);
  expect(await reaches(place, address, { online: true })).toBe(true);
  expect((await place.sh("tail -n +2 /proc/net/route")).output).toBe("");
});

it("reaches the ports in `services`, and no other", async () => {
  const [listed, other] = [await serve("127.0.0.1"), await serve("127.0.0.1")];
  const place = await openPlace({ config: `services: [${listed.port}]` });

  expect(await reaches(place, listed.address)).toBe(true);
  expect(await reaches(place, `localhost:${listed.port}`)).toBe(true);
  expect(await reaches(place, other.address)).toBe(false);
  expect(await place.sh("cat; exit 7", { stdin: "in" })).toMatchObject({
    stdout: "in",
    exitCode: 7,
  });
});

it("reaches the hosts in `network` through the proxy, and no other", async () => {
  const [listed, other] = [await serve(HOST), await serve(HOST)];
  const place = await openPlace({ config: `network: ["${listed.address}"]` });

  expect(await reaches(place, listed.address)).toBe(true);
  expect(await reaches(place, `--proxytunnel ${listed.address}`)).toBe(true);
  expect(await reaches(place, `--noproxy '*' ${listed.address}`)).toBe(false);
  expect(await reaches(place, `--proxytunnel ${other.address}`)).toBe(false);
  expect((await place.sh(`curl --silent ${other.address}`)).stdout).toContain("under `network`");
});

it.each([
  ["example.com", "example.com", true],
  ["example.com", "www.example.com", false],
  ["example.com", "example.com.test", false],
  ["*.example.com", "a.b.example.com", true],
  ["*.example.com", "badexample.com", false],
  ["*.example.com", "example.com", false],
  ["example.com:443", "example.com", true],
  ["example.com:8443", "example.com", false],
])("with %s listed, allows port 443 of %s: %s", (entry, host, allowed) => {
  expect(isListed([entry], host, 443)).toBe(allowed);
});
