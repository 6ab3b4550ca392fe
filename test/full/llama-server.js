// llama.cpp's own server, with a small open model. `.ci/run full` installs both.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { CACHE } from "../support/build.js";

const SERVER = join(CACHE, "llama/bin/llama-server");
const WEIGHTS = join(CACHE, "llama/smollm2-135m.gguf");

/** The name that the server gives in its replies, whichever model was asked for. */
export const MODEL = "smollm2-135m";

// Left alone, this model repeats itself until the context is full, at a few tokens a second.
// A request's `max_tokens` overrides `--n-predict`, so only a grammar makes it stop.
const SHORT_REPLIES = "root ::= .{1,24}";

/** A new server, whose counters start at zero. `context` is in tokens. */
export async function startLlama({ context = 8192 } = {}) {
  if (!existsSync(WEIGHTS)) throw new Error(`${WEIGHTS} is missing. \`.ci/run full\` makes it.`);
  const flags = [
    ...["--model", WEIGHTS, "--alias", MODEL, "--host", "127.0.0.1", "--port", 0, "--metrics"],
    ...["--ctx-size", context, "--parallel", 1, "--threads", 1, "--flash-attn", "on"],
    ...["--temp", 0, "--grammar", SHORT_REPLIES],
  ];
  // The other tests need the other cores.
  const env = { MKL_NUM_THREADS: "1", OMP_NUM_THREADS: "1" };
  const child = spawn(SERVER, flags, { env, stdio: ["ignore", "ignore", "pipe"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  let log = "";
  child.stderr.setEncoding("utf8").on("data", (text) => {
    log += text;
  });

  function address() {
    const [, url] = log.match(/listening on (http:\S+)\n/) ?? [];
    if (!url) throw new Error(`llama-server does not listen. It said: ${log}`);
    return url;
  }
  const url = await vi.waitFor(address, { timeout: 120_000 });

  /** The server's own count of tokens. `cached` is right only if it has refused no request. */
  async function tokens() {
    const metrics = await (await fetch(`${url}/metrics`)).text();
    const count = (name) => Number(metrics.match(new RegExp(`^llamacpp:${name} (.+)$`, "m"))[1]);
    const input = count("prompt_tokens_total");
    const output = count("tokens_predicted_total");
    // No metric counts cached tokens. The log gives each exchange's length, less its last token.
    const lengths = [...log.matchAll(/stop processing: n_tokens = (\d+)/g)];
    const all = lengths.reduce((sum, [, length]) => sum + Number(length) + 1, 0);
    return { input, cached: all - input - output, output };
  }
  return { url, tokens };
}
