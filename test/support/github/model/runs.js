import { WORKFLOW } from "./world.js";

/** A run keeps its event and every attempt, each in the API's shape. */
export function queueRun(world, event) {
  const run = { ...world.identify("WFR"), event, attempts: [] };
  world.runs.push(run);
  queueAttempt(world, run);
  return run;
}

export function queueAttempt(world, { id, node_id, event, attempts }) {
  const { default_branch, url, html_url } = world.repository;
  const now = world.clock.now();
  attempts.push({
    id,
    node_id,
    name: "Ralph",
    path: WORKFLOW,
    event: event.name,
    actor: event.payload.sender,
    run_attempt: attempts.length + 1,
    status: "queued",
    conclusion: null,
    head_branch: default_branch,
    head_sha: world.git.branch(default_branch),
    created_at: now,
    updated_at: now,
    url: `${url}/actions/runs/${id}`,
    html_url: `${html_url}/actions/runs/${id}`,
    repository: world.repository,
  });
}

export const findRun = (world, id) => world.runs.find((run) => run.id === Number(id));
