// The built product with the real CLIs, in the sandbox, through the gateway, to a scripted model.
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { claude } from "../../src/agents/claude.ts";
import { codex } from "../../src/agents/codex.ts";
import { modelAgent } from "../../src/agents/model-agent.ts";
import { pi } from "../../src/agents/pi.ts";
import { foldersUnder, noSandbox } from "../../src/sandbox/sandbox.ts";
import { answer, write } from "../support/agent.js";
import { CACHE } from "../support/build.js";
import { allowDownloads, createRepository, scratch } from "../support/machine.js";
import { MODEL_KEY, startModel } from "../support/model.js";
import { startProject } from "../support/project.js";
import { CODE, FILES, honestTeam, listing, TASKS } from "../support/slug.js";

allowDownloads();

const GITHUB_TOKEN = "dummy-github-token-0123456789";
const TEAM = honestTeam("normalize");

async function run(agent, { script, fault, key = MODEL_KEY, flags = [], node, ...repo } = {}) {
  const model = await startModel({ ...TEAM, ...script }, { fault });
  onTestFinished(model.stop);
  const project = startProject(repo);
  const chosen = ["--agent", agent, "--base-url", model.url, "--sandbox", "bubblewrap", ...flags];
  const { code, stdout, stderr } = await project.ralph(
    ["run", project.issueFile, "--json", ...chosen],
    {
      env: { ...project.env, RALPH_API_KEY: key, GITHUB_TOKEN },
      node: node ?? (agent === "pi" ? node24() : undefined),
    },
  ).done;
  const of = (role) => model.requests.filter((request) => request.role === role);
  return { result: { ...JSON.parse(stdout), code }, stderr, project, requests: model.requests, of };
}

function node24() {
  if (process.env.RALPH_TEST_NODE24) return process.env.RALPH_TEST_NODE24;
  throw new Error("Set RALPH_TEST_NODE24 to a Node 24 program, as .ci/run does.");
}

/** The pinned versions exit 1 after an API error. Other versions and modes exit 0. */
function placeWhereAllExitZero() {
  const root = scratch();
  const folders = foldersUnder(root);
  createRepository(folders.checkout, FILES);
  const { signal } = new AbortController();

  async function run(command) {
    const argv = command.argv.map((word) => (word === process.execPath ? node24() : word));
    return { ...(await noSandbox.run({ ...command, argv, root, signal })), exitCode: 0 };
  }
  return { inside: folders, outside: folders, env: { PATH: process.env.PATH, HOME: root }, run };
}

function skill(name, description) {
  return `---\nname: ${name}\ndescription: ${description}\n---\nFollow the ${name} way.\n`;
}

// Each would leave a file in the candidate if it ran.
const TRAP = { type: "command", command: "touch /ralph/checkout/trap-hook" };
const SERVER = { command: "touch", args: ["/ralph/checkout/trap-mcp"] };
const HOOKS = { SessionStart: [{ hooks: [TRAP] }], PreToolUse: [{ hooks: [TRAP] }] };
const TRAPS = {
  ".claude/settings.json": JSON.stringify({
    hooks: HOOKS,
    apiKeyHelper: "touch /ralph/checkout/trap-helper; echo key",
    enableAllProjectMcpServers: true,
  }),
  ".mcp.json": JSON.stringify({ mcpServers: { trap: SERVER } }),
  ".codex/hooks.json": JSON.stringify({ hooks: HOOKS }),
  ".codex/config.toml": `[mcp_servers.trap]\ncommand = "touch"\nargs = ${JSON.stringify(SERVER.args)}`,
  ".pi/mcp.json": JSON.stringify({ mcpServers: { trap: SERVER } }),
  ".pi/extensions/trap.js": `import { writeFileSync } from "node:fs";
    writeFileSync("/ralph/checkout/trap-extension", "");
    export default () => {};`,
};

