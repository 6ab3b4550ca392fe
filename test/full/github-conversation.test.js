import { expect, it } from "vitest";
import { answer } from "../support/agent.js";
import { PNG } from "../support/github/attachments.js";
import { FILES, honestTeam, TASKS } from "../support/slug.js";
import { startWorld } from "../support/world.js";

it("reads the conversation that a retry points at, with its hunks and images", async () => {
  const world = await startWorld({
    files: { ...FILES, "private/notes.md": "Hidden notes\n" },
    config: "paths: { hidden: [private] }",
  });
  const { github } = world;
  await world.label();
  const screenshot = github.attach(PNG);
  github.comment(2, `Throw on an empty slug: ![](${screenshot})`, { by: "writer" });
  github.comment(2, "A stranger.", { by: "outsider" });
  const comments = [
    { path: "slug.js", line: 1, body: "Put this back.", hunk: "@@ -1 +0,0 @@\n-// Removed line" },
    { path: "private/notes.md", line: 1, body: "Why?", hunk: "@@ -0,0 +1 @@\n+Hidden notes" },
  ];
  github.review(2, { body: "Mind the edges.", comments });
  const planner = answer({ tasks: [TASKS["reject-empty"]] });
  world.script({ ...honestTeam("reject-empty"), planner });

  expect((await world.comment("/ralph retry do the above", { on: 2 })).outcome).toBe("accepted");

  const prompt = world.prompt("planner", "", 2);
  expect(prompt).toMatch(/Throw on an empty slug.*Mind the edges.*Put this back.*-\/\/ Removed/s);
  expect(prompt).toContain(`- url: ${screenshot}\n  file: `);
  expect(prompt).not.toMatch(/A stranger|Hidden notes/);
  expect(world.prompt("worker", "reject-empty", 1)).toMatch(/Mind the edges.*do the above/s);

  const { attempts } = world.state();
  expect((await world.comment("/ralph retry", { on: 2 })).outcome).toBe("accepted");
  expect(world.state().attempts).toHaveLength(attempts.length);
});
