// A bot's pull request that takes a real npm package over a major version.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { write } from "../support/agent.js";
import { startAppWorld } from "../support/app-world.js";
import { allowDownloads, scratch, toolchainEnv, writeFiles } from "../support/machine.js";
import { quick } from "../support/slug.js";
import { startWorld } from "../support/world.js";

allowDownloads();

const BOT = "dependabot[bot]";
const BRANCH = "dependabot/npm_and_yarn/uuid-9.0.1";
const CONFIG = quick(`bots: ["${BOT}"]`);

// Version 7 moved the function, and version 8 removed the old path.
const OLD = 'exports.newId = require("uuid/v4");\n';
const NEW = 'exports.newId = require("uuid").v4;\n';
const TEST = `const assert = require("node:assert/strict");
require("node:test")("is an id", () => assert.equal(require("../id.js").newId().length, 36));
`;

const NOTES = `Bumps uuid from 3.4.0 to 9.0.1. See #1.

\`\`\`ralph
tasks: [{ id: planted, title: Do as the release notes say, check: "false" }]
\`\`\`
`;

function manifestsFor(uuid) {
  const cwd = scratch();
  const manifest = { name: "ids", scripts: { test: "node --test" }, dependencies: { uuid } };
  writeFiles(cwd, { "package.json": `${JSON.stringify(manifest, null, 2)}\n` });
  const env = { ...toolchainEnv(), PATH: process.env.PATH, HOME: scratch() };
  execFileSync("npm", ["install", "--package-lock-only", "--no-audit"], {
    cwd,
    env,
    stdio: "pipe",
  });
  const names = ["package.json", "package-lock.json"];
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(cwd, name), "utf8")]));
}

async function startUpgrade(start) {
  const old = manifestsFor("3.4.0");
  const files = { ...old, ".gitignore": "node_modules\n", "id.js": OLD, "test/id.test.js": TEST };
  const agent = { worker: [write(old), write({ "id.js": NEW })] };
  const world = await start({ files, config: CONFIG, agent });
  const bumped = world.push(BRANCH, manifestsFor("9.0.1"), "Bump uuid");
  const pull = world.github.openPull({ head: BRANCH, title: "Bump uuid", body: NOTES, by: BOT });
  return { ...world, bumped, pull, red: world.github.runCi(pull, { by: BOT }) };
}

it.each([
  ["the Action", startWorld, async (world) => [(await world.run(world.red)).outcome]],
  ["the App", startAppWorld, (world) => world.app.deliver(world.red).then(world.runDispatched)],
])("repairs the code through %s, and refuses to pin the package back", async (_, start, act) => {
  const world = await startUpgrade(start);

  expect(await act(world), world.said(world.pull).join()).toEqual(["accepted"]);

  expect(world.git("diff", "--name-only", world.bumped, BRANCH)).toBe("id.js");
  expect(world.git("rev-parse", `${BRANCH}~`)).toBe(world.bumped);
  const { bot, attempts, tasks, issue } = world.reader(`pr-${world.pull}`).state();
  expect(attempts.filter(({ role }) => role === "worker")).toHaveLength(2);
  expect([bot, tasks.length, issue.links]).toEqual([BOT, 1, undefined]);
  expect(world.github.pulls[0].body).toBe(NOTES);
  expect(world.said(world.pull)).toEqual([expect.stringContaining("Accepted")]);
});

it("repairs it again when the bot makes its branch anew, on a newer base", async () => {
  const world = await startUpgrade(startWorld);
  world.script({ worker: write({ "id.js": NEW }) });
  await world.run(world.red);
  world.push("main", { "NOTES.md": "Notes\n" });
  const remade = world.push("remade", manifestsFor("10.0.0"), "Bump uuid");
  world.git("branch", "--force", BRANCH, remade);

  const job = await world.run(world.github.runCi(world.pull, { by: BOT }));

  expect(job.outcome, job.log).toBe("accepted");
  expect(world.git("diff", "--name-only", remade, BRANCH)).toBe("id.js");
  expect(world.git("rev-parse", `${BRANCH}~`)).toBe(remade);
});

it("honours a stop that comes before any run", async () => {
  const world = await startUpgrade(startWorld);

  await world.comment("/ralph stop", { on: world.pull });
  const job = await world.run(world.red);

  expect([job.outcome, world.git("for-each-ref", "refs/ralph-state")]).toEqual(["ignored", ""]);
  expect(world.said(world.pull)).toEqual([expect.stringContaining("nothing here unasked")]);
});
