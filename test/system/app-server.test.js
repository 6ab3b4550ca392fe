// `ralph serve` as its host sees it: starting, refusing and stopping.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { parse } from "yaml";
import {
  CREDENTIALS,
  freePort,
  hostedBy,
  ralphServe,
  signatureOf,
  startApp,
} from "../support/app.js";
import { startAppWorld } from "../support/app-world.js";
import { BUILT, ROOT } from "../support/build.js";
import { INSTALLATION } from "../support/github/model/accounts.js";
import { scratch } from "../support/machine.js";
import { startWorld } from "../support/world.js";

describe("a delivery", () => {
  it("is acknowledged at once, and a query gets one reply from any number of copies", async () => {
    const world = await startAppWorld();
    const { app, github } = world;
    const copies = [app, app, await world.startCopy()];
    const comments = ["/ralph help", "/ralph rety", "/ralph status", "/ralph retry"];
    const events = [...comments.map((body) => github.comment(1, body)), github.label(1)];

    for (const event of events) await Promise.all(copies.map((copy) => copy.deliver(event)));

    const eyes = [{ content: "eyes", user: { login: "ralph[bot]" } }];
    for (const { payload } of events.slice(0, -1)) {
      expect(github.reactionsOn(payload.comment.id)).toMatchObject(eyes);
    }
    expect(github.reactionsOnIssue(1)).toMatchObject(eyes);
    const replies = ["/ralph brainstorm", "rety", "no run"].map((words) =>
      expect.stringContaining(words),
    );
    expect(world.said()).toEqual(replies);
    expect(github.dispatches).toEqual([]);

    // A workflow that has no `app-url` yet adds no second reply.
    await world.run(events[0], { inputs: { "app-url": "" } });
    expect(world.said()).toEqual(replies);
  });

  it("is answered with a new token when the last one was revoked", async () => {
    const { app, github, said } = await startAppWorld();
    await app.deliver(github.comment(1, "/ralph help"));
    for (const { token } of github.app.grants) github.revoke(token);

    await app.deliver(github.comment(1, "/ralph help"));

    expect([said().length, github.app.grants.length]).toEqual([2, 2]);
  });

  it("that is not for Ralph costs no request, and a stranger's gets no answer", async () => {
    const { app, github, push } = await startAppWorld({ hasWorkflow: false });
    const sha = push("topic", { "NOTES.md": "Notes\n" });
    const [own, fork] = [{}, { fork: true, by: "outsider" }].map((from) =>
      github.openPull({ head: "topic", ...from }),
    );
    const actions = [{ label: "Fix", description: "", identifier: "retry" }];
    const check = github.addCheckRun({ sha, name: "CI", actions });
    const skipped = github.startJob(github.comment(1, "Thanks"));
    skipped.finish({ conclusion: "skipped" });

    for (const event of [
      github.label(1, { name: "bug" }),
      github.comment(1, "> /ralph help"),
      github.comment(1, "/ralph help", { by: "ralph[bot]" }),
      github.review(own, { state: "approved" }),
      github.review(fork, { state: "changes_requested" }),
      github.pushed(fork),
      github.press(check.id, "Fix"),
      github.jobEnded(skipped),
    ]) {
      expect(await app.deliver(event)).toBe(200);
    }
    expect(github.requests).toEqual([]);

    await app.deliver(github.label(1, { by: "triager" }));
    await app.deliver(github.comment(1, "/ralph help", { by: "outsider" }));
    expect(github.requests.filter(({ path }) => !/(permission|access_tokens)$/.test(path))).toEqual(
      [],
    );
  });

  it("that is forged, oversized or malformed gets a 4xx, and costs no request", async () => {
    const { app, github } = await startAppWorld();
    const payload = {
      ...github.comment(1, "/ralph help Private words").payload,
      installation: INSTALLATION,
    };
    const good = JSON.stringify(payload);
    const huge = JSON.stringify({ ...payload, padding: "x".repeat(3_000_000) });
    const signed = (signature) => ({ "x-hub-signature-256": signature });

    for (const [name, status, body, headers] of [
      ["another secret", 400, good, signed(signatureOf(good, "development"))],
      ["another body's signature", 400, good, signed(signatureOf("{}"))],
      ["an empty signature", 400, good, signed("")],
      ["no signature", 400, Buffer.from(good)],
      ["a form", 415, good, { "content-type": "application/x-www-form-urlencoded" }],
      ["too long", 413, huge],
      ["too long, with no length given", 413, new Blob([huge]).stream(), signed(signatureOf(huge))],
      ["nothing", 400, ""],
      ["null", 400, "null"],
      ["a list", 400, "[]"],
      ["broken JSON", 400, good.slice(0, -1)],
      ["no repository", 400, JSON.stringify({ ...payload, repository: null })],
      ["a number for a text", 400, JSON.stringify({ ...payload, comment: { id: 1, body: 5 } })],
    ]) {
      expect.soft((await app.post("issue_comment", body, headers)).status, name).toBe(status);
    }

    expect(github.requests).toEqual([]);
    expect((await fetch(`${app.url}/constructor`)).status).toBe(404);
    for (const method of ["GET", "HEAD"]) {
      expect((await fetch(`${app.url}/healthz`, { method })).status).toBe(200);
    }
    expect((await app.post("issue_comment", good)).status).toBe(200);
    expect(app.logged()).toContainEqual(
      expect.objectContaining({ status: 413, ms: expect.any(Number) }),
    );
    expect(app.output.stdout).not.toContain("Private words");
  });

  it("outlasts transient errors, and fails visibly on a lasting one", async () => {
    const { app, github, said } = await startAppWorld();
    const faults = new Map([
      ["access_tokens", { status: 502, body: "Bad gateway" }],
      ["permission", { status: 401, body: { message: "Bad credentials" } }],
      ["reactions", "lose-reply"],
    ]);
    github.intercept(({ path }) => {
      const fault = faults.get(path.split("/").at(-1));
      faults.delete(path.split("/").at(-1));
      return fault;
    });
    await app.deliver(github.comment(1, "/ralph help"));
    await vi.waitUntil(() => said().length === 1, { timeout: 60_000 });

    const event = github.comment(1, "/ralph status");
    github.settings.permissions.contents = "none";
    expect(await app.deliver(event)).toBe(500);
    github.settings.permissions.contents = "write";
    expect(await app.deliver(event)).toBe(200);
    expect(said()).toHaveLength(2);
  });

  it("is finished before the server stops", async () => {
    const { app, github, said } = await startAppWorld();
    const stop = github.intercept(async () => {
      stop();
      app.child.kill("SIGTERM");
      await vi.waitUntil(() => app.output.stdout.includes("Stopping"), { timeout: 60_000 });
    });

    expect(await app.deliver(github.comment(1, "/ralph help"))).toBe(200);

    expect((await app.done).code).toBe(0);
    expect(said()).toHaveLength(1);
  });
});

