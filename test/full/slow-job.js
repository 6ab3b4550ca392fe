import { expect, vi } from "vitest";
import { write } from "../support/agent.js";
import { CODE, honestTeam, quick } from "../support/slug.js";
import { startWorld } from "../support/world.js";

export const TEAM = honestTeam("normalize", "reject-empty");
export const SLOW_TEAM = {
  ...TEAM,
  "worker:reject-empty": [
    `${write({ "half.js": "// half\n" })}sleep 170\n`,
    write(CODE["reject-empty"]),
  ],
};

/** Starts a job whose first slice lands, and whose next worker then takes minutes. */
export async function startSlowJob(options) {
  const world = await startWorld({ agent: SLOW_TEAM, config: quick("") });
  const event = world.github.label(1);
  const job = world.start(event, options);
  const slowWorker = expect.objectContaining({ role: "worker", task: "reject-empty" });
  await vi.waitFor(() => expect(world.state().attempts).toContainEqual(slowWorker), {
    timeout: 90_000,
    interval: 500,
  });
  return { world, github: world.github, event, job };
}
