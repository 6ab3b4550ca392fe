import { randomBytes } from "node:crypto";
import { Refusal } from "./refusals.js";

export const ACTIONS_BOT = "github-actions[bot]";
export const APP_BOT = "ralph[bot]";
export const APP = { id: 77, slug: "ralph", name: "Ralph" };
export const INSTALLATION = { id: 7700 };

export const ACCOUNTS = new Map([
  ["acme", { id: 100, type: "Organization" }],
  ["maintainer", { id: 101, type: "User", role: "admin" }],
  ["writer", { id: 102, type: "User", role: "write" }],
  ["triager", { id: 103, type: "User", role: "triage" }],
  ["outsider", { id: 104, type: "User" }],
  ["helper[bot]", { id: 105, type: "Bot" }],
  ["dependabot[bot]", { id: 49699333, type: "Bot" }],
  [APP_BOT, { id: 106, type: "Bot" }],
  [ACTIONS_BOT, { id: 41898282, type: "Bot" }],
]);

export function user(login) {
  if (!ACCOUNTS.has(login)) throw new Error(`No ${login} among ${[...ACCOUNTS.keys()].join(", ")}`);
  const { id, type } = ACCOUNTS.get(login);
  return { login, id, node_id: `U_kgDO${id}`, type, site_admin: false };
}

export const isBot = (login) => user(login).type === "Bot";

export function authorship(login) {
  const author = user(login);
  return { user: author, author_association: ACCOUNTS.get(login).role ? "COLLABORATOR" : "NONE" };
}

export function issueToken(world, login) {
  const token = `${isBot(login) ? "ghs" : "ghp"}_${randomBytes(18).toString("hex")}`;
  world.tokens.set(token, login);
  return token;
}

export const tokenIn = ({ authorization }) => authorization?.replace(/^(token|bearer) /i, "");

export function authenticate(world, headers) {
  if (!headers.authorization) throw new Refusal(401, "Requires authentication");
  const login = world.tokens.get(tokenIn(headers));
  if (!login) throw new Refusal(401, "Bad credentials");
  return login;
}

export function may(world, login, scope, level) {
  const granted = world.settings.permissions[scope] ?? "write";
  return !isBot(login) || granted === "write" || granted === level;
}

export function demand(world, login, scope, level) {
  if (may(world, login, scope, level)) return;
  const headers = { "x-accepted-github-permissions": `${scope.replace("-", "_")}=${level}` };
  throw new Refusal(403, "Resource not accessible by integration", { headers });
}
