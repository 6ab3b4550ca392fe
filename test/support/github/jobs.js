import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ACTIONS_BOT, issueToken } from "./model/accounts.js";
import { findRun, queueAttempt, queueRun } from "./model/runs.js";
import { REPOSITORY, snapshotEvent, WORKFLOW } from "./model/world.js";

/** What GitHub tells an App once a job has finished. */
export function jobEnded(world, { id, attempt }) {
  const workflow_run = findRun(world, id).attempts[attempt - 1];
  const fields = { action: "completed", workflow_run };
  return snapshotEvent(world, "workflow_run", workflow_run.actor.login, fields);
}

/** Starts a job on an empty disk. `rerunOf` is an earlier job, or its id. */
export function startJob(world, event, { rerunOf } = {}) {
  const attempt = runFor(world, event, rerunOf).attempts.at(-1);
  Object.assign(attempt, { status: "in_progress", run_started_at: world.clock.now() });
  const token = issueToken(world, ACTIONS_BOT);
  const env = {
    ...describeRun(world, attempt),
    ...prepareDisk(mkdtempSync(join(world.dir, "job-")), event),
    "INPUT_GITHUB-TOKEN": token,
  };

  function finish({ conclusion = "success" } = {}) {
    world.tokens.delete(token);
    Object.assign(attempt, { status: "completed", conclusion, updated_at: world.clock.now() });
    return {
      outputs: parseOutputs(readFileSync(env.GITHUB_OUTPUT, "utf8")),
      summary: readFileSync(env.GITHUB_STEP_SUMMARY, "utf8"),
    };
  }

  return { id: attempt.id, attempt: attempt.run_attempt, env, finish };
}

function runFor(world, event, rerunOf) {
  if (rerunOf) {
    const run = findRun(world, rerunOf.id ?? rerunOf);
    queueAttempt(world, run);
    return run;
  }
  // A dispatch has queued its run already.
  const isWaiting = (run) => run.event === event && run.attempts[0].status === "queued";
  return world.runs.find(isWaiting) ?? queueRun(world, event);
}

function describeRun(world, attempt) {
  const ref = `refs/heads/${attempt.head_branch}`;
  return {
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_EVENT_NAME: attempt.event,
    GITHUB_ACTOR: attempt.actor?.login ?? "maintainer",
    GITHUB_REPOSITORY: REPOSITORY,
    GITHUB_REPOSITORY_ID: String(world.repository.id),
    GITHUB_SERVER_URL: world.url,
    GITHUB_API_URL: world.apiUrl,
    GITHUB_GRAPHQL_URL: world.graphqlUrl,
    GITHUB_RUN_ID: String(attempt.id),
    GITHUB_RUN_ATTEMPT: String(attempt.run_attempt),
    GITHUB_REF: ref,
    GITHUB_SHA: attempt.head_sha,
    GITHUB_WORKFLOW_REF: `${REPOSITORY}/${WORKFLOW}@${ref}`,
  };
}

function prepareDisk(root, event) {
  const folder = (path) => {
    mkdirSync(join(root, path), { recursive: true });
    return join(root, path);
  };
  const file = (path, text = "") => {
    folder(dirname(path));
    writeFileSync(join(root, path), text);
    return join(root, path);
  };
  return {
    RUNNER_TEMP: folder("temp"),
    GITHUB_WORKSPACE: folder("widgets"),
    GITHUB_EVENT_PATH: file("runner/event.json", JSON.stringify(event.payload)),
    GITHUB_OUTPUT: file("runner/output"),
    GITHUB_STEP_SUMMARY: file("runner/summary"),
  };
}

/** Reads `name<<DELIMITER` blocks and `name=value` lines. */
function parseOutputs(text) {
  const entries = text.matchAll(/^([^=<\n]+)(?:<<(.+)\n([\s\S]*?)\n?^\2$|=(.*))/gm);
  return Object.fromEntries([...entries].map(([, name, , block, line]) => [name, block ?? line]));
}
