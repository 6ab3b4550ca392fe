// What the settings say about reaching a model.
import { readHeaders } from "../../contract/headers.ts";
import type { Secrets } from "../../contract/secrets.ts";
import { type Settings, secretsIn } from "../../contract/settings.ts";
import { type Maker, type Route, routeOf } from "./routes.ts";
import { refuseSubscriptionToken } from "./sign-in.ts";

export interface Account {
  model: string | undefined;
  /** The same route each time, so that a token is fetched once for all agents. */
  routeTo(maker: Maker): Route;
  /** The user's own, for every request. */
  headers: Record<string, string>;
  /** The secrets among the settings. */
  given: string[];
  /** Learns each credential before it is sent. */
  secrets: Secrets;
}

export function accountOf(settings: Settings, secrets: Secrets): Account {
  refuseSubscriptionToken(settings);
  const routes: Partial<Record<Maker, Route>> = {};
  return {
    model: settings.model,
    routeTo: (maker) => (routes[maker] ??= routeOf(settings, maker)),
    headers: readHeaders(settings.headers),
    given: secretsIn(settings),
    secrets,
  };
}
