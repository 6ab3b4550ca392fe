// The default branch gets a new name at each point of a run.
import { expect, it } from "vitest";
import { startWorld } from "../support/world.js";

async function startUnpublished() {
  const world = await startWorld({ settings: { actionsMayOpenPulls: false } });
  const event = world.github.label(1);
  const first = await world.run(event);
  expect(first.outcome).toBe("error");
  world.github.settings.actionsMayOpenPulls = true;
  world.github.renameBranch("main", "trunk");
  return { world, event, first };
}

function expectAcceptedOnTrunk(world, { outcome, log }) {
  expect(outcome, log).toBe("accepted");
  expect(world.github.pulls).toMatchObject([{ draft: false, base: { ref: "trunk" } }]);
  expect(world.state().base.branch).toBe("trunk");
}

it("opens the pull request on the new name in a retry, and calls no agent", async () => {
  const { world } = await startUnpublished();
  const { attempts } = world.state();

  expectAcceptedOnTrunk(world, await world.comment("/ralph retry"));
  expect(world.state().attempts).toEqual(attempts);
});

it("does so in a re-run, whose event still has the old name", async () => {
  const { world, event, first } = await startUnpublished();

  expectAcceptedOnTrunk(world, await world.run(event, { rerunOf: first }));
});

it("does so when the name changes while the job works", async () => {
  const world = await startWorld();
  const stop = world.github.intercept(({ method, path }) => {
    if (method !== "POST" || !path.endsWith("/pulls")) return;
    stop();
    world.github.renameBranch("main", "trunk");
  });

  expectAcceptedOnTrunk(world, await world.label());
});

it("goes on measuring how far the base has moved, under an open pull request", async () => {
  const world = await startWorld();
  await world.label();
  world.github.renameBranch("main", "trunk");
  world.push("trunk", { "later.txt": "later\n" });

  expectAcceptedOnTrunk(world, await world.comment("/ralph retry"));
  expect(world.state().drift).toMatchObject({ behind: 1 });
});
