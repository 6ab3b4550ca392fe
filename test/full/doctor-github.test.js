// What `ralph doctor --online` makes of each setting.
import { afterEach, expect, it, vi } from "vitest";
import { Findings } from "../../src/cli/doctor/findings.ts";
import { tryGitHub } from "../../src/cli/doctor/github.ts";
import { WORKFLOW_PATH, workflowText } from "../../src/contract/workflow.ts";
import { startConnected } from "../support/github/connected.js";
import { scratch, writeFiles } from "../support/machine.js";

afterEach(() => vi.unstubAllEnvs());

const USUAL = workflowText({ uses: "tools/ralph@v1" });
const WITH_APP = workflowText({ uses: "tools/ralph@v1", appUrl: "https://ralph.example.com" });
const PERSON = { repository: { owner: { login: "acme", type: "User" } } };

// One for all tests, since each listens for Ctrl-C.
const printed = [];
const findings = new Findings((line) => printed.push(line));

/** Gives the lines that are not "ok". */
async function examine({ workflow = USUAL, token = "personalToken", address, fault, ...settings }) {
  const { fake } = await startConnected();
  Object.assign(fake.settings, { secrets: ["ANTHROPIC_API_KEY"] }, settings);
  if (fault) fake.intercept(fault);
  vi.stubEnv("GH_TOKEN", undefined);
  vi.stubEnv("GITHUB_TOKEN", fake[token] ?? token);
  vi.stubEnv("GITHUB_API_URL", fake.apiUrl);
  const root = scratch();
  writeFiles(root, { [WORKFLOW_PATH]: workflow });
  const origin = { url: root, address: address ?? `${fake.url}/acme/widgets.git` };

  await tryGitHub({ origin, root }, findings);

  expect(fake.unknown).toEqual([]);
  const lines = printed.splice(0).filter((line) => !line.startsWith("ok"));
  return { lines, requests: fake.requests };
}

function allowing(patterns_allowed, more) {
  const actionsPolicy = { enabled: true, allowed_actions: "selected" };
  return { ...PERSON, actionsPolicy, allowedActions: { patterns_allowed, ...more } };
}

const LOCAL_ONLY = { actionsPolicy: { enabled: true, allowed_actions: "local_only" } };
const PINNED = { actionsPolicy: { enabled: true, sha_pinning_required: true } };
const CLOSED_BRANCH = { rules: { "ralph/issue-1": ["creation"] } };
const NO_PERMISSIONS = USUAL.replace(/^permissions:\n( .*\n)+/m, "");

it.each([
  ["the usual settings", {}],
  ["an allowed action", allowing(["other/*", "Tools/ralph@*"])],
  ["the owner's own action", { ...LOCAL_ONLY, workflow: USUAL.replace("tools/", "acme/") }],
  ["a pinned action", { ...PINNED, workflow: USUAL.replace("@v1", `@${"a".repeat(40)}`) }],
  ["an App to open pull requests", { actionsMayOpenPulls: false, workflow: WITH_APP }],
  ["a token that writes by default", { defaultPermissions: "write", workflow: NO_PERMISSIONS }],
  ["a secret with a fallback", { secrets: [], workflow: USUAL.replace("KEY }}", "KEY || 1 }}") }],
  ["a secret on a later page", { secrets: [...Array(100).fill("A"), "ANTHROPIC_API_KEY"] }],
  ["a rule on the base alone", { rules: { main: ["pull_request"] } }],
])("has nothing to say about %s", async (_, options) => {
  expect((await examine(options)).lines).toEqual([]);
});

it.each([
  [/^FAIL.*Unarchive/, { repository: { archived: true } }],
  [/^FAIL.*turn on Issues under/, { repository: { has_issues: false } }],
  [/^FAIL.*turn on Pull requests/, { repository: { has_pull_requests: false } }],
  [/^FAIL.*actions: turned off/, { actionsPolicy: { enabled: false } }],
  [/^FAIL.*tools\/ralph@v1 a full commit id/, PINNED],
  [/^FAIL.*tools\/ralph@v1 may not run/, { ...PERSON, ...LOCAL_ONLY }],
  [/^FAIL.*may not run/, allowing(["tools/ralph@v2"], { github_owned_allowed: true })],
  [/^FAIL.*may not run/, allowing(["tools/*", "!tools/ralph@*"])],
  [/^note.*verified creator/, allowing([], { verified_allowed: true })],
  [/^note.*leaves out tools\/ralph@v1.*enterprise/, LOCAL_ONLY],
  [/^FAIL.*workflow: disabled/, { workflowState: "disabled_manually" }],
  [/^note.*Push .* to the default branch/, { workflowState: undefined }],
  [/^FAIL.*may not open pull requests/, { actionsMayOpenPulls: false }],
  [/^FAIL.*may only read/, { workflow: NO_PERMISSIONS }],
  [/^FAIL.*gh secret set ANTHROPIC_API_KEY/, { secrets: ["OTHER"] }],
  [
    /^note.*unless the job's environment/,
    { secrets: [], workflow: USUAL.replace("    steps:", "    environment: bots\n    steps:") },
  ],
  [/^note.*is no workflow/, { workflow: "jobs: [" }],
  [/^FAIL.*gh label create ralph/, { labels: ["bug"] }],
  [/^FAIL.*restricts its creation.*exclude ralph\/\*/, CLOSED_BRANCH],
  [/^note.*may bypass it/, { ...CLOSED_BRANCH, workflow: WITH_APP }],
  [/^note.*must be signed/, { rules: { main: ["required_signatures"] } }],
  [/^note.*not read.*expired or is wrong/, { token: "ghp_wrong" }],
  [/^note.*cannot see it/, { fault: () => ({ status: 404, body: { message: "Not Found" } }) }],
])("says %s", async (line, options) => {
  expect((await examine(options)).lines).toEqual([expect.stringMatching(line)]);
});

it("only notes what a job's token cannot see", async () => {
  const { lines } = await examine({ token: "token", actionsMayOpenPulls: false, secrets: [] });

  const subjects = lines.map((line) => /^note +github (.*): this token cannot see/.exec(line)?.[1]);
  expect(subjects).toEqual(["actions", "job token", "secrets"]);
});

it.each([
  ["GITHUB_TOKEN or GH_TOKEN", { token: "" }],
  ["not on GitHub", { address: "" }],
  ["not on GitHub", { address: "/srv/acme/widgets" }],
  ["GITHUB_API_URL", { address: "git@git.example.com:acme/widgets.git" }],
])("asks nothing, and names %j, with %j", async (words, options) => {
  const { lines, requests } = await examine(options);

  expect([lines, requests]).toEqual([[expect.stringMatching(`^note.*${words}`)], []]);
});
