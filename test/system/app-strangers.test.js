// The App against payloads and a stand-in that other people made.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { Octokit } from "@octokit/rest";
import examples from "@octokit/webhooks-examples";
import { createEmulator } from "emulate";
import { expect, it, onTestFinished, vi } from "vitest";
import { CREDENTIALS, freePort, hostedBy, SECRET, startApp } from "../support/app.js";
import { startAppWorld } from "../support/app-world.js";

const EVENTS = examples.flatMap(({ name, examples }) =>
  examples.map((payload) => ({ name, payload })),
);

/** The same shape, saying something that the App acts on. */
function meantForRalph({ name, payload }, { repository, sender }) {
  const changed = structuredClone(payload);
  const changes = {
    repository,
    sender,
    label: { name: "ralph" },
    issue: { number: 1 },
    comment: { body: "/ralph status", user: sender },
    review: { state: "changes_requested" },
    check_run: { name: "Ralph acceptance", external_id: "issue-1" },
    workflow_run: { path: ".github/workflows/ralph.yml" },
  };
  for (const [key, fields] of Object.entries(changes)) {
    if (changed[key]) Object.assign(changed[key], fields);
  }
  return { name, payload: changed };
}

it("takes every example of every webhook, as it is and when it is meant for Ralph", async () => {
  const { app, github, said } = await startAppWorld({ hasWorkflow: false });
  const here = github.label(1).payload;

  for (const event of [...EVENTS, ...EVENTS.map((each) => meantForRalph(each, here))]) {
    expect.soft(await app.deliver(event), `${event.name}.${event.payload.action}`).toBe(200);
  }

  expect(EVENTS.length).toBeGreaterThan(300);
  expect(app.logged().filter(({ level }) => level > 30)).toEqual([]);
  expect(said().join()).toMatch(/Add the workflow.*no run here|no run here.*Add the workflow/s);
  const asked = github.requests.map(({ path }) => path).join("\n");
  for (const part of [/reviews$/m, /check-runs\/\d/, /issues\/comments$/m])
    expect(asked).toMatch(part);
});

/** Probot expects the API under /api/v3, and emulate serves it at the root. */
async function underApiPath(target) {
  const server = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const onward = request(target + url.replace("/api/v3", ""), { method, headers }, (reply) => {
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers));
    });
    // The App may still be asking when emulate is closed.
    onward.on("error", () => outgoing.destroy());
    incoming.pipe(onward);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}` };
}

it("answers a label and commands that emulate delivers", async () => {
  const [port, appPort] = [await freePort(), await freePort()];
  const baseUrl = `http://127.0.0.1:${port}`;
  const registration = {
    app_id: Number(CREDENTIALS.APP_ID),
    slug: "ralph",
    name: "Ralph",
    private_key: CREDENTIALS.PRIVATE_KEY,
    permissions: { metadata: "read", contents: "write", issues: "write" },
    events: ["issues", "issue_comment"],
    webhook_url: `http://127.0.0.1:${appPort}/api/github/webhooks`,
    webhook_secret: SECRET,
    installations: [{ installation_id: 100, account: "maintainer", repository_selection: "all" }],
  };
  const repos = [{ owner: "maintainer", name: "widgets", auto_init: true }];
  const seed = {
    tokens: { personal: { login: "maintainer" } },
    github: { users: [{ login: "maintainer" }], repos, apps: [registration] },
  };
  const emulator = await createEmulator({ service: "github", port, baseUrl, seed });
  onTestFinished(() => emulator.close());
  const app = await startApp({
    ...CREDENTIALS,
    ...hostedBy(await underApiPath(baseUrl)),
    PORT: appPort,
  });

  const { issues } = new Octokit({ baseUrl, auth: "personal" });
  const issue = { owner: "maintainer", repo: "widgets", issue_number: 1 };
  async function lastReply() {
    const { data } = await issues.listComments(issue);
    return data.findLast(({ user }) => user.login === "ralph[bot]")?.body;
  }
  const replies = (words) =>
    vi.waitFor(async () => expect(await lastReply(), app.output.stdout).toContain(words), {
      timeout: 30_000,
    });

  await issues.create({ ...issue, title: "Write slug()" });
  await issues.addLabels({ ...issue, labels: ["ralph"] });
  await replies("/maintainer/widgets/new/main?filename=");
  await issues.createComment({ ...issue, body: "/ralph help" });
  await replies("/ralph brainstorm");
  await issues.createComment({ ...issue, body: "/ralph status" });
  await replies("no run here");

  expect((await issues.listComments(issue)).data).toHaveLength(5);
});
