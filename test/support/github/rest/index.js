import { createHash } from "node:crypto";
import { withHtml } from "../attachments.js";
import { authenticate, demand } from "../model/accounts.js";
import { unknownRequest } from "../model/refusals.js";
import { REPOSITORY } from "../model/world.js";
import { actions } from "./actions.js";
import { apps } from "./apps.js";
import { checks } from "./checks.js";
import { gitData } from "./git-data.js";
import { issues } from "./issues.js";
import { pulls } from "./pulls.js";
import { repos } from "./repos.js";
import { settings } from "./settings.js";

const MAY_HOLD_SLASHES = new Set(["basehead", "branch", "path", "ref", "tree_sha"]);

/** Each table maps "METHOD /path" to `(world, call) => reply`. */
function routesOf(tables, { template = "", prefix = "", ...rest }) {
  return tables.flatMap(Object.entries).map(([route, handle]) => {
    const [method, tail] = route.replace(/\/$/, "").split(" ");
    const group = (_, name) => `(?<${name}>${MAY_HOLD_SLASHES.has(name) ? ".*" : "[^/]+"})`;
    const pattern = new RegExp(`^${prefix}${tail.replace(/{(\w+)}/g, group)}$`);
    return { method, path: template + tail, pattern, handle, ...rest };
  });
}

export const ROUTES = [
  ...routesOf([repos, issues, pulls, checks, actions, gitData, settings], {
    template: "/repos/{owner}/{repo}",
    prefix: `/repos/${REPOSITORY}`,
    needsToken: true,
  }),
  ...routesOf([apps], { needsToken: false }),
];

export function answerRest(world, request) {
  const { method, url, headers, body } = request;
  // The root folder has an empty path, and Octokit drops the slash before it.
  const path = request.path.replace(/widgets\/contents$/, "$&/");
  const route = ROUTES.find((each) => each.method === method && each.pattern.test(path));
  if (!route || !url.startsWith(`${world.apiUrl}/`)) throw unknownRequest(world, request);

  const by = route.needsToken && authenticate(world, headers);
  const captured = Object.entries(path.match(route.pattern).groups ?? {});
  const params = Object.fromEntries(captured.map(([key, raw]) => [key, decodeURIComponent(raw)]));
  const need = (scope) => demand(world, by, scope, method === "GET" ? "read" : "write");
  const reply = route.handle(world, { ...request, body: body ?? {}, params, by, need });
  if (headers.accept?.includes(".full")) reply.body = withHtml(world, reply.body);
  return method === "GET" && reply.status === 200 ? withEtag(reply, headers) : reply;
}

function withEtag(reply, headers) {
  const etag = `W/"${createHash("sha256").update(JSON.stringify(reply.body)).digest("hex")}"`;
  if (headers["if-none-match"] === etag) return { status: 304, headers: { etag } };
  return { ...reply, headers: { ...reply.headers, etag } };
}
