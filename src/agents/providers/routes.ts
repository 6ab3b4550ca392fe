// From the settings to a provider: where it is, which API it speaks, and how to sign in.
import { RalphError } from "../../contract/errors.ts";
import type { ProviderName, Settings } from "../../contract/settings.ts";
import { type Api, BEDROCK, MESSAGES, RESPONSES, vertex } from "./apis.ts";
import type { SignIn } from "./credential.ts";
import { federation } from "./federation.ts";
import { aws, azure, givenCredential, google, noCredential } from "./sign-in.ts";

/** Whose models a CLI asks for. A cloud serves them too. */
export type Maker = "anthropic" | "openai";

export interface Route {
  provider: ProviderName;
  maker: Maker;
  api: Api;
  /** Takes the place of the `/v1` that a CLI's paths start with. */
  root: URL;
  signIn: SignIn;
  region?: string;
  project?: string;
}

type Routing = (settings: Settings, maker: Maker) => Omit<Route, "provider" | "maker">;

const ON_FOUNDRY = {
  anthropic: { api: MESSAGES, keyHeader: "x-api-key", resource: "https://ai.azure.com" },
  openai: { api: RESPONSES, keyHeader: "api-key", resource: "https://cognitiveservices.azure.com" },
};

const ROUTES: Record<ProviderName, Routing> = {
  anthropic(settings) {
    const root = versioned(settings["base-url"] ?? "https://api.anthropic.com");
    const signIn = givenCredential(settings, "x-api-key") ?? federation(root);
    return { api: MESSAGES, root, signIn: signIn ?? noCredential(settings, "Anthropic") };
  },

  openai: (settings) => ({
    api: RESPONSES,
    root: versioned(settings["base-url"] ?? "https://api.openai.com"),
    signIn: givenCredential(settings) ?? noCredential(settings, "OpenAI"),
  }),

  bedrock(settings) {
    const region = required("bedrock", "region", "AWS_REGION", "AWS_DEFAULT_REGION");
    const key = settings["api-key"] ?? variable("AWS_BEARER_TOKEN_BEDROCK");
    return {
      api: BEDROCK,
      root: new URL(settings["base-url"] ?? `https://bedrock-runtime.${region}.amazonaws.com`),
      signIn: givenCredential({ ...settings, "api-key": key }) ?? aws(region),
      region,
    };
  },

  vertex(settings) {
    const names = ["ANTHROPIC_VERTEX_PROJECT_ID", "GOOGLE_CLOUD_PROJECT", "GCLOUD_PROJECT"];
    const project = required("vertex", "project", ...names);
    const region = variable("CLOUD_ML_REGION")
      ? required("vertex", "region", "CLOUD_ML_REGION")
      : "global";
    return {
      api: vertex(project, region),
      root: versioned(settings["base-url"] ?? `https://${vertexHost(region)}`),
      signIn: givenCredential(settings) ?? google(project),
      region,
      project,
    };
  },

  foundry(settings, maker) {
    const { api, keyHeader, resource } = ON_FOUNDRY[maker];
    return {
      api,
      root: versioned(foundryAddress(settings, maker)),
      signIn: givenCredential(settings, keyHeader) ?? azure(resource),
    };
  },
};

export function routeOf(settings: Settings, usualMaker: Maker): Route {
  const provider = settings.provider ?? usualMaker;
  const maker = provider === "anthropic" || provider === "openai" ? provider : usualMaker;
  return { provider, maker, ...ROUTES[provider](settings, maker) };
}

/** People give the address with or without its version, and sometimes a whole endpoint. */
function versioned(address: string): URL {
  const url = new URL(address);
  const base = url.pathname.replace(/(\/v1)?(\/(messages|responses))?\/*$/, "");
  // Azure's older API has a date in the query, in place of a version in the path.
  const isDated = /^\d{4}-/.test(url.searchParams.get("api-version") ?? "");
  url.pathname = isDated ? base : `${base}/v1`;
  return url;
}

function vertexHost(region: string): string {
  if (region === "global") return "aiplatform.googleapis.com";
  const isContinent = region === "us" || region === "eu";
  return isContinent
    ? `aiplatform.${region}.rep.googleapis.com`
    : `${region}-aiplatform.googleapis.com`;
}

/** One resource serves each maker's models under a path of its own. */
function foundryAddress(settings: Settings, maker: Maker): string {
  const resource = variable("ANTHROPIC_FOUNDRY_RESOURCE");
  const address = settings["base-url"] ?? (resource && `https://${resource}.services.ai.azure.com`);
  const url = URL.parse(address ?? "");
  if (!url) {
    throw new RalphError(
      'The provider foundry needs "base-url", such as https://RESOURCE.services.ai.azure.com.',
    );
  }
  url.pathname = `${url.pathname.replace(/(\/(anthropic|openai)(\/.*)?|\/+)$/, "")}/${maker}`;
  return url.href;
}

/** The first of the variables that is set. Its value goes into an address. */
function required(provider: ProviderName, what: string, ...names: string[]): string {
  const name = names.find(variable) ?? names[0] ?? "";
  const value = variable(name) ?? "";
  if (/^\w[\w.:-]*$/.test(value)) return value;
  const problem = value ? `${name} is not the id of a ${what}.` : `Set ${name}.`;
  throw new RalphError(`The provider ${provider} needs a ${what}. ${problem}`);
}

function variable(name: string): string | undefined {
  return process.env[name]?.trim() || undefined;
}
