import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { BUILT } from "../support/build.js";
import { git, scratch, startNode, toolchainEnv } from "../support/machine.js";
import { quick } from "../support/slug.js";
import { startWorld } from "../support/world.js";

it("names a file that binds the head to its evidence, and that a reviewer can print again", async () => {
  const world = await startWorld({ config: quick("") });
  const event = world.github.label(1);

  const content = readFileSync((await world.run(event)).evidence, "utf8");

  const head = world.git("rev-parse", "ralph/issue-1");
  const trailer = world.git("log", "-1", "--format=%(trailers:key=Ralph-Evidence,valueonly)", head);
  expect(JSON.parse(content)).toMatchObject({
    outcome: "accepted",
    head,
    slices: [{ commit: head, evidence: trailer.trim() }],
  });

  const cwd = scratch();
  git(cwd, "clone", "--quiet", world.github.gitDir, ".");
  const args = [join(BUILT, "cli.js"), "show", "issue-1", "--evidence"];
  const env = { ...toolchainEnv(), HOME: world.home };
  expect(await startNode(args, { cwd, env }).done).toMatchObject({ code: 0, stdout: content });

  expect(await world.run(event)).toMatchObject({ outcome: "ignored", evidence: "" });
});
