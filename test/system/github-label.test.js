import { describe, expect, it } from "vitest";
import { write } from "../support/agent.js";
import { CODE, honestTeam } from "../support/slug.js";
import { startWorld } from "../support/world.js";

describe("labelling an issue", () => {
  it("works from the text and the comments that were approved", async () => {
    const body = "The approved text.<!-- A hidden order. -->";
    const world = await startWorld({ issue: { title: "Slug", body, by: "outsider" } });
    const { github } = world;
    github.comment(1, "The author's remark.", { by: "outsider" });
    github.comment(1, "The writer's remark.", { by: "writer" });
    github.comment(1, "The triager's remark.", { by: "triager" });
    github.comment(1, "/ralph help");
    const edited = github.comment(1, "Harmless.", { by: "outsider" }).payload.comment;
    const event = github.label(1);
    github.editIssue(1, { body: "A swapped text.", by: "outsider" });
    github.editComment(edited.id, "A swapped remark.");
    github.comment(1, "A late remark.", { by: "outsider" });

    await world.run(event);

    expect(world.state().issue.comments).toEqual(["The author's remark.", "The writer's remark."]);
    const prompt = world.prompt("planner", "", 1);
    expect(prompt).toMatch(/The approved text.*The writer's remark/s);
    expect(prompt).not.toMatch(/swapped|hidden order/);
  });

  it("opens a draft for partial work, and a retry on it finishes the job", async () => {
    const team = honestTeam("normalize", "reject-empty");
    const agent = { ...team, "worker:reject-empty": write(CODE.normalize) };
    const world = await startWorld({ agent, config: "budget: { attempts: 1 }\n" });
    const { github } = world;

    expect(await world.label()).toMatchObject({ code: 1, outcome: "partial" });
    expect(github.pulls).toMatchObject([
      { draft: true, body: expect.not.stringMatching(/Closes/) },
    ]);
    expect(github.checkRuns).toMatchObject([{ conclusion: "failure" }]);

    world.script(team);
    const retry = github.comment(2, "/ralph retry");
    expect(await world.run(retry)).toMatchObject({ code: 0, outcome: "accepted" });
    expect(github.pulls).toMatchObject([{ draft: false }]);
    expect(github.reactionsOn(retry.payload.comment.id)).toMatchObject([{ content: "eyes" }]);
    expect([world.said(1).length, world.said(2).length]).toEqual([1, 0]);
  });
});

describe("a job that cannot work says why", () => {
  it.each([
    ["a bad config", { config: "budgte: {}\n" }, "budget"],
    ["no key", { inputs: { agent: "claude" } }, "api-key"],
    ["a bad time limit", { inputs: { "timeout-minutes": "6h" } }, "timeout-minutes"],
    ["no right to push", { settings: { permissions: { contents: "read" } } }, "contents: write"],
    ["a ruleset", { settings: { rules: { "ralph/issue-1": ["creation"] } } }, "ruleset"],
  ])("with %s", async (_, options, cause) => {
    const world = await startWorld({ ...options, agent: {} });

    const job = await world.label();

    expect(job).toMatchObject({ code: 1, outcome: "error" });
    expect(world.said()).toEqual([expect.stringContaining(cause)]);
    expect(job.summary).toContain(cause);
  });
});

describe("a command with no run behind it", () => {
  it.each([
    ["/ralph help", "/ralph brainstorm"],
    ["/ralph rety", "rety"],
    ["/ralph status", "no run"],
    ["/ralph retry", "no run"],
  ])("%s gets one reply", async (command, words) => {
    const world = await startWorld();
    const event = world.github.comment(1, command);

    await world.run(event);
    const again = await world.run(event);

    expect(again).toMatchObject({ code: 0, outcome: "ignored" });
    expect(world.said()).toEqual([expect.stringContaining(words)]);
    expect(world.git("for-each-ref", "refs/ralph-state")).toBe("");
  });
});
