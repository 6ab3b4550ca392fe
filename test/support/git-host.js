// A server on loopback for repositories and their LFS files, which notes who asks with what.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { commit, createRepository, git, scratch } from "./machine.js";

export const LFS_RULE = "*.bin filter=lfs diff=lfs merge=lfs -text\n";

export const oidOf = (content) => createHash("sha256").update(content).digest("hex");

export function pointerTo(content) {
  const version = "version https://git-lfs.github.com/spec/v1";
  return `${version}\noid sha256:${oidOf(content)}\nsize ${Buffer.byteLength(content)}\n`;
}

/** Commits a submodule at `path`, whose address is `url`. */
export function addSubmodule(folder, path, url, id) {
  git(folder, "config", "--file", ".gitmodules", `submodule.${path}.path`, path);
  git(folder, "config", "--file", ".gitmodules", `submodule.${path}.url`, url);
  git(folder, "update-index", "--add", "--cacheinfo", `160000,${id},${path}`);
  git(folder, "checkout-index", path);
  return commit(folder, {});
}

/** With a `token`, it answers nobody else. `storage` is another host that serves its LFS files. */
export async function startGitHost({ token, storage, address = "127.0.0.1" } = {}) {
  const root = scratch();
  const login = token && `Basic ${btoa(`x-access-token:${token}`)}`;
  const server = createServer(async (request, response) => {
    host.requests.push({ url: request.url, authorization: request.headers.authorization });
    const { status = 200, headers, body } = await answer(request, await buffer(request));
    response.writeHead(status, headers).end(body);
  });
  await once(server.listen(0, address), "listening");
  onTestFinished(() => server.close().closeAllConnections());

  const host = {
    url: `http://${address}:${server.address().port}`,
    requests: [],
    /** The content of LFS files by their ids, and where repositories have moved to by name. */
    lfs: new Map(),
    moved: new Map(),
    create: (name, files) => createRepository(join(root, name), files),
    store(content) {
      (storage ?? host).lfs.set(oidOf(content), content);
      return pointerTo(content);
    },
  };

  function answer(request, body) {
    const [, name, ...rest] = request.url.split("/");
    if (host.moved.has(name)) {
      return { status: 301, headers: { location: [host.moved.get(name), ...rest].join("/") } };
    }
    if (login && request.headers.authorization !== login) return { status: 401 };
    if (name === "files") return { body: host.lfs.get(rest[0]) };
    if (!request.url.endsWith("/objects/batch")) return runBackend(root, request, body);
    return { body: JSON.stringify({ objects: JSON.parse(body).objects.map(offer) }) };
  }

  function offer({ oid, size }) {
    const { lfs, url } = storage ?? host;
    if (!lfs.has(oid)) return { oid, size, error: { code: 404, message: "Object does not exist" } };
    return { oid, size, actions: { download: { href: `${url}/files/${oid}` } } };
  }

  return host;
}

async function runBackend(root, { method, url, headers }, input) {
  const [path, query = ""] = url.split("?");
  const env = {
    PATH: process.env.PATH,
    GIT_PROJECT_ROOT: root,
    GIT_HTTP_EXPORT_ALL: "1",
    GIT_PROTOCOL: headers["git-protocol"],
    REQUEST_METHOD: method,
    PATH_INFO: path.replace(".git/", "/"),
    QUERY_STRING: query,
    CONTENT_TYPE: headers["content-type"],
    HTTP_CONTENT_ENCODING: headers["content-encoding"],
  };
  const backend = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
  backend.stdin.on("error", () => {}).end(input);
  const output = await buffer(backend.stdout);
  const split = output.indexOf("\r\n\r\n");
  const lines = output.toString("utf8", 0, split).split("\r\n");
  const { Status = "200", ...rest } = Object.fromEntries(lines.map((line) => line.split(": ")));
  return { status: Number.parseInt(Status, 10), headers: rest, body: output.subarray(split + 4) };
}
