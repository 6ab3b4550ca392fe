import { spawn } from "node:child_process";
import { basename, dirname } from "node:path";
import { buffer } from "node:stream/consumers";
import { may } from "../model/accounts.js";
import { followBranch } from "../model/pulls.js";
import { receivePush } from "./push.js";
import { GIT_ENV } from "./repository.js";

const GIT_PATH = /^\/acme\/widgets(?:\.git)?\/(info\/refs|git-upload-pack|git-receive-pack)$/;

const UNAUTHORISED = {
  status: 401,
  headers: { "www-authenticate": 'Basic realm="GitHub"' },
  body: "Invalid username or token. Password authentication is not supported for Git operations.",
};

export const gitEndpoint = (path) => path.match(GIT_PATH)?.[1];

export function answerGit(world, request, bytes) {
  const by = loginOf(world, request.headers);
  if (!by) return UNAUTHORISED;

  const endpoint = gitEndpoint(request.path);
  const writes = (request.query.service ?? endpoint) === "git-receive-pack";
  if (!may(world, by, "contents", "read")) return { status: 404, body: "Repository not found." };
  if (writes && !may(world, by, "contents", "write")) {
    return { status: 403, body: "Write access to repository not granted." };
  }

  if (endpoint === "info/refs") for (const pull of world.pulls) followBranch(world, pull);
  const forward = (input) => runBackend(world.git.dir, request, input);
  return endpoint === "git-receive-pack" ? receivePush(world, by, bytes, forward) : forward(bytes);
}

/** Git takes the token through basic authentication only, as the password or the user name. */
function loginOf(world, { authorization = "" }) {
  const encoded = authorization.match(/^basic (.+)/i)?.[1] ?? "";
  const [name, password] = Buffer.from(encoded, "base64").toString().split(":");
  return world.tokens.get(password) ?? world.tokens.get(name);
}

async function runBackend(gitDir, { method, path, query, headers }, input) {
  const env = {
    ...GIT_ENV,
    GIT_PROJECT_ROOT: dirname(gitDir),
    GIT_HTTP_EXPORT_ALL: "1",
    GIT_PROTOCOL: headers["git-protocol"],
    REQUEST_METHOD: method,
    PATH_INFO: `/${basename(gitDir)}/${gitEndpoint(path)}`,
    QUERY_STRING: new URLSearchParams(query).toString(),
    CONTENT_TYPE: headers["content-type"],
  };
  const backend = spawn("git", ["http-backend"], { env, stdio: ["pipe", "pipe", "ignore"] });
  // It may answer without reading all of its input.
  backend.stdin.on("error", () => {}).end(input);
  return parseCgi(await buffer(backend.stdout));
}

function parseCgi(output) {
  const split = output.indexOf("\r\n\r\n");
  const lines = output.toString("utf8", 0, split).split("\r\n");
  const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
  return { status: Number.parseInt(Status, 10), headers, body: output.subarray(split + 4) };
}
