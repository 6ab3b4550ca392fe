import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Config } from "../contract/config.ts";
import { oneLine, tail } from "../contract/text.ts";
import { type Gateway, openGateway } from "../sandbox/gateway.ts";
import type { Finished } from "../sandbox/process.ts";
import type { Adapter, Launch, Session } from "./adapter.ts";
import type { Agent, Call, Fault, Place, Provider, Reply } from "./agent.ts";
import { type Installation, install, requireNode } from "./install.ts";
import type { Account } from "./providers/account.ts";
import { faultOf } from "./providers/faults.ts";
import { PriceList } from "./providers/prices.ts";
import { tryCredential, tryModel } from "./providers/probe.ts";
import type { Route } from "./providers/routes.ts";
import { upstreamOf } from "./providers/upstream.ts";
import { latestSession } from "./session-file.ts";
import { type Ending, Transcript } from "./transcript.ts";

const MAX_QUOTE_LENGTH = 500;

/** An agent CLI that reaches its model through a gateway of its own. */
export function modelAgent(name: string, adapter: Adapter, account: Account): Agent {
  const routeFor = (model: string | undefined): Route => account.routeTo(adapter.makerOf(model));
  // Settings that lead nowhere are refused now, before anything is spent.
  const usualModel = account.model ?? routeFor(undefined).api.defaultModel;
  routeFor(usualModel);
  requireNode(adapter.package);

  let installing: Promise<Installation> | undefined;
  const prepare = (): Promise<Installation> => (installing ??= install(adapter.package));

  async function run(
    call: Call & Pick<Session, "model" | "route" | "gateway">,
    place: Place,
    port: number,
  ): Promise<Finished & Ending> {
    const { root, folder: installed } = await prepare();
    const folder = join(place.inside.exchange, name);
    const earlier = call.conversation?.file;
    const isRecorded = call.conversation !== undefined;
    const resumeFrom = earlier && join(folder, earlier.path);
    const { checkout } = place.inside;
    const launch = adapter.launch({ ...call, installed, folder, checkout, isRecorded, resumeFrom });
    await writeFiles(join(place.outside.exchange, name), {
      ...launch.files,
      ...(earlier && { [earlier.path]: async () => earlier.content }),
    });

    const transcript = new Transcript(adapter, checkout, call.onActivity);
    const finished = await place.run({
      argv: launch.argv,
      env: { ...place.env, ...call.env, ...launch.env },
      stdin: call.prompt + (launch.postscript ?? ""),
      timeoutMs: call.timeoutMs,
      readable: [root],
      ports: [port],
      onOutput: (stream, text) => transcript.add(stream, text),
    });
    return { ...finished, ...transcript.end() };
  }

  async function callAndRecord(call: Call, place: Place): Promise<Reply> {
    const { conversation } = call;
    const reply = await callOnce(call, place);
    if (!conversation || reply.kind === "transient") return reply;

    if (reply.kind === "failed" && conversation.file) {
      // The last worker could write to the record, or a kill may have cut it in half.
      call.onActivity("The conversation could not go on, so a new one starts");
      conversation.file = undefined;
      return callAndRecord(call, place);
    }
    // A provider that has refused a conversation would refuse its next turn too.
    conversation.file =
      reply.kind === "refused"
        ? undefined
        : await latestSession(join(place.outside.exchange, name), adapter.sessionsFolder);
    return reply;
  }

  async function callOnce(call: Call, place: Place): Promise<Reply> {
    const model = call.model ?? usualModel;
    const route = routeFor(model);
    const upstream = upstreamOf(account, route, new PriceList(call.prices, route));
    const gateway = await openGateway(upstream, call.budget, call.silenceMs);
    const session = { ...call, model, route, gateway };
    const finished = await run(session, place, gateway.port).finally(gateway.close);
    return replyOf(name, finished, lastFault(gateway, route));
  }

  function providerOf(configured: string | undefined, prices: Config["prices"]): Provider {
    const model = configured ?? usualModel;
    const route = routeFor(model);
    const list = new PriceList(prices, route);
    const id = adapter.idOf(model);
    const credential = route.signIn.name;
    if (!id) return { model, credential };

    const target = { route, upstream: upstreamOf(account, route, list), model: id };
    return {
      model,
      credential,
      hasPrice: list.has(id),
      tryModel: (signal) => tryModel(target, signal),
      tryCredential: (signal) => tryCredential(target, signal),
    };
  }

  return {
    name,
    version: adapter.package.version,
    modelFor: (configured) => configured ?? usualModel,
    prepare,
    call: callAndRecord,
    providerOf,
  };
}

function lastFault(gateway: Gateway, { signIn }: Route): Fault | { kind: "unfunded" } | undefined {
  const failure = gateway.failure();
  return failure === "unfunded" ? { kind: "unfunded" } : failure && faultOf(failure, signIn);
}

/** What the provider did outranks what the CLI says of it, and its exit code most of all. */
function replyOf(
  name: string,
  { killed, exitCode, text, error, remarks }: Finished & Ending,
  fault: ReturnType<typeof lastFault>,
): Reply {
  // Time that went on waiting for the provider is not the agent's failure.
  if (killed?.startsWith("timed out") && fault?.kind === "transient") return fault;
  if (killed) return { kind: "killed", reason: killed };

  // A CLI may pass on the words with which the model declined.
  const isAnswered = exitCode === 0 && fault?.kind !== "refused";
  if (isAnswered && text?.trim()) return { kind: "answered", text };
  if (fault) return fault;
  // A model may end its turn without a word.
  if (isAnswered && text !== undefined) return { kind: "answered", text };

  const words = oneLine(error || tail(remarks, MAX_QUOTE_LENGTH), MAX_QUOTE_LENGTH);
  return { kind: "failed", reason: `${name} failed with exit code ${exitCode}: ${words}` };
}

async function writeFiles(folder: string, files: Launch["files"]): Promise<void> {
  // An earlier try may have left links here that lead out of the sandbox.
  await rm(folder, { recursive: true, force: true });
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    const data = typeof content === "string" ? content : await content();
    // A skill may bring scripts.
    await writeFile(join(folder, path), data, { mode: 0o755 });
  }
}
