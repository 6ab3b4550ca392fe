import { describe, expect, it } from "vitest";
import { honestTeam } from "../support/slug.js";
import { startWorld } from "../support/world.js";

describe("labelling an issue", () => {
  it("ends in one accepted pull request, within the request budget", async () => {
    const world = await startWorld({ agent: honestTeam("normalize", "reject-empty") });
    const { github } = world;
    const event = github.label(1);

    const job = await world.run(event);

    expect(job).toMatchObject({ code: 0, outcome: "accepted", branch: "ralph/issue-1" });
    expect(job["pull-request"]).toBe("2");
    expect(job.summary).toContain("Accepted");
    expect(world.subjects()).toEqual(["Collapse separators", "Reject an empty slug"]);
    const [pull] = github.pulls;
    expect(pull).toMatchObject({ title: "Write slug()", draft: false, base: { ref: "main" } });
    expect(pull.body).toContain("Closes #1");
    expect(github.checkRuns).toMatchObject([
      { name: "Ralph acceptance", conclusion: "success", head_sha: pull.head.sha },
    ]);
    const [status] = github.commentsOn(1);
    expect(status.body).toContain("pull/2");
    expect(github.editsOf(status.id).at(-2)).toMatch(/is working.*Collapse separators/s);
    expect(world.requestCount()).toBeLessThanOrEqual(15 + 3 * 2);
    expect(github.unknown).toEqual([]);

    expect(await world.run(event)).toMatchObject({ code: 0, outcome: "ignored" });
    expect((await world.label()).outcome).toBe("accepted");
    expect([github.pulls.length, world.said().length, github.checkRuns.length]).toEqual([1, 1, 1]);
  });

  it("does nothing for someone without write access", async () => {
    const world = await startWorld();

    for (const by of ["outsider", "triager"]) {
      expect(await world.label({ by })).toMatchObject({ code: 0, outcome: "ignored" });
    }

    expect(world.github.requests.filter(({ path }) => !path.endsWith("/permission"))).toEqual([]);
  });

  it("makes no request for an event that is not Ralph's", async () => {
    const world = await startWorld();
    const { github } = world;
    const events = [
      github.label(1, { name: "bug" }),
      github.label(1, { by: "helper[bot]" }),
      github.comment(1, "> /ralph retry"),
      github.comment(1, "```\n/ralph retry\n```"),
      github.comment(1, "/ralph retry", { by: "github-actions[bot]" }),
    ];

    for (const event of events) {
      expect(await world.run(event)).toMatchObject({ code: 0, outcome: "ignored" });
    }

    expect(github.requests).toEqual([]);
  });
});
