// The model APIs that the gateway forwards: their paths, and the smallest request of each.
import type { ModelRequest } from "../../sandbox/relay.ts";

export interface Api {
  /** One that the price table knows, which a CLI's own default may be too new for. */
  defaultModel: string;
  endpoints: Endpoint[];
  /** Asks for a word. */
  tiny(model: string): ModelRequest;
  /** Counts the tokens of a word, which needs the credential and costs nothing. */
  free(model: string): ModelRequest;
}

export interface Endpoint {
  /** The group `model` is for an API that names it in the path. */
  path: RegExp;
  /** The price table's name for the shape of its usage. Absent if it runs no model. */
  usage?: { providerId: string; flavor?: string };
}

const OF_ANTHROPIC = { providerId: "anthropic" };
const HELLO = { messages: [{ role: "user", content: "Hi" }] };
const ONE_TOKEN = { ...HELLO, max_tokens: 1 };

function post(path: string, json: object): ModelRequest {
  return { path, query: "", json, headers: {} };
}

function versioned(path: string, json: object): ModelRequest {
  return { path, query: "", json, headers: { "anthropic-version": "2023-06-01" } };
}

export const MESSAGES: Api = {
  defaultModel: "claude-sonnet-5-5",
  endpoints: [
    { path: /^\/v1\/messages$/, usage: OF_ANTHROPIC },
    { path: /^\/v1\/messages\/count_tokens$/ },
  ],
  tiny: (model) => versioned("/v1/messages", { model, ...ONE_TOKEN }),
  free: (model) => versioned("/v1/messages/count_tokens", { model, ...HELLO }),
};

export const RESPONSES: Api = {
  defaultModel: "gpt-5.5",
  endpoints: [
    { path: /^\/v1\/responses(\/compact)?$/, usage: { providerId: "openai", flavor: "responses" } },
    { path: /^\/v1\/chat\/completions$/, usage: { providerId: "openai", flavor: "chat" } },
    { path: /^\/v1\/responses\/input_tokens$/ },
  ],
  // 16 is the least that it allows.
  tiny: (model) =>
    post("/v1/responses", { model, input: "Hi", max_output_tokens: 16, store: false }),
  free: (model) => post("/v1/responses/input_tokens", { model, input: "Hi" }),
};

const BEDROCK_BODY = { anthropic_version: "bedrock-2023-05-31", ...ONE_TOKEN };

export const BEDROCK: Api = {
  defaultModel: `global.anthropic.${MESSAGES.defaultModel}`,
  endpoints: [
    {
      path: /^\/model\/(?<model>\w[\w.:%-]*)\/invoke(-with-response-stream)?$/,
      usage: OF_ANTHROPIC,
    },
    { path: /^\/model\/\w[\w.:%-]*\/count-tokens$/ },
  ],
  tiny: (model) => post(`/model/${encodeURIComponent(model)}/invoke`, BEDROCK_BODY),
  free(model) {
    const body = Buffer.from(JSON.stringify(BEDROCK_BODY)).toString("base64");
    return post(`/model/${encodeURIComponent(model)}/count-tokens`, {
      input: { invokeModel: { body } },
    });
  },
};

/** The same token could spend in other projects and regions, so the paths name one of each. */
export function vertex(project: string, region: string): Api {
  const models = `/v1/projects/${project}/locations/${region}/publishers/anthropic/models`;
  const within = (rest: string): RegExp => new RegExp(`^${models.replaceAll(".", "\\.")}/${rest}$`);
  const version = { anthropic_version: "vertex-2023-10-16" };
  return {
    defaultModel: MESSAGES.defaultModel,
    endpoints: [
      { path: within("count-tokens:rawPredict") },
      {
        path: within("(?<model>\\w[\\w.@%-]*):(streamRawPredict|rawPredict)"),
        usage: OF_ANTHROPIC,
      },
    ],
    tiny: (model) => post(`${models}/${model}:rawPredict`, { ...version, ...ONE_TOKEN }),
    free: (model) => post(`${models}/count-tokens:rawPredict`, { model, ...HELLO }),
  };
}
