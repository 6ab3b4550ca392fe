// Requests of Ralph's own, signed and metered like an agent's, to see that a provider can be used.
import { setTimeout as sleep } from "node:timers/promises";
import { type ModelRequest, type RelayResult, relay, type Upstream } from "../../sandbox/relay.ts";
import type { Tried } from "../agent.ts";
import { faultOf, isNotFound } from "./faults.ts";
import type { Route } from "./routes.ts";

const SILENCE_MS = 60_000;

/** A server that an earlier step of the job has started may not be listening yet. */
const WAITS_MS = [1000, 2000, 4000];

interface Target {
  route: Route;
  upstream: Upstream;
  model: string;
}

export async function tryModel(target: Target, signal: AbortSignal): Promise<Tried> {
  const { api, signIn } = target.route;
  const { failure, charge } = await send(target, api.tiny(target.model), signal);
  return { fault: failure && faultOf(failure, signIn), charge };
}

export async function tryCredential(target: Target, signal: AbortSignal): Promise<Tried> {
  for (let tries = 0; ; tries++) {
    const tried = await tryForFree(target, signal);
    const { fault } = tried;
    if (fault?.kind !== "transient" || !fault.ifItLasts) return tried;

    // Hours of waiting would not mend a typo in the address.
    const wait = WAITS_MS[tries];
    if (!wait) return { fault: { kind: "failed", reason: `${fault.reason}\n${fault.ifItLasts}` } };
    await sleep(wait, undefined, { signal });
  }
}

/** A model that is not found does not count, since a CLI may know it by another name. */
async function tryForFree(target: Target, signal: AbortSignal): Promise<Tried> {
  const { route, model } = target;
  const counted = await send(target, route.api.free(model), signal);
  const { failure } = counted;
  const isRefused =
    failure?.kind === "error" && faultOf(failure, route.signIn).kind !== "transient";

  // A key may be allowed to run a model and not to count tokens, so a real request decides.
  const decisive =
    isRefused && !isNotFound(failure) ? await send(target, route.api.tiny(model), signal) : counted;
  const last = decisive.failure;
  const fault = last && !isNotFound(last) ? faultOf(last, route.signIn) : undefined;
  return { fault, charge: decisive.charge };
}

function send(
  { upstream }: Target,
  request: ModelRequest,
  signal: AbortSignal,
): Promise<RelayResult> {
  return relay(upstream, request, { silenceMs: SILENCE_MS, signal });
}
