// A pull request on the fake GitHub, for a job with no agent and no key to prove.
import { CODE, quick, TESTS } from "./slug.js";
import { startWorld } from "./world.js";

export const HONEST = { ...CODE.normalize, "test/normalize.test.js": TESTS.normalize };

export async function startPull({ change = HONEST, fork = false, ...options } = {}) {
  const inputs = { agent: "claude" };
  const world = await startWorld({ config: quick(""), agent: {}, inputs, ...options });
  const { github } = world;
  const head = world.push("feature", change);
  const pull = github.openPull({ head: "feature", fork, by: fork ? "outsider" : "writer" });
  // A fork's commit is reached only through the pull request's ref.
  if (fork) world.git("branch", "-D", "feature");

  const prove = ({ event = github.pushed(pull), inputs, env } = {}) =>
    world.run(event, { inputs: { command: "prove", ...inputs }, env });
  return { world, github, pull, head, prove };
}
