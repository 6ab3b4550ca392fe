// What the runner tells a job about itself.
import { dirname } from "node:path";
import * as core from "@actions/core";
import { RalphError } from "../contract/errors.ts";
import { type RawSettings, SETTING_NAMES } from "../contract/settings.ts";
import type { JobOwner } from "../contract/state.ts";
import type { Workflow } from "../github/api/jobs.ts";
import type { Payload } from "../github/events/event.ts";
import type { JobOptions } from "../github/job/context.ts";

export interface Runner {
  apiUrl: string;
  serverUrl: string;
  repoUrl: string;
  jobUrl: string;
  repo: { owner: string; repo: string };
  owner: JobOwner;
  workflow: Workflow;
}

const DEFAULT_MINUTES = "360";
const LONGEST_MARGIN_MINUTES = 10;

export function readRunner(payload: Payload): Runner {
  const {
    GITHUB_SERVER_URL = "https://github.com",
    GITHUB_API_URL = "https://api.github.com",
    GITHUB_REPOSITORY = "",
    GITHUB_RUN_ID,
    GITHUB_RUN_ATTEMPT = "1",
    GITHUB_WORKFLOW_REF = "",
  } = process.env;
  const [owner = "", repo = ""] = GITHUB_REPOSITORY.split("/");
  const repoUrl = `${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}`;
  const [, file = "ralph.yml"] = /\/workflows\/([^/@]+)@/.exec(GITHUB_WORKFLOW_REF) ?? [];
  return {
    apiUrl: GITHUB_API_URL,
    serverUrl: GITHUB_SERVER_URL,
    repoUrl,
    jobUrl: `${repoUrl}/actions/runs/${GITHUB_RUN_ID}`,
    repo: { owner, repo },
    owner: { kind: "job", run: Number(GITHUB_RUN_ID), attempt: Number(GITHUB_RUN_ATTEMPT) },
    workflow: { file, branch: payload.repository?.default_branch ?? "" },
  };
}

export function readJobOptions({ owner }: Runner, signal: AbortSignal): JobOptions {
  const { RUNNER_ENVIRONMENT, RUNNER_TEMP, GITHUB_WORKSPACE, GITHUB_OUTPUT } = process.env;
  // Hidden from the sandbox. A checkout step leaves its token in the first two folders, and files
  // in the third set the outputs and environment of later steps.
  const closed = [GITHUB_WORKSPACE, RUNNER_TEMP, GITHUB_OUTPUT && dirname(GITHUB_OUTPUT)];
  return {
    id: `run-${owner.run}`,
    isRerun: owner.attempt > 1,
    handOverAt: handOverTime(core.getInput("timeout-minutes") || DEFAULT_MINUTES),
    settings: readInputs(),
    machine: {
      isDisposable: RUNNER_ENVIRONMENT === "github-hosted",
      closed: closed.filter((folder): folder is string => Boolean(folder)),
    },
    signal,
  };
}

export function readInputs(): RawSettings {
  return Object.fromEntries(SETTING_NAMES.map((name) => [name, core.getInput(name)]));
}

/** When to pass the run to a new job: early enough to save, publish and dispatch that job. */
function handOverTime(input: string): number {
  const minutes = Number(input);
  if (!(minutes > 0 && Number.isFinite(minutes))) {
    throw new RalphError('The input "timeout-minutes" must be a number above 0, such as 360.');
  }
  return Date.now() + (minutes - Math.min(minutes / 5, LONGEST_MARGIN_MINUTES)) * 60_000;
}

/** GitHub cancels with SIGINT, sends SIGTERM 7.5 s later, and kills 2.5 s after that. */
export function cancellation(also: AbortSignal | undefined): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => controller.abort());
  also?.addEventListener("abort", () => controller.abort(also.reason));
  return controller.signal;
}
