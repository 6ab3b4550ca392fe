import { readdirSync, statSync } from "node:fs";
import { major, satisfies } from "semver";
import { expect, it, onTestFinished } from "vitest";
import { write } from "../support/agent.js";
import { allowDownloads } from "../support/machine.js";
import { MODEL_KEY, startModel } from "../support/model.js";
import { CODE, honestTeam } from "../support/slug.js";
import { startWorld } from "../support/world.js";
import { hostedRunner } from "./hosted-runner.js";

allowDownloads();

const LOOK_AROUND = `id -un; node --version; git --version; git diff --name-only
  cat /home/runner/work/_temp/_github_workflow/event.json 2>/dev/null || echo hidden`;

it("opens an accepted pull request on a hosted runner, as a user who is not root", async () => {
  const runner = hostedRunner();
  const world = await startWorld();
  const { github } = world;
  const worker = write(CODE.normalize) + LOOK_AROUND;
  const model = await startModel({ ...honestTeam("normalize"), "worker:normalize": worker });
  onTestFinished(model.stop);
  const versions = await runner.run(["sh", "-c", `${runner.node} --version; git --version`]);
  const [node, git] = versions.log.split("\n");
  console.log(`The runner has Node ${node} and ${git}.`);

  const inputs = { "api-key": MODEL_KEY, "base-url": model.url };
  const job = await runner.runJob(github.startJob(github.label(1)), inputs);

  expect(major(node)).toBe(24);
  expect(satisfies(git.split(" ").at(-1), ">=2.50")).toBe(true);
  expect(job, job.log).toMatchObject({ code: 0, outcome: "accepted", "pull-request": "2" });
  expect(job.log).not.toMatch(/warning/i);
  expect(github.pulls).toMatchObject([{ draft: false, head: { ref: "ralph/issue-1" } }]);
  expect(github.checkRuns).toMatchObject([{ conclusion: "success" }]);
  expect(world.file("slug.js")).toBe(CODE.normalize["slug.js"].trimEnd());

  const seen = model.requests.findLast(({ role }) => role === "worker").output;
  expect(seen).toBe(`runner\n${node}\n${git}\nslug.js\nhidden\n`);
  expect(statSync(runner.outside("/opt/hostedtoolcache/ralph/agents")).uid).not.toBe(0);
  const left = readdirSync(runner.outside("/home/runner/work/_temp"));
  // The evidence stays, for a later step to sign.
  const evidence = expect.stringMatching(/^evidence-/);
  expect(left).toEqual(["_github_workflow", "_runner_file_commands", evidence]);
});
