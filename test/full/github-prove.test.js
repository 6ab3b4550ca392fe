// More ways for a pull request to be proven, or refused.
import { describe, expect, it } from "vitest";
import { HONEST, startPull } from "../support/pull-to-prove.js";
import { FILES, quick } from "../support/slug.js";

const OLD_TEST = "test/exports.test.js";

describe("command: prove", () => {
  it("warns of a weakened test, whose name stays text", async () => {
    const named = FILES[OLD_TEST].replace("is a function", "##[error]is\\n::error::one");
    const { prove } = await startPull({
      files: { ...FILES, [OLD_TEST]: named },
      change: { ...HONEST, [OLD_TEST]: named.replace("test(", "test.skip(") },
    });

    const job = await prove();

    expect(job).toMatchObject({ code: 0, outcome: "unproven" });
    expect(job.log).toMatch(/^::warning title=Old test is now skipped,file=test\/exports/m);
    expect(job.log).not.toMatch(/^::error|##\[/m);
  });

  it("fails for the event's own commit, though a later push has mended it", async () => {
    const change = { "slug.js": "export const slug = 1;\n" };
    const { world, github, pull, head, prove } = await startPull({ change });
    const event = github.pushed(pull);
    world.push("feature", HONEST);

    const job = await prove({ event });

    expect(job).toMatchObject({ code: 1, outcome: "broken" });
    expect(job.summary).toContain(head);

    world.git("update-ref", "refs/heads/feature", "main");
    expect((await prove({ event })).log).toContain("forced push");
  });

  it("fetches nothing of a fork in a job that holds more than a read-only token", async () => {
    const { github, pull, prove } = await startPull({ fork: true });
    const jobs = [
      [{ event: github.label(pull) }, "pull_request_target"],
      [{ event: github.comment(pull, "/ralph prove") }, "issue_comment"],
      [{ inputs: { "api-key": "dummy-key-0123456789" } }, "api-key"],
      [{ inputs: { "github-token": github.personalToken } }, "personal token"],
      [{ env: { ACTIONS_ID_TOKEN_REQUEST_TOKEN: "dummy" } }, "id-token"],
      [{ inputs: { command: "proof" } }, 'must be "prove"'],
    ];

    for (const [options, cause] of jobs) {
      const job = await prove(options);
      expect(job).toMatchObject({ code: 1, outcome: "error" });
      expect(job.log).toContain(cause);
    }
    expect(github.requests).toEqual([]);
  });
});

describe("/ralph prove", () => {
  it("keeps one comment up to date, and changes no ref", async () => {
    const { world, github, pull } = await startPull({ change: { "NOTES.md": "Notes\n" } });
    const event = github.comment(pull, "/ralph prove");
    const refs = world.git("for-each-ref");

    expect(await world.run(event)).toMatchObject({ code: 0, outcome: "unproven" });
    expect(world.git("for-each-ref")).toBe(refs);
    expect(world.said(pull)).toEqual([expect.stringContaining("Unproven")]);

    world.push("feature", HONEST);
    expect(await world.run(event)).toMatchObject({ code: 0, outcome: "proven" });
    expect(world.said(pull)).toEqual([expect.stringMatching(/Proven.*joins words/s)]);
  });

  it("only replies on a fork or an issue, and not at all to a stranger", async () => {
    const { world, github, pull } = await startPull({ fork: true });

    const jobs = [
      await world.comment("/ralph prove", { on: pull, by: "outsider" }),
      await world.comment("/ralph prove", { on: pull }),
      await world.comment("/ralph prove"),
    ];

    expect(jobs.map(({ outcome }) => outcome)).toEqual(["ignored", "ignored", "ignored"]);
    expect(world.said(pull)).toEqual([expect.stringContaining("`command: prove`")]);
    expect(world.said()).toEqual([expect.stringContaining("works on a pull request")]);
    expect(github.requests.filter(({ kind }) => kind === "git")).toEqual([]);
  });

  it("says so when the job runs out of time", async () => {
    const { world, pull } = await startPull();

    await world.comment("/ralph prove", { on: pull, inputs: { "timeout-minutes": "0.0001" } });

    expect(world.said(pull)).toEqual([expect.stringContaining("close to its time limit")]);
  });

  it("says why it could not, without advising a retry that would start a run", async () => {
    const { world, pull } = await startPull({ config: quick("budgte: {}") });

    expect(await world.comment("/ralph prove", { on: pull })).toMatchObject({
      code: 1,
      outcome: "error",
    });
    expect(world.said(pull)).toEqual([expect.stringMatching(/budgte.*`\/ralph prove` again/s)]);
  });
});
