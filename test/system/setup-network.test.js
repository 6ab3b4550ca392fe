// What setup can reach. Every address here belongs to a server that the test starts.
import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { withChanges } from "../../src/git/trees.ts";
import { write } from "../support/agent.js";
import { openInProcess } from "../support/in-process.js";
import { FIXED, NODE, projectOn, varied } from "./gauntlet/grounds.js";

// Another loopback address stands in for a host on the network.
const HOST = "127.0.0.2";

afterEach(() => vi.unstubAllEnvs());

async function serve(host) {
  const requests = [];
  const server = createServer((request, reply) => {
    requests.push(request);
    reply.end("reached");
  });
  let connections = 0;
  server.on("connection", () => connections++);
  await once(server.listen(0, host), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const address = `${host}:${server.address().port}`;
  return { server, address, url: `http://${address}`, requests, connections: () => connections };
}

const curl = (...words) => `curl --silent --show-error --fail ${words.join(" ")}\n`;
const nodeFetch = (url) =>
  `node -e 'fetch("${url}").then((reply) => reply.text()).then((text) => assert.equal(text, "reached"))'\n`;

/** Setup runs `setup.sh`. `change` gives the view of a worker's tree with these files. */
async function open(files, config) {
  const setup = "sh -e setup.sh";
  const { project, view } = await openInProcess(files, { setup, ...config }, "bubblewrap");
  const { repo, workspaces } = project;

  async function change(edits) {
    const changes = [];
    for (const [path, input] of Object.entries({ "package.json": "{}", ...edits })) {
      const id = await repo.git(["hash-object", "-w", "--stdin"], { input });
      changes.push({ path, after: { mode: "100644", id } });
    }
    return { ...view, tree: await withChanges(repo, view.tree, changes) };
  }

  const setUp = (at) => workspaces.use(at, async (checkOut) => void (await checkOut("check")));
  return { workspaces, view, change, setUp };
}

it("keeps a worker's setup from a loopback port and a host that the config does not list", async () => {
  const [local, remote] = [await serve("127.0.0.1"), await serve(HOST)];
  const ground = varied(NODE, {
    files: { "setup.sh": "true\n" },
    config: { setup: "sh setup.sh", budget: { attempts: 2 } },
  });
  const edits = { "requirements.txt": "# none\n", "setup.sh": curl(local.url) + curl(remote.url) };
  const project = projectOn(ground, { worker: write({ "add.js": FIXED, ...edits }) });

  const { outcome } = await project.run();

  expect(outcome).toBe("failed");
  expect([local.connections(), remote.connections()]).toEqual([0, 0]);
  const [{ id }] = project.state().tasks;
  for (const text of [project.prompt("worker", id, 2), await project.report()]) {
    expect(text).toContain(remote.address);
    expect(text).toMatch(/allow a host under .*network/);
  }
});

it("lets a worker's setup use the hosts that the base's did, even before that has run", async () => {
  const [byCurl, byNode, local] = [await serve(HOST), await serve(HOST), await serve("127.0.0.1")];
  const hosts = curl(byCurl.url) + nodeFetch(byNode.url);
  const { change, setUp } = await open({
    "setup.sh": hosts + curl(local.url) + curl("--noproxy '*'", byCurl.url),
  });

  await setUp(await change({ "setup.sh": hosts + curl("--proxytunnel", byCurl.url) }));

  const before = local.connections();
  const toLoopback = await change({ "setup.sh": curl(local.url) });
  await expect(setUp(toLoopback)).rejects.toThrow('loopback port under "services"');
  const byProxy = await change({ "setup.sh": curl("--noproxy ''", local.url) });
  await expect(setUp(byProxy)).rejects.toThrow(`refused it ${local.address}`);
  expect(local.connections()).toBe(before);
});

it("reaches the registries of the runner and the base, and not one that a worker adds", async () => {
  const servers = ["127.0.0.1", "127.0.0.1", HOST, HOST];
  const [runners, bases, remote, workers] = await Promise.all(servers.map(serve));
  vi.stubEnv("PIP_INDEX_URL", runners.url);
  const npmrc = `registry=${bases.url}\n@x:registry=${remote.url}\n`;
  const { change, setUp } = await open({ "setup.sh": "", ".npmrc": npmrc });

  await setUp(await change({ "setup.sh": curl('"$PIP_INDEX_URL"', bases.url, remote.url) }));

  expect([runners, bases, remote].map(({ requests }) => requests.length)).toEqual([1, 1, 1]);
  const added = await change({
    ".npmrc": `registry=${workers.url}`,
    "setup.sh": curl(workers.url),
  });
  await expect(setUp(added)).rejects.toThrow(`refused it ${workers.address}`);
  expect(workers.connections()).toBe(0);
});

it("goes through the runner's own proxy, and keeps its password from setup", async () => {
  const [proxy, behind, exempt] = [await serve("127.0.0.1"), await serve(HOST), await serve(HOST)];
  proxy.server.on("connect", (request, socket) => {
    proxy.requests.push(request);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.once("data", () => socket.end("HTTP/1.1 200 OK\r\nContent-Length: 0\r\n\r\n"));
  });
  vi.stubEnv("http_proxy", `http://me:p%40ssword@${proxy.address}`);
  vi.stubEnv("https_proxy", `http://me:p%40ssword@${proxy.address}`);
  vi.stubEnv("no_proxy", exempt.address);
  const network = [behind.address, exempt.address];
  const { change, setUp } = await open({ "setup.sh": "" }, { network });

  const calls = curl(behind.url, exempt.url) + curl("--proxytunnel", behind.url);
  await setUp(await change({ "setup.sh": `${calls}! env | grep ssword` }));

  const login = `Basic ${btoa("me:p@ssword")}`;
  expect(proxy.requests.map(({ url, headers }) => [url, headers["proxy-authorization"]])).toEqual([
    [`${behind.url}/`, login],
    [behind.address, login],
  ]);
  expect([behind.connections(), exempt.connections()]).toEqual([0, 1]);
});

it("names the host that a lockfile's refresh was refused, when setup then fails", async () => {
  const other = await serve(HOST);
  const { workspaces, change, setUp } = await open({ "setup.sh": "" });
  const view = await change({ "setup.sh": "exit 1" });

  await workspaces.use(view, async (checkOut) =>
    workspaces.installer.run(await checkOut("bare"), {
      command: curl(other.url),
      isTrusted: false,
    }),
  );

  await expect(setUp(view)).rejects.toThrow(`refused it ${other.address}`);
  expect(other.connections()).toBe(0);
});

it.each([
  [[], "unset"],
  [["UV_OFFLINE"], "0"],
])("with env %j, gives setup no offline variable but the user's own", async (env, expected) => {
  vi.stubEnv("UV_OFFLINE", "0");
  const files = {
    "setup.sh": "for v in UV_OFFLINE npm_config_offline; do printenv $v || echo unset; done > seen",
  };
  const { workspaces, view } = await open(files, { env });

  const { stdout } = await workspaces.use(view, async (checkOut) => {
    const { run, env } = await checkOut("check");
    const argv = ["sh", "-c", "cat seen; printenv npm_config_offline"];
    return run({ argv, env, readable: [], timeoutMs: 60_000 });
  });

  expect(stdout).toBe(`${expected}\nunset\ntrue\n`);
});
