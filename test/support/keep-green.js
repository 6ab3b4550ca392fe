// An accepted pull request, and the ways in which it goes bad.
import { expect } from "vitest";
import { workflowText } from "../../src/contract/workflow.ts";
import { answer, write } from "./agent.js";
import { WORKFLOW } from "./github/model/world.js";
import { CODE, FILES, honestTeam, quick, TASKS } from "./slug.js";
import { startWorld } from "./world.js";

export const PULL = 2;
export const BRANCH = "ralph/issue-1";

export const WATCHED = { ...FILES, [WORKFLOW]: workflowText() };

/** `start` is `startWorld` or `startAppWorld`. */
export async function startAccepted({ start = startWorld, config = "{}", ...options } = {}) {
  const world = await start({ files: WATCHED, config: quick(config), ...options });
  const { outcome, log } = await world.label();
  expect(outcome, log).toBe("accepted");
  return { ...world, head: () => world.git("rev-parse", BRANCH) };
}

export const RED_LOG = "slug('') must throw\n##[error]Process completed with exit code 1.";

/** Agents who find the cause of `RED_LOG`, and prove their fix. */
export const FIXERS = {
  ...honestTeam("reject-empty"),
  planner: answer({ tasks: [TASKS["reject-empty"]] }),
};

/** Agents who change something that no test can show. */
export function guessers(number) {
  const task = { id: `guess-${number}`, title: `Guess ${number}`, success_criteria: ["CI passes"] };
  return {
    planner: answer({ tasks: [task] }),
    tester: answer({ untestable: "It fails only on Windows." }),
    worker: write({ [`guess-${number}.js`]: "export {};\n" }),
  };
}

const NOTE = "// Turns text into a slug.\n";

export const CONFLICTING = { "slug.js": NOTE + FILES["slug.js"].replace("written", "done") };
export const RESOLVED = { "slug.js": NOTE + CODE.normalize["slug.js"] };
export const MERGER = { merger: write(RESOLVED) };
