// A scripted model on loopback, for the real claude, codex and pi CLIs.
import { LLMock } from "@copilotkit/aimock";
import { DEFAULTS, quote } from "./agent.js";

export const MODEL_KEY = "dummy-model-key-0123456789";

/** The arguments of each CLI's shell tool, by the tool's name. */
const SHELLS = {
  Bash: (command) => ({ command }),
  bash: (command) => ({ command }),
  exec_command: (cmd) => ({ cmd, login: false, yield_time_ms: 30_000 }),
};

const ROLE = /You are the (\w+) in Ralph/;
const ERROR_TYPES = { 401: "authentication_error", 429: "rate_limit_error" };

/**
 * Takes the script of `installAgent`. The model runs a step through the CLI's own shell tool, and
 * gives what it printed as its last message. A role that has no shell can only `say` and `answer`.
 * A step has no stdin, but may be a function from the prompt to a step. `{ tool, input }` is a
 * step that calls another of the CLI's tools.
 *
 * It accepts only `MODEL_KEY`, and reports `usage` for each reply. `fault` sees each request
 * first, and may return an HTTP status to refuse it with.
 */
export async function startModel(script, options = {}) {
  const { usage = { input_tokens: 1000, output_tokens: 100 }, fault = () => {} } = options;
  const requests = [];
  let nextStep = stepper(script);

  function respond(body) {
    const request = describe(body);
    const status = fault(request);
    requests.push({ ...request, status: status ?? 200 });
    if (status) return refusal(status, `The scripted model answers ${status}.`);
    if (request.text === "Hi") return { content: "Hello", usage };
    if (request.output !== undefined) return { content: request.output || "Done.", usage };

    const step = nextStep(request);
    if (step === undefined) {
      return refusal(400, `The script has no step for ${request.role} ${request.task}.`);
    }
    return { ...perform(step, request.tools), usage };
  }

  const auth = { apiKeys: [MODEL_KEY] };
  const mock = new LLMock({ host: "127.0.0.1", port: 0, chunkSize: 2000, auth });
  mock.addFixture({ match: { predicate: () => true }, response: respond });
  await mock.start();

  return {
    url: mock.url,
    key: MODEL_KEY,
    /** Each request with the right key: `{ role, task, prompt, model, tools, text, output, status }`. */
    requests,
    script(next) {
      nextStep = stepper(next);
    },
    stop: () => mock.stop(),
  };
}

/** Gives each role and task its steps in turn. The last one repeats. */
function stepper(script) {
  const steps = { ...DEFAULTS, ...script };
  const calls = new Map();
  return ({ role, task, prompt }) => {
    const key = `${role}:${task}`;
    const earlier = calls.get(key) ?? 0;
    calls.set(key, earlier + 1);
    const list = [steps[key] ?? steps[role]].flat();
    const step = list[Math.min(earlier, list.length - 1)];
    return typeof step === "function" ? step(prompt) : step;
  };
}

function describe({ model, messages, tools = [] }) {
  const text = messages.map(({ content }) => content ?? "").join("\n");
  const asked = messages.findLast(({ role, content }) => role === "user" && ROLE.test(content));
  const prompt = asked?.content.slice(asked.content.search(ROLE)) ?? "";
  // A conversation that goes on holds the results of earlier turns too.
  const turn = messages.slice(messages.indexOf(asked) + 1);
  // An image comes as a list of parts.
  const result = turn.findLast(({ role }) => role === "tool")?.content?.toString();
  return {
    role: prompt.match(ROLE)?.[1],
    task: prompt.match(/^Task: (\S+)/m)?.[1] ?? "",
    prompt,
    model,
    tools: tools.map((tool) => tool.function.name),
    text,
    // Each CLI puts words of its own around what a command printed.
    output: result && (result.match(/<step>\n(.*)<\/step>/s)?.[1] ?? result),
  };
}

function perform(step, tools) {
  if (step.tool) return { toolCalls: [{ name: step.tool, arguments: JSON.stringify(step.input) }] };
  const name = tools.find((tool) => tool in SHELLS);
  if (!name) return { content: spoken(step) };
  const command = `echo '<step>'; sh -ec ${quote(step)} </dev/null; echo '</step>'`;
  return perform({ tool: name, input: SHELLS[name](command) });
}

/** What the `say` lines of a step would print. */
function spoken(step) {
  const lines = [...step.matchAll(/printf '%s\\n' '((?:[^']|'\\'')*)'/g)];
  return lines.map(([, text]) => text.replaceAll(`'\\''`, "'")).join("\n") || "Done.";
}

function refusal(status, message) {
  return { status, retryAfter: 0, error: { message, type: ERROR_TYPES[status] ?? "api_error" } };
}