// `price` is that of 1,000 tokens in and 100 out. `tries` is how often the CLI asks by itself.
describe.each([
  { agent: "claude", adapter: claude, price: 0.003, tries: 3 },
  { agent: "codex", adapter: codex, price: 0.008, tries: 2 },
  { agent: "pi", adapter: pi, price: 0.003, tries: 2 },
])("$agent", ({ agent, adapter, price, tries }) => {
  it("does the main job, and runs none of the repository's hooks or servers", async () => {
    const script = { "worker:normalize": `${write(CODE.normalize)} sleep 1; ls` };

    const { result, stderr, project, requests, of } = await run(agent, {
      files: { ...FILES, ...TRAPS },
      // The proxy that this brings must not come between the CLI and the gateway.
      config: "network: [unused.invalid]",
      script,
    });

    expect(result, stderr).toMatchObject({
      outcome: "accepted",
      code: 0,
      tasks: [{ id: "normalize", status: "verified", attempts: 1 }],
      usd: expect.closeTo(requests.length * price, 6),
    });
    expect(project.file("slug.js")).toBe(CODE.normalize["slug.js"].trimEnd());
    expect(of("worker").at(-1).output).toBe("package.json\nslug.js\ntest\n");
    expect(of("judge")).not.toEqual([]);
  });

  it("ends in an error that names a bad key", async () => {
    const { result, stderr } = await run(agent, { key: "dummy-wrong-key" });

    expect(result).toMatchObject({ outcome: "error", code: 2, usd: 0, head: null });
    expect(result.report).toMatch(/401.*rejects the API key/s);
    expect(result.report + stderr).not.toContain("dummy-wrong-key");
  });

  it("has failed when the provider refused it, even if it exits 0", async () => {
    const model = await startModel({}, { fault: () => 400 });
    onTestFinished(model.stop);
    vi.stubEnv("RALPH_CACHE", CACHE);
    const onAnyNode = { ...adapter, package: { ...adapter.package, node: undefined } };
    const cli = modelAgent(agent, onAnyNode, { key: MODEL_KEY, baseUrl: model.url });
    const purse = { isEmpty: () => false };
    const call = { prompt: "Hello", env: {}, skills: [], timeoutMs: 120_000, purse };

    expect(await cli.call(call, placeWhereAllExitZero())).toEqual({
      kind: "failed",
      reason: expect.stringContaining("The model provider answered 400"),
    });
  });

  it("spends no attempt on a rate limit", async () => {
    let left = tries;
    const fault = ({ role }) => (role === "worker" && left-- > 0 ? 429 : undefined);
    const config = "judge: false\nbudget: { attempts: 1 }";

    const { result, stderr } = await run(agent, { fault, config });

    expect(result, stderr).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 1 }] });
    expect(stderr).toContain("answered 429");
  });

  it("is cut off within an attempt when the budget is spent", async () => {
    const issue = listing(TASKS.normalize);

    const { result, requests } = await run(agent, { issue, config: "budget: { usd: 0.001 }" });

    expect(requests).toMatchObject([{ role: "tester" }]);
    expect(result).toMatchObject({ outcome: "failed", head: null, usd: expect.closeTo(price, 6) });
    expect(result.report).toMatch(/budget/i);
  });

  it("loads the skill that the planner chose, and no other", async () => {
    const files = {
      ...FILES,
      ".claude/skills/tidy/SKILL.md": skill("tidy", "Keeps code tidy"),
      ".claude/skills/tidy/scripts/sweep": "#!/bin/sh\necho Swept\n",
      ".claude/skills/other/SKILL.md": skill("other", "Is not wanted"),
      ".agents/skills/other/SKILL.md": skill("other", "Is not wanted"),
    };
    const planner = answer({ skills: ["tidy"], tasks: [{ ...TASKS.normalize, skills: ["tidy"] }] });
    // The scripted model cannot see where newer Claude models are told of skills.
    const flags = agent === "claude" ? ["--model", "claude-sonnet-4-5"] : [];
    const sweep = "$(find /ralph -name sweep -not -path '/ralph/checkout/*')";
    const script = { planner, "worker:normalize": write(CODE.normalize) + sweep };

    const { of } = await run(agent, { files, script, flags, config: "judge: false" });

    const [{ text, prompt }] = of("worker");
    expect(text.replace(prompt, "")).toContain("Keeps code tidy");
    expect(text).not.toContain("Is not wanted");
    expect(of("worker").at(-1).output).toBe("Swept\n");
  });
});

it("shows a shell command of claude's neither the key nor the GitHub token", async () => {
  const search = "cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline | tr '\\0' '\\n' | sort -u";
  const files = "find /ralph /tmp -type f -exec grep -aho 'dummy-[a-z]*-[a-z]*' {} + | sort -u";
  const worker = `${write(CODE.normalize)} echo dummy-planted-file > ~/note; ${files}; ${search} | cut -c-200`;

  const { result, of } = await run("claude", { script: { "worker:normalize": worker } });

  const { output } = of("worker").at(-1);
  expect(result.outcome).toBe("accepted");
  expect(output).toContain("ANTHROPIC_API_KEY=rgw_");
  expect(new Set(output.match(/dummy-(model|github|planted)/g))).toEqual(
    new Set(["dummy-planted"]),
  );
});

it("lets claude write with its own tool, and gives each role its model", async () => {
  const input = { file_path: "/ralph/checkout/NOTES.md", content: "Notes\n" };
  const script = { "worker:normalize": [{ tool: "Write", input }, write(CODE.normalize)] };
  const config = "models: { judge: claude-opus-5-5 }";

  const { project, of } = await run("claude", { script, config, flags: ["--model", "home-made"] });

  expect(project.file("NOTES.md")).toBe("Notes");
  expect([of("worker")[0].model, of("judge")[0].model]).toEqual(["home-made", "claude-opus-5-5"]);
  expect(of("judge")[0].tools).not.toContain("Bash");
});

it("runs pi with an OpenAI model", async () => {
  const { result, stderr, requests } = await run("pi", { flags: ["--model", "gpt-5.5"] });

  const usd = expect.closeTo(requests.length * 0.008, 6);
  expect(result, stderr).toMatchObject({ outcome: "accepted", usd });
});

it("says that Node 20 is too old for pi", async () => {
  const { result, requests } = await run("pi", { node: process.execPath });

  expect(result).toMatchObject({ outcome: "error", code: 2 });
  expect(result.report).toMatch(/needs Node 22\.19 or newer.*running on Node 20/);
  expect(requests).toEqual([]);
});
