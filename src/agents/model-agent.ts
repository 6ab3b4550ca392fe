import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { oneLine, tail } from "../contract/text.ts";
import { type Gateway, openGateway } from "../sandbox/gateway.ts";
import type { Finished } from "../sandbox/process.ts";
import type { RelayResult } from "../sandbox/relay.ts";
import type { Adapter, Launch } from "./adapter.ts";
import type { Agent, Call, Place, Reply } from "./agent.ts";
import { type Installation, install, requireNode } from "./install.ts";
import { upstreamOf } from "./providers.ts";
import { type Ending, Transcript } from "./transcript.ts";

const MAX_QUOTE_LENGTH = 500;

// OpenAI answers 429 to an account with no credit, as it does to one that must only wait.
const NO_CREDIT = /insufficient_quota|exceeded your current quota|credit balance/;

const ADD_CREDIT = "Add credit to the key's account.";
const CHECK_SETTINGS = 'Check the "model" and "base-url" settings.';
const REPLACE_KEY =
  'It rejects the API key. Give a valid one as the "api-key" input, or in RALPH_API_KEY.';

interface Account {
  key: string;
  baseUrl: string | undefined;
  model: string | undefined;
}

/** An agent CLI that reaches its model through a gateway of its own. */
export function modelAgent(name: string, adapter: Adapter, account: Account): Agent {
  requireNode(adapter.package);
  let installing: Promise<Installation> | undefined;
  const prepare = (): Promise<Installation> => (installing ??= install(adapter.package));

  function modelFor(configured: string | undefined): string {
    return configured ?? account.model ?? adapter.provider(undefined).defaultModel;
  }

  async function run(call: Call, place: Place, gateway: Gateway): Promise<Finished & Ending> {
    const { root, folder: installed } = await prepare();
    const folder = join(place.inside.exchange, name);
    const launch = adapter.launch({ ...call, installed, folder, gateway });
    await writeFiles(join(place.outside.exchange, name), launch.files);

    const transcript = new Transcript(adapter, place.inside.checkout, call.onActivity);
    const finished = await place.run({
      argv: launch.argv,
      env: { ...place.env, ...call.env, ...launch.env },
      stdin: call.prompt + (launch.postscript ?? ""),
      timeoutMs: call.timeoutMs,
      readable: [root],
      ports: [gateway.port],
      onOutput: (stream, text) => transcript.add(stream, text),
    });
    return { ...finished, ...transcript.end() };
  }

  async function call(call: Call, place: Place): Promise<Reply> {
    const model = modelFor(call.model);
    const upstream = upstreamOf(adapter.provider(model), account.key, account.baseUrl);
    const gateway = await openGateway(upstream, call.budget);
    const finished = await run({ ...call, model }, place, gateway).finally(gateway.close);
    return replyOf(name, finished, gateway.last());
  }

  return { name, version: adapter.package.version, modelFor, prepare, call };
}

/** What the provider did outranks what the CLI says of it, and its exit code most of all. */
function replyOf(
  name: string,
  { killed, exitCode, text, error, remarks }: Finished & Ending,
  last: ReturnType<Gateway["last"]>,
): Reply {
  if (killed) return { kind: "killed", reason: killed };
  if (exitCode === 0 && text?.trim()) return { kind: "answered", text };

  if (last === "unfunded") return { kind: "unfunded" };
  if (last?.failure !== undefined) return providerFailure(last);
  // A model may end its turn without a word.
  if (exitCode === 0 && text !== undefined) return { kind: "answered", text };

  const words = oneLine(error || tail(remarks, MAX_QUOTE_LENGTH), MAX_QUOTE_LENGTH);
  return failed(`${name} failed with exit code ${exitCode}: ${words}`, CHECK_SETTINGS);
}

function providerFailure({ status, failure = "" }: RelayResult): Reply {
  const what = status ? `answered ${status}` : "gave no whole reply";
  const reason = `The model provider ${what}: ${oneLine(failure, MAX_QUOTE_LENGTH)}`;

  if (status === 402 || NO_CREDIT.test(failure)) return failed(reason, ADD_CREDIT);
  if (status === 401 || status === 403) return failed(reason, REPLACE_KEY);

  const mayPass = !status || status >= 500 || [408, 409, 429].includes(status);
  return mayPass ? { kind: "transient", reason } : failed(reason, CHECK_SETTINGS);
}

function failed(reason: string, remedy: string): Reply {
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
