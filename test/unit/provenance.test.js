// What evidence records of where it came from.
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { chooseAgent } from "../../src/agents/choose.ts";
import { UsageTally } from "../../src/agents/usage.ts";
import { readConfig } from "../../src/contract/config.ts";
import { Secrets } from "../../src/contract/secrets.ts";
import { openClone } from "../../src/git/clone.ts";
import { openerOf } from "../../src/verify/project.ts";
import { provenanceOf } from "../../src/verify/provenance.ts";
import { toolsFor } from "../../src/verify/toolchain.ts";
import { commit, createRepository, scratch } from "../support/machine.js";

it.each([
  [[], ["sh test/a.sh", "sh test/go/run.sh", "grep -q node_modules x"], []],
  [["package.json"], ["npm test"], ["node", "npm"]],
  [["package.json", "pnpm-lock.yaml"], ["make"], ["node", "pnpm"]],
  [[], ["(cd web&&npx jest)"], ["node", "npm"]],
  [[], ["PYTHONPATH=src pytest -q"], ["python3"]],
  [["go.mod"], ["make test"], ["go"]],
  [[], ["cargo test"], ["cargo", "rustc"]],
  [[], ["./gradlew check"], ["java"]],
])("finds the tools of %j with the checks %j", (files, commands, tools) => {
  expect(toolsFor(files, commands)).toEqual(tools);
});

describe("a slice's provenance", () => {
  const says = (text, stream = 1) => `#!/bin/sh\nprintf '${text}\\n' >&${stream}\n`;

  /** Runs `use` with a project whose setup installs the programs in `bin/`. */
  async function withProject(files, use, setup = "mkdir ~/.local && cp -r bin ~/.local") {
    const folder = createRepository(join(scratch(), "repo"), files);
    const clone = await openClone({ url: folder });
    onTestFinished(clone[Symbol.asyncDispose]);
    const base = await clone.remote.fetchOne("HEAD");
    const config = { ...readConfig(""), setup };
    const { signal } = new AbortController();
    const options = { clone, config, base, sandbox: "none", secrets: new Secrets(), signal };
    await use(await (await openerOf(options)).open(), { folder, clone, base });
  }

  it("reads each tool's way of giving its version", async () => {
    const files = {
      "bin/node": says("v22.1.0"),
      "bin/python3": says("Python 3.13.0rc1"),
      "bin/go": says("go version go1.22.5 linux/amd64"),
      "bin/rustc": says("rustc 1.81.0-nightly (abc 2024-06-01)"),
      "bin/java": says('Picked up JAVA_TOOL_OPTIONS: -Xmx1g\\nopenjdk version "1.8.0_412"', 2),
      "bin/cargo": `${says("error 127")}exit 1\n`,
    };
    await withProject(files, async ({ toolchain }) => {
      const names = ["node", "python3", "go", "rustc", "java", "cargo", "echo 1"];

      expect(await toolchain.versionsOf(names)).toEqual({
        node: "22.1.0",
        python3: "3.13.0rc1",
        go: "1.22.5",
        rustc: "1.81.0-nightly",
        java: "1.8.0_412",
      });
    });
  });

  it("asks a tool once", async () => {
    await withProject({ "bin/go": "#!/bin/sh\necho 1.$$\n" }, async ({ toolchain }) => {
      const first = await toolchain.usedBy(["go test"]);

      expect(first.go).toMatch(/^1\.\d+$/);
      expect(await toolchain.usedBy(["go vet"])).toEqual(first);
    });
  });

  it("asks the machine's tools if setup fails", async () => {
    const hasNode = async ({ toolchain }) =>
      expect(await toolchain.usedBy(["node x"])).toHaveProperty("node");

    await withProject({ "a.txt": "" }, hasNode, "exit 1");
  });

  it("has the base's toolchain, and the calls for its tasks and for the plan", async () => {
    await withProject({ "bin/go": says("go1.22") }, async (project, { folder, clone }) => {
      commit(folder, { "bin/go": says("go9.9") });
      const head = await clone.remote.fetchOne("HEAD");
      const tree = await clone.repo.treeOf(head);
      // As in a job that resumes: the first setup runs on the branch.
      await project.workspaces.use({ tree, parent: head }, (lay) => lay("check"));
      const tokens = { input: 1, cached: 2, output: 3 };
      const calls = [
        { role: "planner", task: "", number: 1, model: "large", tokens },
        { role: "worker", task: "a", number: 1, model: "small", tokens },
      ];
      const attempts = [
        ...calls.map((call) => ({ ...call, result: "passed", summary: "Done" })),
        { role: "worker", task: "b", number: 1, result: "passed" },
        { role: "judge", task: "a", number: 1, result: "unspent" },
      ];

      const provenance = await provenanceOf(project, {
        state: { issue: {}, guidance: [], attempts },
        agent: { name: "claude", version: "2.0.0" },
        tasks: ["a"],
        verdict: { tree, results: [{ record: { run: "go test" } }, { record: {} }] },
      });

      expect(provenance.environment.toolchain).toEqual({ go: "1.22" });
      expect(provenance.calls).toEqual(calls);
    });
  });
});

it("adds up a call's requests, and names the model that did most", () => {
  const tally = new UsageTally();
  tally.add({ model: "main", tokens: { input: 100, cached: 0, output: 10 } });
  tally.add({ model: "main", tokens: { input: 5, cached: 100, output: 10 } });
  tally.add({ model: "side", tokens: { input: 150, cached: 0, output: 1 } });

  expect(tally.tokens).toEqual({ input: 255, cached: 100, output: 21 });
  expect(tally.mainModel).toBe("main");
});

it.each([
  [{ agent: "command", "agent-command": "true" }, undefined, undefined],
  [{ agent: "command", "agent-command": "true", model: "usual" }, undefined, "usual"],
  [{ agent: "claude", "api-key": "key", model: "usual" }, "own", "own"],
  [{ agent: "codex", "api-key": "key" }, undefined, "gpt-5.5"],
])("with %j and the role's model %s, asks for %s", (settings, configured, model) => {
  expect(chooseAgent(settings).modelFor(configured)).toBe(model);
});
