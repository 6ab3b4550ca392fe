// More ways to run out of disk. Each disk here is a small tmpfs, or has a small limit.
import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { write } from "../support/agent.js";
import { allowDownloads } from "../support/machine.js";
import { startModel } from "../support/model.js";
import { PATIENCE } from "../support/processes.js";
import { startProject } from "../support/project.js";
import { CODE, FILES, honestTeam, quick } from "../support/slug.js";
import { DISK_FULL, onSmallDisk, smallDisk } from "../support/small-disk.js";
import { startWorld } from "../support/world.js";

allowDownloads();

const TEAM = honestTeam("normalize");
const FILL = "head -c 48M /dev/zero > ~/filler";
const configOf = (config) => quick(JSON.stringify(config));
const withCheck = (fill) => configOf({ checks: { test: "node --test", fill } });
const withFile = (content) => ({ ...FILES, "large.bin": content });

it.each([
  ["git fetches", () => ({ files: withFile(randomBytes(6e6)) }), "size=4m"],
  ["git checks out", () => ({ files: withFile(Buffer.alloc(4e7)) })],
  ["setup runs", () => ({ config: configOf({ setup: FILL }) })],
  [
    "setup cleans up",
    () => ({ config: configOf({ setup: `${FILL} || { rm ~/filler; false; }` }) }),
  ],
  ["setup's files are copied", () => ({ config: configOf({ setup: FILL.replace("48", "14") }) })],
  ["a check runs", () => ({ config: withCheck(FILL) })],
  [
    "a check runs with no sandbox",
    () => ({ config: withCheck(FILL), inputs: { sandbox: "none" } }),
  ],
  ["inodes run out", () => ({ config: withCheck("seq 9000 | xargs touch") }), "nr_inodes=5000"],
  ["an agent runs", () => ({ agent: { ...TEAM, "worker:normalize": FILL } })],
])("says on the issue that the disk is full when %s", async (_, options, disk) => {
  const world = await startWorld({ config: configOf({}), ...options() });

  const job = await world.label(onSmallDisk(disk));

  expect(job, job.log).toMatchObject({ code: 1, outcome: "error" });
  expect(world.said().join()).toContain(DISK_FULL);
  expect(job.log).not.toMatch(/Git said|Ralph broke|did not expect/);
});

it("stops a command that writes without end while there is room to save its work", async () => {
  const endless = "while head -c 1M /dev/zero >> ~/filler; do sleep 0.1; done";
  const world = await startWorld({
    config: configOf({}),
    agent: { ...TEAM, "worker:normalize": `${write(CODE.normalize)}${endless}` },
  });

  await world.label(onSmallDisk("size=64m"));

  expect(world.state().ending.reason).toMatch(/^The disk is full.*"limits.disk"/);
  world.script({ ...TEAM, "worker:normalize": "true" });
  expect((await world.comment("/ralph retry")).outcome).toBe("accepted");
});

it("does not blame a check when another program fills the disk", async () => {
  const world = await startWorld({ config: withCheck("sleep 100") });
  const disk = onSmallDisk();
  const job = world.start(world.github.label(1), disk);
  await expect.poll(() => job.output.stdout, PATIENCE).toContain("sleep 100");

  const filler = join(`/proc/${job.child.pid}/root`, disk.env.RUNNER_TEMP, "filler");
  expect(() => writeFileSync(filler, Buffer.alloc(4e7))).toThrow("ENOSPC");

  expect((await job.done).outcome).toBe("error");
  expect(world.said().join()).toContain(DISK_FULL);
});

it.each([
  ["on the base", FILL, "accepted"],
  ["only after the change", `grep -q 'not written' slug.js || ${FILL}`, "error"],
])("with an optional check that fills the disk %s", async (_, run, outcome) => {
  const world = await startWorld({ config: withCheck({ run, optional: true }) });

  const job = await world.label(onSmallDisk());

  expect(job.outcome, job.log).toBe(outcome);
  expect(job.log.includes(DISK_FULL)).toBe(outcome === "error");
});

it("says that the disk is full when the agent's CLI cannot be installed", async () => {
  const { folder, node } = smallDisk("size=1m");
  const model = await startModel({});
  onTestFinished(model.stop);
  const inputs = { agent: "claude", "api-key": model.key, "base-url": model.url };
  const world = await startWorld({ config: configOf({}), inputs });

  await world.label({ node, env: { RALPH_CACHE: folder, npm_config_cache: join(folder, "npm") } });

  expect(world.state().ending).toEqual({ outcome: "error", reason: DISK_FULL });
});

it("says so in a terminal too", async () => {
  const project = startProject({ files: withFile(Buffer.alloc(4e7)) });
  const { folder, node } = smallDisk();
  const env = { ...project.env, TMPDIR: folder, RALPH_API_KEY: "dummy-key-0123456789" };

  const { code, stdout, stderr } = await project.ralph(["doctor"], { node, env }).done;

  expect(code).not.toBe(0);
  expect(stdout + stderr).toContain(DISK_FULL);
});

it("kills a worker that passes the limit, keeps none of it, and tells the next", async () => {
  const flood = "for i in $(seq 60); do head -c 1M /dev/urandom > junk-$i; done";
  const project = startProject({
    config: configOf({ limits: { disk: "8mb" } }),
    agent: { ...TEAM, "worker:normalize": [flood, write(CODE.normalize)] },
  });

  expect((await project.run()).outcome).toBe("accepted");
  expect(project.prompt("worker", "normalize", 2)).toContain("passed the disk limit of 8 MB");
  expect(project.git("ls-tree", "--name-only", "ralph/slug")).not.toContain("junk");
});
