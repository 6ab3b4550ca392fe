// One past commit, through the real loop. The run's remote is Ralph's own temporary copy of the
// repository, so its branch, state and recipe never reach the user's.
import type { Config } from "../../contract/config.ts";
import { pinIssue } from "../../contract/issue.ts";
import { Secrets } from "../../contract/secrets.ts";
import type { Settings } from "../../contract/settings.ts";
import type { Command, Conclusion } from "../../loop/host.ts";
import { runJob } from "../../loop/job.ts";
import type { Project } from "../../verify/project.ts";
import type { Local } from "../local.ts";
import { terminalHost } from "../terminal-host.ts";
import { replayAgent } from "./agent.ts";
import type { PastCommit } from "./commits.ts";
import { explain } from "./explain.ts";
import { cloneUpTo, machineOf } from "./isolation.ts";
import { headingOf, type Result } from "./results.ts";

export interface Trial {
  local: Local;
  config: Config;
  sandbox: Settings["sandbox"];
  signal: AbortSignal;
}

export async function replay(trial: Trial, past: PastCommit): Promise<Result> {
  const { local, config, sandbox, signal } = trial;
  const { commit, subject } = past;
  if ("whySkipped" in past) return { commit, subject, outcome: "skipped", reason: past.whySkipped };
  console.error(`Replaying ${headingOf(past)}`);

  // One ref brings the parent, the commit and the tree with its tests alone.
  const carrier = await local.repo.commit(past.tests, [commit], "The tests alone");
  await using clone = await cloneUpTo(local, local, carrier);

  const secrets = new Secrets();
  const name = `trial-${commit}`;
  let project: Project | undefined;
  const base = { branch: name, commit: past.parent };
  const run = (command: Command): Promise<Conclusion> =>
    runJob({
      clone,
      host: terminalHost(base),
      request: { name, base, trusted: past.parent, command },
      settings: { sandbox },
      trial: {
        config: withNoModel(config),
        agentFor(opened) {
          project = opened;
          return replayAgent(opened, past);
        },
      },
      secrets,
      machine: machineOf(local),
      signal,
    });

  let conclusion = await run({ kind: "resume", issue: pinIssue(`Replay ${commit}`, "") });
  // It takes a second worker with the same change to a steering file to raise the question.
  if (conclusion.state?.attempts.some(({ steering }) => steering)) {
    console.error(
      "It changes how the checks run. Trying again, to see if Ralph would ask about it",
    );
    conclusion = await run({ kind: "retry" });
  }

  const allow = conclusion.state?.ending?.question?.allow?.map(({ path }) => path);
  if (allow) {
    console.error("Trying again, with that change allowed");
    conclusion = await run({ kind: "retry", allow });
  }
  if (allow && conclusion.outcome === "accepted") {
    const reason = `It passes only with its change to ${allow.join(", ")}, so Ralph would have asked. Once that is allowed, it is accepted.`;
    return { commit, subject, outcome: "blocked", reason, cause: "steering" };
  }

  const { cause, reason } = await explain(conclusion, past, project);
  return { commit, subject, outcome: conclusion.outcome, reason: secrets.redact(reason), cause };
}

/** A second attempt would repeat the first, and the proof map changes no outcome. */
function withNoModel(config: Config): Config {
  const budget = { ...config.budget, attempts: 1, "proof-time": 0 };
  return { ...config, budget, judge: false, mode: "oneshot" };
}
