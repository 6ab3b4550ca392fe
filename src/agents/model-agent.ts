import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { oneLine, tail } from "../contract/text.ts";
import { type Gateway, openGateway } from "../sandbox/gateway.ts";
import type { Finished } from "../sandbox/process.ts";
import type { Delivery } from "../sandbox/relay.ts";
import type { Adapter, Launch } from "./adapter.ts";
import type { Agent, Call, Place, Reply } from "./agent.ts";
import { type Installation, install, requireNode } from "./install.ts";
import { upstreamOf } from "./providers.ts";

export interface Account {
  key: string;
  baseUrl: string | undefined;
  model: string | undefined;
}

/** An agent CLI that reaches its model through a gateway of its own. */
export function modelAgent(name: string, adapter: Adapter, account: Account): Agent {
  requireNode(adapter.package);
  let installing: Promise<Installation> | undefined;
  const prepare = (): Promise<Installation> => (installing ??= install(adapter.package));

  async function run(call: Call, place: Place, gateway: Gateway): Promise<Finished> {
    const { root, folder: installed } = await prepare();
    const folder = join(place.inside.exchange, name);
    const launch = adapter.launch({ ...call, installed, folder, gateway });
    await writeFiles(join(place.outside.exchange, name), launch.files);
    return place.run({
      argv: launch.argv,
      env: { ...place.env, ...call.env, ...launch.env },
      stdin: call.prompt + (launch.postscript ?? ""),
      timeoutMs: call.timeoutMs,
      readable: [root],
      ports: [gateway.port],
    });
  }

  async function call(call: Call, place: Place): Promise<Reply> {
    const model = call.model ?? account.model;
    const upstream = upstreamOf(adapter.provider(model), account.key, account.baseUrl);
    const gateway = await openGateway(upstream, call.purse);
    const finished = await run({ ...call, model }, place, gateway).finally(gateway.close);

    if (finished.killed) return { kind: "killed", reason: finished.killed };
    const said = adapter.read(finished);
    if ("text" in said && finished.exitCode === 0) return { kind: "answered", text: said.text };

    const last = gateway.last();
    if (last === "unfunded") return { kind: "unfunded" };
    if (last?.failure !== undefined) return providerFailure(last);
    const words = oneLine(tail("error" in said ? said.error : finished.output, 500), 500);
    const reason = `${name} failed with exit code ${finished.exitCode}: ${words}`;
    return { kind: "failed", reason: `${reason}\nCheck the "model" and "base-url" settings.` };
  }

  return { name, prepare, call };
}

function providerFailure({ status, failure = "" }: Delivery): Reply {
  const what = status ? `answered ${status}` : "gave no whole reply";
  const reason = `The model provider ${what}: ${oneLine(failure, 500)}`;
  // OpenAI answers 429 to an account with no credit, too.
  const isUnpaid =
    status === 402 || /insufficient_quota|exceeded your current quota|credit balance/.test(failure);
  if (isUnpaid) return { kind: "failed", reason: `${reason}\nAdd credit to the key's account.` };
  if (!status || status >= 500 || [408, 409, 429].includes(status)) {
    return { kind: "transient", reason };
  }
  const remedy = [401, 403].includes(status)
    ? 'It rejects the API key. Give a valid one as the "api-key" input, or in RALPH_API_KEY.'
    : 'Check the "model" and "base-url" settings.';
  return { kind: "failed", reason: `${reason}\n${remedy}` };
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
