import { isBot } from "../model/accounts.js";
import { appOf, createCheckRun, updateCheckRun } from "../model/checks.js";
import { found, Refusal } from "../model/refusals.js";
import { created, ok, paged } from "./replies.js";

export const checks = {
  "POST /check-runs"(world, call) {
    requireApp(call);
    call.need("checks");
    return created(view(createCheckRun(world, call.body, call.by)));
  },

  "GET /check-runs/{check_run_id}": (world, call) => ok(view(runOf(world, call))),

  "PATCH /check-runs/{check_run_id}"(world, call) {
    requireApp(call);
    const run = runOf(world, call);
    if (run.app !== appOf(call.by)) {
      throw new Refusal(403, "Check run can only be modified by the GitHub App that created it.");
    }
    updateCheckRun(world, run, call.body);
    return ok(view(run));
  },

  "GET /check-runs/{check_run_id}/annotations": (world, call) =>
    paged(call, runOf(world, call).output.annotations),

  "GET /commits/{ref}/check-runs"(world, call) {
    call.need("checks");
    const { check_name, status, filter = "latest" } = call.query;
    const sha = commitOf(world, call);
    const newestFirst = world.checkRuns.filter((run) => run.head_sha === sha).reverse();
    const isLatest = (run) =>
      run === newestFirst.find(({ name, app }) => name === run.name && app === run.app);
    const runs = newestFirst
      .filter((run) => filter === "all" || isLatest(run))
      .filter((run) => !check_name || run.name === check_name)
      .filter((run) => !status || run.status === status);
    return paged(call, runs, (page) => ({ total_count: runs.length, check_runs: page.map(view) }));
  },

  "GET /commits/{ref}/status"(world, call) {
    call.need("statuses");
    const sha = commitOf(world, call);
    const ofCommit = world.statuses.filter((status) => status.sha === sha);
    const latest = [...new Map(ofCommit.map((status) => [status.context, status])).values()];
    return paged(call, latest, (statuses) => ({ sha, total_count: latest.length, statuses }));
  },
};

function commitOf(world, { params: { ref } }) {
  const sha = world.git.resolve(`${ref}^{commit}`);
  if (!sha) throw new Refusal(422, `No commit found for SHA: ${ref}`);
  return sha;
}

function requireApp({ by }) {
  if (!isBot(by)) throw new Refusal(403, "You must authenticate via a GitHub App.");
}

function runOf(world, { params, need }) {
  need("checks");
  return found(world.checkRuns.find(({ id }) => id === Number(params.check_run_id)));
}

/** The API takes annotations and buttons, but does not show them on the run. */
function view({ actions: _actions, output: { annotations: _annotations, ...output }, ...run }) {
  return { ...run, output };
}
