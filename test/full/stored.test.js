// Runs that a release left, at each point where one can stop, resume and verify.
// Never renew a bundle: when a format's version goes up, add one with scripts/record-runs.js.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { commit, git, SANDBOX } from "../support/machine.js";
import { startTeam } from "../support/team.js";
import { issueOf, RUNS } from "./stored/runs.js";

const STORED = join(import.meta.dirname, "stored");
const STATE_REF = "refs/ralph-state/slug";
const BRANCH = "ralph/slug";
const TARGETS = { main: "refs/heads/main", state: STATE_REF, branch: `refs/heads/${BRANCH}` };

function stopsIn(bundle) {
  const heads = git(STORED, "bundle", "list-heads", bundle);
  return [...heads.matchAll(/ refs\/stops\/(.+)\/(.+)\/state$/gm)].map((match) => match.slice(1));
}

/** The repository as the release left it. A lease is held by a process of this host that is gone. */
function restore(team, bundle, stop) {
  team.git("checkout", "--quiet", "--detach");
  team.git("fetch", "--quiet", join(STORED, bundle), `refs/stops/${stop}/*:refs/stop/*`);
  for (const name of team
    .git("for-each-ref", "--format=%(refname:lstrip=2)", "refs/stop")
    .split("\n")) {
    team.git("update-ref", TARGETS[name], `refs/stop/${name}`);
  }

  const state = team.state();
  if (state.lease) {
    Object.assign(state.lease.owner, { host: hostname(), pid: spawnSync("true").pid });
    team.git("checkout", "--quiet", "--detach", STATE_REF);
    team.git("update-ref", STATE_REF, commit(team.folder, { "state.json": JSON.stringify(state) }));
  }
  team.git("checkout", "--quiet", "main");
  return state;
}

describe.each(readdirSync(STORED).filter((file) => file.endsWith(".bundle")))("%s", (bundle) => {
  it.each(stopsIn(bundle))("resumes and verifies %s, %s", async (name, stop) => {
    const run = RUNS[name];
    const { flags = [], typed = [], outcome = "accepted", keeps = {} } = run.stops[stop];
    const team = startTeam({ issue: issueOf(run), agent: run.resumed });
    const before = restore(team, bundle, `${name}/${stop}`);

    const result = await team.talk(typed, ...flags);

    expect(result.outcome, result.stderr).toBe(outcome);
    expect(team.state().attempts.length).toBeGreaterThanOrEqual(before.attempts.length);
    expect(team.hasBranch()).toBe(["accepted", "partial"].includes(outcome));
    if (!team.hasBranch()) return;

    if (before.head) expect(team.git("rev-list", BRANCH)).toContain(before.head);
    for (const [path, text] of Object.entries(keeps)) expect(team.file(path)).toContain(text);
    const verified = await team.ralph(["verify", BRANCH, "--sandbox", SANDBOX]).done;
    expect(verified.code, verified.stdout + verified.stderr).toBe(0);
  });
});
