// `ralph doctor --online`, on the fake GitHub.
import { expect, it, onTestFinished } from "vitest";
import { WORKFLOW_PATH, workflowText } from "../../src/contract/workflow.ts";
import { AGENT_COMMAND } from "../support/agent.js";
import { loadDescription } from "../support/github/description.js";
import { startGitHub } from "../support/github/index.js";
import { startProject } from "../support/project.js";
import { FAR_HOST, PROXY_HOST, startProxy } from "../support/runner-proxy.js";
import { FILES } from "../support/slug.js";

it("reads the repository's settings only when asked, and fails on one that stops a run", async () => {
  const workflow = workflowText({ uses: "acme/ralph@v1" });
  const project = startProject({ files: { ...FILES, [WORKFLOW_PATH]: workflow } });
  const settings = { actionsMayOpenPulls: false, organizationSecrets: ["ANTHROPIC_API_KEY"] };
  const github = await startGitHub({ from: project.folder, settings, host: FAR_HOST });
  onTestFinished(() => github.close());
  project.git("remote", "add", "origin", `git@${FAR_HOST}:acme/widgets.git`);
  const env = {
    ...project.env,
    GH_TOKEN: github.personalToken,
    GITHUB_API_URL: github.apiUrl,
    HTTP_PROXY: (await startProxy()).url,
  };
  const args = ["doctor", "--agent", "command", "--agent-command", AGENT_COMMAND];

  expect((await project.ralph(args, { env }).done).code).toBe(0);
  expect(github.requests).toEqual([]);

  const { code, stdout } = await project.ralph([...args, "--online"], { env }).done;

  expect(stdout.match(/^\w+ +github.*/gm)).toEqual([
    "ok    github: acme/widgets takes issues and pull requests",
    "ok    github actions: all may run",
    "ok    github workflow: enabled",
    expect.stringMatching(/^FAIL {2}github job token: .*create and approve pull requests/),
    "ok    github secrets: found ANTHROPIC_API_KEY",
    "ok    github label: ralph exists",
    "ok    github rules: no ruleset stops a push to ralph/issue-1",
  ]);
  expect(code).toBe(1);
  const routes = new Set(github.requests.map(({ method, from }) => `${method} ${from}`));
  expect([...routes]).toEqual([`GET ${PROXY_HOST}`]);
  expect(github.requests.flatMap(loadDescription().problemsWith)).toEqual([]);
});
