import * as core from "@actions/core";
import { messageOf, RalphError } from "../contract/errors.ts";
import { Secrets } from "../contract/secrets.ts";
import { openClone } from "../git/clone.ts";
import { HOW_TO_RESUME, jobEndId } from "../github/answers.ts";
import { writerTest } from "../github/api/access.ts";
import { connect } from "../github/api/client.ts";
import { replyOnce } from "../github/api/comments.ts";
import type { Payload, Trigger } from "../github/events/event.ts";
import { handle } from "../github/job/handle.ts";
import type { Site } from "../github/job/site.ts";
import { numberOf } from "../github/run-name.ts";
import { statesInGit } from "../github/states.ts";
import { Voice } from "../github/voice.ts";
import type { Conclusion } from "../loop/host.ts";
import { type JobLog, jobLog } from "./log.ts";
import { cancellation, readRunner, readShift } from "./runner.ts";
import { appTokens, jobToken } from "./token.ts";

// GitHub takes 1 MiB.
const SUMMARY_LIMIT = 1_000_000;

/** The prefix tells a token's kind. A job's or an App's is `ghs_`. */
const PERSONAL_TOKEN = /^(ghp|gho|github_pat)_/;

const FAILURES = new Set(["partial", "failed", "error"]);

export async function runJob(trigger: Trigger, payload: Payload): Promise<void> {
  const runner = readRunner(payload);
  const { apiUrl, repo, repoUrl, jobUrl, workflow, owner } = runner;
  const secrets = new Secrets();
  secrets.add(core.getInput("api-key"));
  const log = jobLog(secrets);

  await using app = appTokens(secrets, apiUrl, log);
  const token = app?.token ?? jobToken(secrets);
  const signal = cancellation(app?.lost);
  const actsAsApp = app !== undefined;

  const api = connect({ apiUrl, token, warn: log.warn, signal, isFresh: actsAsApp });
  const github = { api, repo };
  await using clone = await openClone({ url: `${repoUrl}.git`, token });
  const site: Site = {
    github,
    isWriter: writerTest(github),
    states: statesInGit(clone, secrets),
    voice: new Voice(secrets, { repoUrl, jobUrl }),
    workflow,
    clone,
    secrets,
    log,
    owner,
    hasApp: Boolean(core.getInput("app-url")),
    actsAsApp,
    hasPersonalToken: !actsAsApp && PERSONAL_TOKEN.test(core.getInput("github-token")),
  };

  let conclusion: Conclusion;
  try {
    // With no token from the App, no work starts.
    await token();
    app?.lost.throwIfAborted();
    conclusion = await handle(site, readShift(runner, signal), trigger);
  } catch (error) {
    conclusion = await confess(site, trigger, error);
  }
  await conclude(conclusion, site.voice, log);
}

/** The run could not tell its own ending, and no stop may be silent. */
async function confess(site: Site, trigger: Trigger, error: unknown): Promise<Conclusion> {
  const { github, voice, log, isWriter } = site;
  const isForeseen = error instanceof RalphError;
  if (!isForeseen && error instanceof Error) log.info(error.stack ?? "");
  const reason = isForeseen ? error.message : `Ralph broke: ${messageOf(error)}`;

  const event = { number: conversationOf(trigger), id: jobEndId(site.owner) };
  const words = `Ralph stopped. ${reason} ${HOW_TO_RESUME}`;
  // A stranger must not be able to make Ralph speak.
  const isOwed = trigger.kind !== "call" || (await isWriter(trigger.by).catch(() => true));
  if (isOwed) {
    await replyOnce(github, event, voice.notice(words)).catch((also) => log.warn(messageOf(also)));
  }
  return { outcome: "error", reason };
}

function conversationOf(trigger: Trigger): number {
  if (trigger.kind === "call") return trigger.topic.number;
  return trigger.kind === "review" ? trigger.pull : numberOf(trigger.name);
}

async function conclude(
  { outcome, reason, state }: Conclusion,
  voice: Voice,
  log: JobLog,
): Promise<void> {
  core.setOutput("outcome", outcome);
  core.setOutput("branch", state?.head ? state.branch : "");
  core.setOutput("pull-request", state?.published.pull ?? "");
  log[FAILURES.has(outcome) ? "fail" : "info"](`The outcome is ${outcome}. ${reason}`);

  if (outcome === "ignored") return;
  const summary = state?.ending ? voice.report(state, SUMMARY_LIMIT) : voice.notice(reason);
  await core.summary.addRaw(summary, true).write();
}
