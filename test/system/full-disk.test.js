import { expect, it } from "vitest";
import { honestTeam, quick } from "../support/slug.js";
import { DISK_FULL, onSmallDisk } from "../support/small-disk.js";
import { startWorld } from "../support/world.js";

it("says that the disk is full, and holds it against no attempt", async () => {
  // Only the worker's code gets as far as the build.
  const build = "grep -q 'not written' slug.js || head -c 48M /dev/zero > /tmp/built";
  const config = quick(JSON.stringify({ checks: { test: "node --test", build } }));
  const world = await startWorld({ config, agent: honestTeam("normalize") });
  const workers = () => world.state().attempts.filter(({ role }) => role === "worker");

  const job = await world.label(onSmallDisk());

  expect(job, job.log).toMatchObject({ code: 1, outcome: "error" });
  expect(world.state().ending.reason).toContain(DISK_FULL);
  expect(world.said().join()).toContain(DISK_FULL);
  expect(workers()).toMatchObject([{ result: "interrupted" }]);

  expect((await world.comment("/ralph retry")).outcome).toBe("accepted");
  expect(workers()).toHaveLength(1);
});
