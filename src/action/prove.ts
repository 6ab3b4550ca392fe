// `command: prove`, and how a job shows what was found. It makes no request to GitHub's API.
import * as core from "@actions/core";
import { RalphError } from "../contract/errors.ts";
import type { Findings } from "../contract/findings.ts";
import { Secrets } from "../contract/secrets.ts";
import { secretsIn } from "../contract/settings.ts";
import { openClone } from "../git/clone.ts";
import type { Dismissal, Payload } from "../github/events/event.ts";
import { provePull } from "../github/job/prove.ts";
import { Renderer } from "../github/renderer.ts";
import { reasonOf } from "../report/prove.ts";
import { annotationsOf } from "../report/prove-annotations.ts";
import { sendFetchThroughProxy } from "../sandbox/fetch-proxy.ts";
import { explainError, type JobLog, jobLog, SUMMARY_LIMIT } from "./log.ts";
import { type ProveJob, pullToProve } from "./prove-rules.ts";
import { cancellation, readInputs, readJobOptions, readRunner } from "./runner.ts";
import { hasPersonalToken, jobToken } from "./token.ts";

// A change to the docs is `unproven` too, so that only warns.
const LEVELS = { proven: "info", unproven: "warn", broken: "fail" } as const;

export async function runProve(payload: Payload): Promise<void> {
  await sendFetchThroughProxy();
  const secrets = new Secrets();
  secrets.add(...secretsIn(readInputs()));
  const log = jobLog(secrets);
  const { repoUrl, jobUrl } = readRunner(payload);
  const renderer = new Renderer(secrets, { repoUrl, jobUrl });

  try {
    const result = await proveEvent(payload, secrets, log);
    if ("outcome" in result) return await showFindings(result, renderer, log);
    core.setOutput("outcome", "ignored");
    log.info(`The outcome is ignored. ${result.reason}`);
  } catch (error) {
    const reason = explainError(error, log);
    log.fail(`The outcome is error. ${reason}`);
    core.setOutput("outcome", "error");
    await core.summary.addRaw(renderer.notice(reason), true).write();
  }
}

async function proveEvent(
  payload: Payload,
  secrets: Secrets,
  log: JobLog,
): Promise<Findings | Dismissal> {
  const command = core.getInput("command");
  if (command.toLowerCase() !== "prove") {
    throw new RalphError(`The input "command" must be "prove" or left out, not "${command}".`);
  }
  const pull = pullToProve({
    event: process.env.GITHUB_EVENT_NAME ?? "",
    pull: payload.pull_request as ProveJob["pull"],
    credentials: credentialsOfJob(),
  });
  if ("kind" in pull) return pull;

  const runner = readRunner(payload);
  const { repoUrl, workflow } = runner;
  const options = readJobOptions(runner, cancellation(undefined));
  const origin = { url: `${repoUrl}.git`, token: jobToken(secrets), address: repoUrl };
  await using clone = await openClone(origin);
  return await provePull({ clone, secrets, log, workflow }, options, pull);
}

function credentialsOfJob(): string[] {
  const inputs = Object.entries(readInputs());
  const secret = inputs.filter(([name, value]) => secretsIn({ [name]: value }).length > 0);
  return [
    ...secret.map(([name]) => `the input "${name}"`),
    ...(hasPersonalToken() ? ['a personal token as "github-token"'] : []),
    ...(process.env.ACTIONS_ID_TOKEN_REQUEST_TOKEN ? ['the permission "id-token: write"'] : []),
  ];
}

export async function showFindings(
  findings: Findings,
  renderer: Renderer,
  log: JobLog,
): Promise<void> {
  core.setOutput("outcome", findings.outcome);
  log[LEVELS[findings.outcome]](`The outcome is ${findings.outcome}. ${reasonOf(findings)}`);
  for (const annotation of annotationsOf(findings)) log.annotate(annotation);
  await core.summary.addRaw(renderer.findings(findings, SUMMARY_LIMIT), true).write();
}
