// Tells the gateway how to reach a route: what it may forward, and how to sign and meter it.

import { unescape as decode } from "node:querystring";
import * as z from "zod";
import { without } from "../../contract/secrets.ts";
import { RALPH_VERSION } from "../../contract/version.ts";
import { basicAuthOf } from "../../sandbox/hosts.ts";
import type { ModelRequest, SignedRequest, Upstream } from "../../sandbox/relay.ts";
import type { Account } from "./account.ts";
import type { Endpoint } from "./apis.ts";
import { meterFor } from "./metering.ts";
import { objection } from "./objection.ts";
import { split } from "./pieces.ts";
import type { PriceList } from "./prices.ts";
import type { Route } from "./routes.ts";

type Headers = Record<string, string>;

const FORWARDED =
  /^(accept|user-agent|anthropic-(version|beta)|openai-beta|originator|x-app|x-codex-.+|x-openai-internal-codex-responses-lite)$/;

// Some firewalls refuse a request with none.
const AS_RALPH = { "user-agent": `ralph/${RALPH_VERSION}` };

const NamesModel = z.object({ model: z.string() });

export function upstreamOf(account: Account, route: Route, prices: PriceList): Upstream {
  function endpointOf({ path }: ModelRequest): Endpoint | undefined {
    return route.api.endpoints.find((endpoint) => endpoint.path.test(path));
  }

  return {
    objection: (request) =>
      endpointOf(request) ? objection(request.json) : "Only the model's endpoints are forwarded.",
    sign: (request) => sign(account, route, request),
    split,
    meter(request) {
      const endpoint = endpointOf(request);
      if (!endpoint?.usage) return undefined;
      const inPath = endpoint.path.exec(request.path)?.groups?.model;
      const model = inPath ? decode(inPath) : NamesModel.safeParse(request.json).data?.model;
      return meterFor({ ...endpoint.usage, model, prices }, request.json);
    },
  };
}

async function sign(
  account: Account,
  { root, signIn }: Route,
  request: ModelRequest,
): Promise<SignedRequest> {
  const url = addressOf(root, request);
  // Written out anew, so the provider reads exactly the body that was judged fit to send.
  const body = JSON.stringify(request.json);
  const own = { host: url.host, "content-type": "application/json" };
  const headers = merge(AS_RALPH, forwarded(request), own, loginIn(root), account.headers);

  const credential = await signIn.credential({ url, headers, body });
  account.secrets.add(...credential.secrets);
  return {
    url,
    body,
    headers: merge(headers, credential.headers),
    redact: (text) => without([...credential.secrets, ...account.given], text),
  };
}

function addressOf(root: URL, { path, query }: ModelRequest): URL {
  const url = new URL(root.origin);
  url.pathname = root.pathname.replace(/\/+$/, "") + path.replace(/^\/v1\//, "/");
  url.search = query;
  for (const [name, value] of root.searchParams) url.searchParams.set(name, value);
  return url;
}

function forwarded({ headers }: ModelRequest): Headers {
  const kept = Object.entries(headers).filter(([name]) => FORWARDED.test(name));
  return Object.fromEntries(kept.map(([name, value]) => [name, String(value)]));
}

function loginIn(root: URL): Headers {
  return root.username ? { authorization: basicAuthOf(root) } : {};
}

/** A later header replaces an earlier one, but beta features add up. */
function merge(...all: Headers[]): Headers {
  const betas = all.flatMap((headers) => headers["anthropic-beta"]?.split(/ *, */) ?? []);
  const joined = betas.length > 0 && { "anthropic-beta": [...new Set(betas)].join(",") };
  return Object.assign({}, ...all, joined);
}
