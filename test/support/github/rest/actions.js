import { found, invalidRequest, Refusal, requireFields } from "../model/refusals.js";
import { findRun, queueRun } from "../model/runs.js";
import { snapshotEvent, WORKFLOW } from "../model/world.js";
import { ok, paged } from "./replies.js";

export const actions = {
  "GET /actions/runs"(world, call) {
    call.need("actions");
    const all = [...world.ciRuns, ...world.runs.map(({ attempts }) => attempts.at(-1))];
    const runs = all.filter(({ head_sha }) => head_sha === (call.query.head_sha ?? head_sha));
    return paged(call, runs, (page) => ({ total_count: runs.length, workflow_runs: page }));
  },

  "GET /actions/runs/{run_id}": (world, call) => ok(attemptsOf(world, call).at(-1)),

  "GET /actions/runs/{run_id}/attempts/{attempt_number}": (world, call) =>
    ok(found(attemptsOf(world, call)[call.params.attempt_number - 1])),

  // A job has the id of its check run. GitHub would redirect to the text.
  "GET /actions/jobs/{job_id}/logs"(world, { params, need }) {
    need("actions");
    return ok(found(world.jobLogs.get(Number(params.job_id))));
  },

  "POST /actions/workflows/{workflow_id}/dispatches"(world, { params, body, by, need }) {
    need("actions");
    const workflow = `.github/workflows/${params.workflow_id}`;
    // The workflow that jobs run from counts as present, even if nobody committed it.
    found(workflow === WORKFLOW || world.git.resolve(`HEAD:${workflow}`));
    requireFields(body, "ref");
    const branch = body.ref.replace(/^refs\/heads\//, "");
    if (!world.git.branch(branch)) throw new Refusal(422, `No ref found for: ${body.ref}`);
    const { inputs = {} } = body;
    checkInputs(inputs);

    const fields = { ref: `refs/heads/${branch}`, workflow, inputs };
    const event = snapshotEvent(world, "workflow_dispatch", by, fields);
    world.dispatches.push(event);
    const [{ id, url, html_url }] = queueRun(world, event).attempts;
    if (!body.return_run_details) return { status: 204 };
    return ok({ workflow_run_id: id, run_url: url, html_url });
  },
};

function attemptsOf(world, { params, need }) {
  need("actions");
  return found(findRun(world, params.run_id)).attempts;
}

function checkInputs(inputs) {
  const { length } = Object.keys(inputs);
  if (length > 25) {
    throw invalidRequest(`No more than 25 properties are allowed; ${length} were supplied.`);
  }
  if (JSON.stringify(inputs).length > 65_535) throw new Refusal(422, "inputs are too large.");
  const nested = Object.keys(inputs).find((name) => typeof inputs[name] === "object");
  if (nested) throw new Refusal(422, `Invalid value for input '${nested}'`);
}
