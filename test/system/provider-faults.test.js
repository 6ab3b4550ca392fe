// Whole runs of the real claude CLI on a bad day. More are in test/full/provider-faults.test.js.
import { expect, it } from "vitest";
import { write } from "../support/agent.js";
import { MODEL_KEY } from "../support/model.js";
import { isCounting, isOf, withFaults } from "../support/provider.js";
import { ANTHROPIC } from "../support/provider-faults.js";
import { CODE } from "../support/slug.js";
import { run } from "./agent-clis.js";

it("keeps the edits of a refused conversation, and gives the next attempt a stronger model", async () => {
  const draft = write({ "NOTES.md": "A start\n" });
  const script = { "worker:normalize": [draft, write(CODE.normalize)] };
  const isSecondTurn = ({ body }) =>
    JSON.parse(body).model === "claude-haiku-4-5" && body.includes('"tool_result"');
  const through = withFaults((request) => isSecondTurn(request) && ANTHROPIC.badRequest);
  const config = "judge: false\nmodels: { worker: [claude-haiku-4-5, claude-opus-5] }";

  const { result, stderr, project } = await run("claude", { script, through, config });

  expect(result, stderr).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 2 }] });
  expect(project.file("NOTES.md")).toBe("A start");
  expect(result.report).toMatch(/worker 1 was cut short\. The model provider answered 400/);
  expect(result.report).toMatch(/`claude-haiku-4-5` \| worker: 1 failed \| \$0\.0015/);
  expect(result.report).toMatch(/`claude-opus-5` \| worker: 1 passed \| \$0\.0[12]/);
});

it("ends in an error that quotes the provider when it refuses two in a row", async () => {
  const through = withFaults((request) => isOf("planner", request) && ANTHROPIC.badRequest);

  const { result } = await run("claude", { through });

  expect(result).toMatchObject({ outcome: "error", calls: 2, usd: 0 });
  expect(result.report).toMatch(/answered 400: messages\.3.*two conversations of the planner/s);
  expect(result.report).not.toContain('"model"');
});

it("finds a key that needs a workspace before setup, and a header mends it", async () => {
  const through = withFaults(
    ({ headers }) => headers["anthropic-workspace-id"] !== "wrkspc_1" && ANTHROPIC.noWorkspace,
  );

  const without = await run("claude", { through });

  expect(without.result).toMatchObject({ outcome: "error", calls: 0 });
  expect(without.result.report).toContain("anthropic-workspace-id: ID");
  expect(without.stderr).not.toMatch(/set ?up/);

  const { project, route } = without;
  const doctor = async (env) => {
    const all = { ...project.env, RALPH_API_KEY: MODEL_KEY, ...env };
    const flags = ["--online", "--model", "home-made", ...route.flags];
    return project.ralph(["doctor", ...flags], { env: all }).done;
  };
  expect(await doctor()).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/FAIL +model: .*400/),
  });
  route.door.requests.length = 0;

  const { stdout } = await doctor({ RALPH_HEADERS: "anthropic-workspace-id: wrkspc_1" });

  expect(stdout).toMatch(/note +prices: none is known for home-made/);
  expect(stdout).toMatch(/ok +model: home-made answers/);
  expect(route.door.requests.map(({ body }) => JSON.parse(body).max_tokens)).toEqual([1]);
  expect(route.door.requests.filter(isCounting)).toEqual([]);
});
