// What the repository's own CI does. Each gives the event that GitHub sends for it.
import { createCheckRun } from "./model/checks.js";
import { findPull, viewPull } from "./model/pulls.js";
import { snapshotEvent } from "./model/world.js";

export function ciOf(world) {
  /** `on` is a branch, or the number of a pull request. */
  function headOf(on) {
    if (typeof on === "number") return viewPull(world, findPull(world, on)).head;
    return { ref: on, sha: world.git.branch(on), repo: world.repository };
  }

  return {
    /** A workflow with one job, or with none if it could not start. */
    runCi(on, { name = "test", conclusion = "failure", log, annotation, by = "maintainer" } = {}) {
      const { ref: head_branch, sha: head_sha, repo } = headOf(on);
      if (conclusion !== "startup_failure") {
        const output = annotation && outputWith(annotation);
        const { id } = createCheckRun(world, { head_sha, name, conclusion, output });
        if (log) world.jobLogs.set(id, log);
      }
      const workflow_run = {
        ...world.identify("WFR"),
        ...{ name: "CI", path: ".github/workflows/ci.yml", event: "pull_request" },
        ...{ status: "completed", conclusion, head_branch, head_sha, head_repository: repo },
      };
      world.ciRuns.push(workflow_run);
      return snapshotEvent(world, "workflow_run", by, { action: "completed", workflow_run });
    },

    setStatus(on, { context = "ci/windows", state = "failure", description = null } = {}) {
      const { ref, sha, repo } = headOf(on);
      const status = { ...world.identify("SC"), sha, context, state, description };
      world.statuses.push(status);
      const branches = repo.fork ? [] : [{ name: ref, commit: { sha } }];
      return snapshotEvent(world, "status", "helper[bot]", { ...status, branches });
    },

    /** The event for a push to a branch that has already happened. */
    branchPushed(branch, { by = "maintainer" } = {}) {
      const fields = { ref: `refs/heads/${branch}`, after: world.git.branch(branch) };
      return snapshotEvent(world, "push", by, fields);
    },
  };
}

function outputWith(message) {
  const place = { path: ".github", start_line: 1, end_line: 1, annotation_level: "failure" };
  return { title: "", summary: "", annotations: [{ ...place, message }] };
}
