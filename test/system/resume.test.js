// Kills, second controllers and people's pushes, through the command line.
import { readdirSync } from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { answer, write } from "../support/agent.js";
import { commit } from "../support/machine.js";
import { livingWith, sleeper } from "../support/processes.js";
import { startProject } from "../support/project.js";
import { CODE, FILES, listing, quick, TASKS, TESTS, testerWrites } from "../support/slug.js";

const PATIENCE = { timeout: 90_000, interval: 100 };
const FIX = write(CODE.normalize);
const BROKEN = { "slug.js": "export const slug = (text) => text;\n" };

function listedProject(worker, config = "") {
  return startProject({
    files: { ...FILES, "test/normalize.test.js": TESTS.normalize },
    config: quick(`judge: false\n${config}`),
    issue: listing({ id: "normalize", check: "node --test test/normalize.test.js" }),
    agent: { worker },
  });
}

/** Starts a run whose worker does `steps` in turn, and hangs at the end of the last. */
async function stuckAfter(steps, config) {
  const wait = sleeper();
  const project = listedProject([...steps.slice(0, -1), steps.at(-1) + wait], config);
  const controller = project.start();
  await vi.waitUntil(() => livingWith(wait) > 0, PATIENCE);
  await vi.waitUntil(() => project.state().attempts.length === steps.length, PATIENCE);
  return { project, controller, wait };
}

/** As if the kernel had given the dead owner's pid to that live process. */
function givePidTo(project, pid) {
  const ref = "refs/ralph-state/slug";
  const state = project.state();
  state.lease.owner.pid = pid;
  project.git("checkout", "--quiet", "--detach", ref);
  project.git("update-ref", ref, commit(project.folder, { "state.json": JSON.stringify(state) }));
  project.git("checkout", "--quiet", "main");
}

describe("a controller that is killed after half an edit", () => {
  it("leaves no process, and the next goes on from the work that was saved", async () => {
    const steps = [write({ "saved.js": "// first\n" }), write({ "half.js": "// second\n" })];
    const { project, controller, wait } = await stuckAfter(steps);

    controller.child.kill("SIGKILL");
    await vi.waitUntil(() => livingWith(wait) === 0, PATIENCE);
    expect(readdirSync(project.tmp)).toHaveLength(1);
    givePidTo(project, process.pid);
    project.script({ worker: FIX });
    const result = await project.run();

    expect(result).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 3 }] });
    expect(readdirSync(project.tmp)).toEqual([]);
    expect(project.git("diff", "--name-only", "main", "ralph/slug")).toBe("saved.js\nslug.js");
    expect(project.state().attempts.map(({ result }) => result)).toEqual([
      "failed",
      "interrupted",
      "passed",
    ]);
  });

  it("has spent that attempt, until a retry gives new ones", async () => {
    const { project, controller } = await stuckAfter([""], "budget: { attempts: 1 }");
    controller.child.kill("SIGKILL");
    await controller.done;
    project.script({ worker: FIX });

    expect(await project.run()).toMatchObject({ outcome: "failed", tasks: [{ attempts: 1 }] });
    expect(await project.run("--retry")).toMatchObject({
      outcome: "accepted",
      tasks: [{ attempts: 2 }],
    });
  });
});

it("keeps the edit of an interrupted worker, and lands it with no further agent", async () => {
  const { project, controller } = await stuckAfter([FIX]);

  controller.child.kill("SIGINT");
  expect(JSON.parse((await controller.done).stdout).outcome).toBe("paused");
  project.script({});

  expect(await project.run()).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 1 }] });
});

it("lets one of two controllers work, and the other is ignored", async () => {
  const wait = sleeper();
  const project = listedProject(wait);

  const runs = [project.start(), project.start()];
  const first = await Promise.race(runs.map(({ done }) => done));
  await vi.waitUntil(() => livingWith(wait) > 0, PATIENCE);

  expect([first.code, JSON.parse(first.stdout).outcome]).toEqual([1, "ignored"]);
  expect(livingWith(wait)).toBe(1);
  expect(readdirSync(project.tmp)).toHaveLength(1);
});

describe("after an accepted run", () => {
  async function accepted() {
    const project = listedProject(FIX);
    const { outcome, head } = await project.run();
    expect(outcome).toBe("accepted");
    return { project, head };
  }

  it("a bare retry verifies again with no agent, and stays on its base", async () => {
    const { project, head } = await accepted();
    commit(project.folder, { "slug.js": "// moved on\n" });
    project.script({});

    const result = await project.run("--retry");

    expect(result).toMatchObject({ outcome: "accepted", head, tasks: [{ attempts: 1 }] });
    expect(result.stderr).toContain("new checkout");
    expect(result.report).toMatch(/1 commit behind.*conflict/s);
  });

  it("the old success is not believed once someone breaks the code", async () => {
    const { project } = await accepted();
    const broken = project.push(BROKEN);
    project.script({ worker: "" });

    expect(await project.run("--retry")).toMatchObject({ outcome: "partial", head: broken });

    project.script({ worker: FIX });
    expect(await project.run("--retry")).toMatchObject({ outcome: "accepted" });
    expect(project.git("rev-parse", "ralph/slug~1")).toBe(broken);
  });

  it("guidance becomes a new slice, and reaches every prompt", async () => {
    const { project, head } = await accepted();
    project.script({
      planner: answer({ tasks: [TASKS["reject-empty"]] }),
      tester: testerWrites("reject-empty"),
      worker: write(CODE["reject-empty"]),
    });

    const result = await project.run("--guidance", "Throw on an empty slug");

    expect(result.outcome).toBe("accepted");
    expect(project.git("rev-parse", "ralph/slug~1")).toBe(head);
    for (const role of ["tester", "worker"]) {
      expect(project.prompt(role, "reject-empty", 1)).toContain("Throw on an empty slug");
    }
  });
});
