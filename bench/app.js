// The built App as its own process, under a steady stream of deliveries that it must act on.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  CREDENTIALS,
  courierTo,
  freePort,
  hostedBy,
  PRIVATE_KEY,
  serveCommand,
} from "../test/support/app.js";
import { startGitHub } from "../test/support/github/index.js";
import { WORKFLOW } from "../test/support/github/model/world.js";
import { createRepository } from "../test/support/machine.js";
import { atMost, median } from "./figures.js";
import { DIST } from "./workload.js";

const PER_SECOND = 100;
// Two 30 s periods in a row: one from a cold start, and one once the code is compiled.
const PER_PERIOD = PER_SECOND * 30;

// In turn, each on an issue of its own. All earn a reaction, and the queries a reply too.
const REQUESTS = [
  { replies: 0 },
  { comment: "/ralph retry", replies: 0 },
  { comment: "/ralph help", replies: 1 },
  { comment: "/ralph status", replies: 1 },
];

export async function app(scratch) {
  const from = createRepository(join(scratch, "seed"), { [WORKFLOW]: "name: Ralph\n" });
  const github = await startGitHub({ from, apiPrefix: "/api/v3" });
  github.installApp({ privateKey: PRIVATE_KEY });
  rememberGitReads(github);
  const deliveries = Array.from({ length: 2 * PER_PERIOD }, (_, i) => makeDelivery(github, i));

  const { child, url } = await startServer(github, scratch);
  try {
    const megabytes = [];
    const sampler = setInterval(() => megabytes.push(residentMB(child)), 1000);
    const answers = await deliverOnSchedule(url, deliveries).finally(() => clearInterval(sampler));

    const lost = deliveries.filter(
      (delivery, i) => answers[i].status !== 200 || !delivery.wasServed(),
    );
    const each = (total) => (total / deliveries.length).toFixed(1);
    const cost = `${each(github.requests.length)} requests and ${each(cpuMs(child))} ms of CPU`;
    const work = `of ${deliveries.length}, each with ${cost}`;
    return [
      atMost(0, "", `Deliveries lost by the App, at ${PER_SECOND} a second`, lost.length, work),
      latencyRow("in the first 30 s", answers.slice(0, PER_PERIOD)),
      latencyRow("in the next 30 s", answers.slice(PER_PERIOD)),
      memoryRow(megabytes),
    ];
  } finally {
    child.kill("SIGKILL");
    await github.close();
  }
}

/** The stand-in starts git for these, and would be the slowest part. No delivery changes them. */
function rememberGitReads(github) {
  const replies = new Map();
  async function ask({ url }) {
    const response = await fetch(url, { headers: { authorization: `token ${github.token}` } });
    return { status: response.status, body: await response.json() };
  }

  github.intercept((request) => {
    const isOwn = request.headers.authorization === `token ${github.token}`;
    if (isOwn || !/\/(contents|git)\//.test(request.path)) return undefined;

    // No issue has a run, so one answer holds for all.
    const key = request.path.replace(/issue-\d+/, "issue-N");
    if (!replies.has(key)) replies.set(key, ask(request));
    return replies.get(key);
  });
}

function makeDelivery(github, i) {
  const { comment, replies } = REQUESTS[i % REQUESTS.length];
  const number = github.openIssue({ title: `Issue ${i}`, body: "word ".repeat(400) });
  const event = comment ? github.comment(number, comment) : github.label(number);

  function wasServed() {
    const reactions = comment
      ? github.reactionsOn(event.payload.comment.id)
      : github.reactionsOnIssue(number);
    const said = github.commentsOn(number).filter(({ user }) => user.type === "Bot");
    return reactions.length === 1 && said.length === replies;
  }
  return { event, wasServed };
}

async function startServer(github, cwd) {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const settings = { ...CREDENTIALS, ...hostedBy(github), PORT: port, RALPH_APP_URL: url };
  const { args, env } = serveCommand(DIST, settings);
  const child = spawn(process.execPath, args, { cwd, env, stdio: ["ignore", "pipe", "inherit"] });

  // Its first line says that it listens.
  await Promise.race([once(child.stdout, "data"), once(child, "close")]);
  if (child.exitCode !== null) throw new Error(`The App ended with ${child.exitCode}.`);
  return { child, url };
}

/** No delivery waits for an earlier one, and each is timed from when it was due. */
async function deliverOnSchedule(url, deliveries) {
  const { deliver } = courierTo(url);
  const started = performance.now();
  const answers = [];
  for (const [i, { event }] of deliveries.entries()) {
    const due = started + (i * 1000) / PER_SECOND;
    if (due > performance.now()) await sleep(due - performance.now());

    const answer = deliver(event).catch(() => undefined);
    answers.push(answer.then((status) => ({ status, ms: performance.now() - due })));
  }
  return Promise.all(answers);
}

function residentMB({ pid, exitCode, signalCode }) {
  if (exitCode !== null || signalCode !== null) return Number.NaN;
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return Number(status.match(/VmRSS:\s*(\d+)/)?.[1]) / 1024;
}

/** The kernel counts user and system time in hundredths of a second. */
function cpuMs({ pid }) {
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
  return 10 * (Number(user) + Number(system));
}

function latencyRow(when, answers) {
  const times = answers.map(({ ms }) => ms);
  const p99 = times.toSorted((a, b) => a - b)[Math.ceil(times.length * 0.99) - 1];
  const detail = `median ${Math.round(median(times))} ms`;
  return atMost(500, " ms", `Time to an answer ${when}, 99th percentile`, p99, detail);
}

/** The first third is left out of the ratio, since the heap is still finding its size. */
function memoryRow(megabytes) {
  const third = Math.floor(megabytes.length / 3);
  const growth = median(megabytes.slice(-third)) / median(megabytes.slice(third, 2 * third));
  const trail = megabytes.filter((_, i) => i % 10 === 9).map(Math.round);
  const detail = `every 10 s: ${trail.join(", ")} MB`;
  return atMost(1.1, "×", "The App's memory, last third against middle third", growth, detail);
}
