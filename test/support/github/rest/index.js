import { createHash } from "node:crypto";
import { authenticate, demand, isBot, user } from "../model/accounts.js";
import { Refusal, unknownRequest } from "../model/refusals.js";
import { REPOSITORY } from "../model/world.js";
import { actions } from "./actions.js";
import { checks } from "./checks.js";
import { gitData } from "./git-data.js";
import { issues } from "./issues.js";
import { pulls } from "./pulls.js";
import { ok } from "./replies.js";
import { repos } from "./repos.js";

const MAY_HOLD_SLASHES = new Set(["basehead", "branch", "path", "ref", "tree_sha"]);

/** Each table maps "METHOD /path", below the repository, to `(world, call) => reply`. */
const REPOSITORY_ROUTES = [repos, issues, pulls, checks, actions, gitData]
  .flatMap(Object.entries)
  .map(([route, handle]) => {
    const [method, tail] = route.replace(/\/$/, "").split(" ");
    const group = (_, name) => `(?<${name}>${MAY_HOLD_SLASHES.has(name) ? ".*" : "[^/]+"})`;
    const pattern = new RegExp(`^/repos/${REPOSITORY}${tail.replace(/{(\w+)}/g, group)}$`);
    return { method, path: `/repos/{owner}/{repo}${tail}`, pattern, handle };
  });

export const ROUTES = [
  ...REPOSITORY_ROUTES,
  { method: "GET", path: "/user", pattern: /^\/user$/, handle: currentUser },
];

function currentUser(_world, { by }) {
  if (isBot(by)) throw new Refusal(403, "Resource not accessible by integration");
  return ok(user(by));
}

export function answerRest(world, request) {
  const { method, url, headers, body } = request;
  // The root folder has an empty path, and Octokit drops the slash before it.
  const path = request.path.replace(/widgets\/contents$/, "$&/");
  const route = ROUTES.find((each) => each.method === method && each.pattern.test(path));
  if (!route || !url.startsWith(`${world.apiUrl}/`)) throw unknownRequest(world, request);

  const by = authenticate(world, headers);
  const captured = Object.entries(path.match(route.pattern).groups ?? {});
  const params = Object.fromEntries(captured.map(([key, raw]) => [key, decodeURIComponent(raw)]));
  const need = (scope) => demand(world, by, scope, method === "GET" ? "read" : "write");
  const reply = route.handle(world, { ...request, body: body ?? {}, params, by, need });
  return method === "GET" && reply.status === 200 ? withEtag(reply, headers) : reply;
}

function withEtag(reply, headers) {
  const etag = `W/"${createHash("sha256").update(JSON.stringify(reply.body)).digest("hex")}"`;
  if (headers["if-none-match"] === etag) return { status: 304, headers: { etag } };
  return { ...reply, headers: { ...reply.headers, etag } };
}
