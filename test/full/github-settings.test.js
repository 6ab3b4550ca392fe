// Repositories that are not like the usual one.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { write } from "../support/agent.js";
import { CODE, honestTeam } from "../support/slug.js";
import { startWorld } from "../support/world.js";

it("signs each slice through the API, with the tree that was checked", async () => {
  const team = honestTeam("normalize", "reject-empty");
  const oddFiles = "printf '\\377\\0' > run.bin; chmod +x run.bin; ln -s slug.js link.js\n";
  const agent = { ...team, "worker:normalize": write(CODE.normalize) + oddFiles };
  const world = await startWorld({ agent, settings: { signedCommits: true } });

  expect((await world.label()).outcome).toBe("accepted");

  const commits = world.git("rev-list", "main..ralph/issue-1").split("\n");
  expect(commits.map(world.github.isSigned)).toEqual([true, true]);
  for (const commit of commits) {
    const checked = world.git("log", "-1", "--format=%(trailers:key=Ralph-Tree,valueonly)", commit);
    expect(world.git("rev-parse", `${commit}^{tree}`)).toBe(checked);
  }
  expect(world.git("ls-tree", "ralph/issue-1")).toMatch(/120000.*link\.js.*100755.*run\.bin/s);
  expect(world.git("for-each-ref", "refs/ralph-signing")).toBe("");
  expect(world.requestCount()).toBeLessThanOrEqual(15 + 3 * 2);
});

it("spends nothing when a branch named ralph is in the way", async () => {
  const world = await startWorld();
  world.push("ralph", {});

  expect((await world.label()).outcome).toBe("error");

  expect(world.said()).toEqual([expect.stringContaining("Rename it")]);
  expect(world.state().attempts).toEqual([]);
});

it("spends nothing when commits must be signed and the token is a person's", async () => {
  const world = await startWorld({ settings: { signedCommits: true } });

  const job = await world.label({ inputs: { "github-token": world.github.personalToken } });

  expect(job).toMatchObject({ outcome: "error", log: expect.stringContaining("personal token") });
  expect(world.state().attempts).toEqual([]);
});

it("spends nothing when the job has no access to pull requests", async () => {
  const world = await startWorld({ settings: { permissions: { "pull-requests": "none" } } });

  expect((await world.label()).outcome).toBe("error");

  expect(world.said()).toEqual([expect.stringContaining("pull-requests: write")]);
  expect(world.state().attempts).toEqual([]);
});

it("hides the credentials that a checkout step left, and still pushes", async () => {
  const world = await startWorld();
  const job = world.start(world.github.label(1));
  const left = [job.env.GITHUB_WORKSPACE, job.env.RUNNER_TEMP].map((dir) => join(dir, "config"));
  for (const file of left) writeFileSync(file, "extraheader = left-behind\n");
  const look = `{ cat ${left.join(" ")} || true; env; } > seen.txt 2>&1\n`;
  world.script({ ...honestTeam("normalize"), "worker:normalize": write(CODE.normalize) + look });

  expect((await job.done).outcome).toBe("accepted");

  expect(world.file("seen.txt")).toContain("No such file");
  expect(world.file("seen.txt")).not.toMatch(/left-behind|ghs_|INPUT_/);
});