describe("starting", () => {
  it("with no credentials registers the App, which then runs from what was saved", async () => {
    const { github, said } = await startAppWorld();
    const folder = scratch();
    writeFileSync(join(folder, ".env"), "LOG_LEVEL=debug");
    const url = "https://ralph.example.com";
    const setup = await startApp({ ...hostedBy(github), RALPH_APP_URL: `${url}/` }, folder);

    const page = await (await fetch(setup.url)).text();
    expect(page).toContain(`action="${github.url}/settings/apps/new"`);
    const manifest = JSON.parse(/id="manifest" value='(.*)'/.exec(page)[1]);
    expect(manifest).toMatchObject({
      ...parse(readFileSync(join(ROOT, "app.yml"), "utf8")),
      url,
      hook_attributes: { url: `${url}/api/github/webhooks` },
    });
    expect(Object.keys(manifest.default_permissions).sort().join(" ")).toBe(
      "actions checks contents issues metadata pull_requests statuses",
    );

    const back = `${manifest.redirect_url}?code=${github.app.manifestCode}`;
    const { headers } = await fetch(back, { redirect: "manual" });
    expect(headers.get("location")).toBe(`${github.url}/apps/ralph/installations/new`);
    expect(statSync(join(folder, ".env")).mode & 0o777).toBe(0o600);
    setup.child.kill("SIGTERM");
    expect((await setup.done).code).toBe(0);

    const app = await startApp({ ...hostedBy(github), RALPH_APP_URL: undefined }, folder);
    expect(await app.deliver(github.comment(1, "/ralph help"))).toBe(200);
    expect(said()).toHaveLength(1);
    expect(app.logged()[0]).toMatchObject({ msg: "Listening", url });
  });

  it.each([
    [{ WEBHOOK_SECRET: "" }, "WEBHOOK_SECRET"],
    [{ PRIVATE_KEY: "" }, "PRIVATE_KEY"],
    [{ PRIVATE_KEY: CREDENTIALS.PRIVATE_KEY.replace(/\n[^-]+/, "\nAAAA\n") }, "PRIVATE_KEY"],
    [{ APP_ID: "ralph" }, "APP_ID"],
    [{ PORT: "http" }, "PORT"],
    [{ RALPH_APP_URL: "http://ralph.example.com" }, "https"],
    [{ LOG_LEVEL: "loud" }, "LOG_LEVEL"],
  ])("with bad setting %# names it, and ends", async (env, cause) => {
    const usual = { ...CREDENTIALS, ...hostedBy((await startWorld()).github) };

    const { done } = ralphServe({ ...usual, PORT: await freePort(), ...env });

    expect(await done).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  });

  it("on a port that is taken says so", async () => {
    const { env } = (await startAppWorld()).app;

    expect(await ralphServe(env).done).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Change HOST or PORT"),
    });
  });
});

it("keeps Probot out of the other bundles", () => {
  const hasProbot = (file) =>
    readFileSync(join(BUILT, file), "utf8").includes("node_modules/probot/");

  expect(["app.js", "action.js", "action-job.js", "cli.js"].filter(hasProbot)).toEqual(["app.js"]);
});

it("keeps the loop and prove out of the file that every event loads", () => {
  expect(readFileSync(join(BUILT, "action.js"), "utf8").includes("src/verify/")).toBe(false);
});
