// A repository whose own workflow is all that says how to test it.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { readConfig } from "../../src/contract/config.ts";
import { write } from "../support/agent.js";
import { commit } from "../support/machine.js";
import { startProject } from "../support/project.js";
import { listing } from "../support/slug.js";
import { CI, WITH_POSTGRES, workflow } from "../support/workflows.js";

const greeter = (hello, bye) => `hello() { echo ${hello}; }\nbye() { echo ${bye}; }\n`;

it("gates on the workflow's script, in its folder and on a new build", async () => {
  const project = startProject({
    files: {
      [CI]: workflow(["sh build.sh", "sh qa/all.sh"], {
        defaults: { run: { "working-directory": "web" } },
      }),
      ".gitignore": "out.sh\n",
      "web/src/greet.sh": greeter("hello", "todo"),
      "web/build.sh": "cp src/greet.sh out.sh\n",
      "web/qa/all.sh": '. ./out.sh\ntest "$(hello)" = hello\n',
    },
    config: "judge: false\nbudget: { proof-time: 0s }\n",
    issue: listing({
      id: "bye",
      title: "Say bye",
      check: '. web/src/greet.sh; test "$(bye)" = bye',
    }),
    agent: {
      worker: [greeter("broken", "bye"), greeter("hello", "bye")].map((text) =>
        write({ "web/src/greet.sh": text }),
      ),
    },
  });

  const { outcome, stderr, report } = await project.run();

  expect(outcome, stderr).toBe("accepted");
  expect(project.prompt("worker", "bye", 2)).toContain("cd web && sh build.sh && sh qa/all.sh");
  expect(project.file("web/src/greet.sh")).toBe(greeter("hello", "bye").trim());
  const [, offered] = /```yaml\n(.*?)```/s.exec(report);
  expect(readConfig(offered).checks.test.protect).toEqual(["web/build.sh", "web/qa/all.sh"]);
});

it("has init write the service and the toolchain, in a workflow that passes actionlint", async () => {
  const project = startProject({ files: { ".nvmrc": "22\n" } });
  commit(project.folder, { [CI]: WITH_POSTGRES });
  const read = (path) => readFileSync(join(project.folder, path), "utf8");

  const { code, stderr } = await project.ralph(["init", "--uses=acme/ralph@v1"]).done;

  expect(code, stderr).toBe(0);
  const path = ".github/workflows/ralph.yml";
  expect(read(path)).toMatch(/image: postgres:17[\s\S]*PGHOST[\s\S]*setup-node[\s\S]*acme\/ralph/);
  expect(readConfig(read(".github/ralph.yml")).services).toEqual([5432]);
  expect(spawnSync("actionlint", [path], { cwd: project.folder, encoding: "utf8" })).toMatchObject({
    status: 0,
    stdout: "",
  });
});

it("has init protect the scripts that a check starts, and leave tests to the tester", async () => {
  const project = startProject({ files: { "qa/all [1].sh": "", "test/run.sh": "" } });
  commit(project.folder, { [CI]: workflow(["sh qa/all*.sh", "sh test/run.sh"]) });

  await project.ralph(["init"]).done;

  const { checks } = readConfig(readFileSync(join(project.folder, ".github/ralph.yml"), "utf8"));
  expect(Object.values(checks).flatMap(({ protect }) => protect)).toEqual(["qa/all??1?.sh"]);
});
