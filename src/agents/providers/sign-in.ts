// The ways to prove to a provider who is asking. All of them run in the controller.
import { RalphError } from "../../contract/errors.ts";
import type { Settings } from "../../contract/settings.ts";
import { bearer, type SignIn, signInError } from "./credential.ts";

const NO_SUBSCRIPTIONS =
  "Ralph does not take a Claude subscription's token: Anthropic's terms bar other products from " +
  "handling one, and Ralph's gateway would. Use an API key, a cloud provider, or Anthropic's federation.";

const SUBSCRIPTION_TOKEN = /\bsk-ant-(oat|ort|sid)\d/;

export function refuseSubscriptionToken(settings: Settings): void {
  const given = [settings["api-key"], settings["auth-token"], settings.headers].join(" ");
  if (SUBSCRIPTION_TOKEN.test(given)) throw new RalphError(NO_SUBSCRIPTIONS);
}

/** The token or the key in the settings. A key goes in `header`, or else as a bearer token. */
export function givenCredential(settings: Settings, header?: string): SignIn | undefined {
  const token = settings["auth-token"]?.replace(/^bearer +/i, "");
  if (token) {
    requireOneWord("token", token);
    return {
      name: "the bearer token",
      remedy: 'Give a valid one as the "auth-token" input, or in RALPH_AUTH_TOKEN.',
      credential: async () => bearer(token),
    };
  }

  const key = settings["api-key"];
  if (!key) return undefined;
  requireOneWord("API key", key);
  return {
    name: "the API key",
    remedy: 'Give a valid one as the "api-key" input, or in RALPH_API_KEY.',
    credential: async () => (header ? { headers: { [header]: key }, secrets: [key] } : bearer(key)),
  };
}

function requireOneWord(what: string, value: string): void {
  if (!/[^!-~]/.test(value)) return;
  throw new RalphError(
    `The ${what} holds a space, a line break or a character outside ASCII. Copy it again, alone.`,
  );
}

/** A server of one's own may need none, or may take it from "headers". */
export function noCredential({ agent, "base-url": baseUrl }: Settings, maker: string): SignIn {
  const remedy = 'Give it as the "api-key" input, from a secret that exists, or in RALPH_API_KEY.';
  if (baseUrl) {
    return {
      name: "no key",
      remedy: `If it needs a key: ${remedy}`,
      credential: async () => ({ headers: {}, secrets: [] }),
    };
  }
  const hint = process.env.CLAUDE_CODE_OAUTH_TOKEN ? ` ${NO_SUBSCRIPTIONS}` : "";
  throw new RalphError(`The agent ${agent} needs an ${maker} API key. ${remedy}${hint}`);
}

export function aws(region: string): SignIn {
  return {
    name: "the AWS credentials",
    remedy:
      "Sign in to AWS before Ralph starts, with a role that may invoke the model " +
      "and a session that lasts as long as the run.",
    credential: fromVendor(async () => (await import("../vendors/aws.ts")).signer(region)),
  };
}

export function google(project: string): SignIn {
  return {
    name: "the Google credentials",
    remedy: 'Sign in to Google Cloud before Ralph starts, with the role "Vertex AI User".',
    credential: fromVendor(async () => {
      const token = (await import("../vendors/google.ts")).tokens(project);
      return async () => bearer(await token());
    }),
  };
}

export function azure(resource: string): SignIn {
  return {
    name: "the Azure credentials",
    remedy:
      'Sign in to Azure before Ralph starts, with the role "Cognitive Services User", ' +
      'or give the resource\'s key as "api-key".',
    credential: fromVendor(async () => {
      const token = (await import("../vendors/azure.ts")).tokens(`${resource}/.default`);
      return async () => bearer(await token());
    }),
  };
}

/** A vendor's library is large, so it is loaded on first use. It caches and renews by itself. */
function fromVendor(load: () => Promise<SignIn["credential"]>): SignIn["credential"] {
  let loading: ReturnType<typeof load> | undefined;
  return async (request) => {
    loading ??= load();
    const credential = await loading;
    return credential(request).catch((error) => {
      throw signInError(error);
    });
  };
}
