// A worker may change what steers the checks, but the change must not buy the pass.
import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { SANDBOX } from "../support/machine.js";
import { makefile, NEEDED, readFirst, startSteered } from "../support/steered.js";
import { code, plan, task } from "../support/team.js";

it("lands a change that passes both ways, and shows it first", async () => {
  const worker = code("a") + write({ Makefile: makefile("wrong", "unit:\n\tsh test/a.sh\n") });
  const team = startSteered({ forbids: "wrong", agent: { worker } });

  const result = await team.run();

  expect(result).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 1 }] });
  expect(readFirst(result)).toMatch(/^- \*\*Runner config changed:\*\* `Makefile`/);
  expect(result.stderr).toContain("Running `lint`: make lint");
});

it("asks once about a change that the checks need, and lands it when that is allowed", async () => {
  const team = startSteered({
    agent: { worker: [`${NEEDED}`, `grep -q right Makefile\n${NEEDED}`] },
  });

  const asked = await team.run();

  expect(asked).toMatchObject({ outcome: "blocked", head: null, tasks: [{ attempts: 2 }] });
  expect(team.prompt("worker", "a", 2)).toContain("pass only with the change to Makefile");
  expect(asked.report).toContain("+\t! grep -s wrong");
  expect(asked.report).toContain("--allow Makefile");
  const contract = team.state().terms.contract;

  const allowed = await team.run("--allow", "./Makefile");

  expect(allowed).toMatchObject({ outcome: "accepted", calls: asked.calls + 1 });
  expect(readFirst(allowed)).toContain("as a maintainer allowed");
  expect(team.evidence()[0].contract).not.toBe(contract);
  const audit = await team.ralph(["verify", "ralph/slug", "--sandbox", SANDBOX]).done;
  expect(audit.code, audit.stdout).toBe(0);
  expect(audit.stdout).toContain("allowed a change to Makefile");
});

it("puts a change under .github/ in the report as a patch that applies", async () => {
  const workflow = ".github/workflows/ci.yml";
  const team = startSteered({
    forbids: "wrong",
    files: { [workflow]: "on: push\n" },
    agent: {
      planner: plan(task("a", { paths: ["a.txt", workflow] })),
      worker: code("a") + write({ [workflow]: "on: [push, pull_request]\n" }) + answer({}),
    },
  });

  const result = await team.run();

  expect(result).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 1 }] });
  expect(result.reason).toContain("left for you to apply");
  expect(team.file(workflow)).toBe("on: push");
  const [, input] = /```diff\n(.*?\n)```/s.exec(result.report);
  execFileSync("git", ["apply"], { cwd: team.folder, input });
  expect(team.git("diff")).toContain("+on: [push, pull_request]");
});
