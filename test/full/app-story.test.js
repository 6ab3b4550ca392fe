// The App and the workflow together, over real HTTP.
import { expect, it } from "vitest";
import { parse } from "yaml";
import { answer } from "../support/agent.js";
import { startAppWorld } from "../support/app-world.js";
import { loadDescription } from "../support/github/description.js";
import { honestTeam, TASKS } from "../support/slug.js";

it("goes from installation to a retried acceptance", async () => {
  const world = await startAppWorld({
    hasWorkflow: false,
    settings: { actionsMayOpenPulls: false },
  });
  const { app, github, runDispatched } = world;
  const copy = await world.startCopy();
  /** Each event is redelivered, to a copy that has not seen it. */
  async function deliver(event) {
    expect([await app.deliver(event), await copy.deliver(event)]).toEqual([200, 200]);
    return event;
  }

  const installed = { name: "installation", payload: { action: "created", repositories: [] } };
  await deliver(installed);
  expect(github.requests).toEqual([]);

  // With no workflow, the label gets a link to one.
  await deliver(github.label(1));
  expect(world.said()).toHaveLength(1);
  const link = new URL(/\[Add the workflow\]\((\S+)\)/.exec(world.said()[0])[1]);
  const { filename, value } = Object.fromEntries(link.searchParams);
  expect(link.origin + link.pathname).toBe(`${github.url}/acme/widgets/new/main`);
  expect(parse(value)).toMatchObject({
    permissions: { "id-token": "write" },
    jobs: { ralph: { steps: [{ with: { "app-url": app.url } }] } },
  });

  world.push("main", { [filename]: value }, "Add Ralph");
  github.unlabel(1);
  const first = await world.run(await deliver(github.label(1)));
  expect(first).toMatchObject({ code: 0, outcome: "accepted" });
  expect(github.pulls).toMatchObject([{ draft: false, user: { login: "ralph[bot]" } }]);
  await deliver(github.jobEnded(first));

  // A review starts the default branch's workflow.
  const comments = [{ path: "slug.js", line: 2, body: "Throw on an empty slug." }];
  const review = github.review(2, { state: "changes_requested", by: "writer", comments });
  const threads = [`thread-${github.threadsOn(2)[0].comments[0].id}`];
  const planner = answer({ tasks: [{ ...TASKS["reject-empty"], threads }] });
  world.script({ ...honestTeam("reject-empty"), planner });
  await deliver(review);
  expect(github.dispatches[0].payload.ref).toBe("refs/heads/main");
  expect(await runDispatched()).toEqual(["accepted", "ignored"]);
  expect(world.subjects()).toEqual(["Collapse separators", "Reject an empty slug"]);
  expect(github.threadsOn(2)[0].comments).toHaveLength(2);
  await (await world.startCopy()).deliver(review);
  await deliver(github.pushed(2, { by: "ralph[bot]" }));
  expect([github.dispatches.length, github.checkRuns.length]).toEqual([0, 2]);

  // A person's push makes the acceptance stale, until Retry checks it.
  const head = world.push("ralph/issue-1", { "NOTES.md": "Notes\n" });
  const push = await deliver(github.pushed(2));
  const onHead = () => github.checkRuns.filter(({ head_sha }) => head_sha === head);
  expect(onHead()).toMatchObject([
    { conclusion: "action_required", output: { title: expect.stringContaining("Stale") } },
  ]);

  await deliver(github.press(onHead()[0].id, "Retry"));
  expect(await runDispatched()).toEqual(["accepted", "ignored"]);
  await deliver({ ...push, delivery: undefined });
  expect(onHead()).toMatchObject([{ conclusion: "success", actions: [{ label: "Retry" }] }]);
  expect(world.state()).toMatchObject({ head, adopted: [head], round: 3 });

  // The App answers a query, and the job leaves it alone.
  const status = await deliver(github.comment(1, "/ralph status"));
  const requests = github.requests.length;
  expect((await world.run(status)).outcome).toBe("ignored");
  expect(github.requests).toHaveLength(requests);
  expect(world.said().slice(1)).toEqual(Array(2).fill(expect.stringContaining("Accepted")));
  expect([github.pulls.length, world.said(2).length]).toEqual([1, 0]);

  // Every job had a token of its own, for this repository, and gave it back.
  const grants = github.app.grants.filter(({ repository_ids }) => repository_ids);
  expect(grants.map(({ repository_ids }) => repository_ids)).toEqual(Array(5).fill([4242]));
  expect(grants.filter(({ token }) => github.isLive(token))).toEqual([]);
  expect(JSON.stringify(app.logged())).not.toMatch(/ghs_|eyJ/);

  const description = loadDescription();
  const sent = github.requests.filter(({ kind }) => kind !== "git");
  expect(sent.flatMap(description.problemsWith)).toEqual([]);
  expect(github.unknown).toEqual([]);
}, 400_000);
