import * as core from "@actions/core";
import { isDiskFull, messageOf } from "../contract/errors.ts";
import type { Findings } from "../contract/findings.ts";
import { Secrets } from "../contract/secrets.ts";
import { secretsIn } from "../contract/settings.ts";
import { openClone } from "../git/clone.ts";
import { HOW_TO_RESUME, jobEndId } from "../github/answers.ts";
import { writeAccessCheck } from "../github/api/access.ts";
import { connect } from "../github/api/client.ts";
import { replyOnce } from "../github/api/comments.ts";
import type { Payload, Trigger } from "../github/events/event.ts";
import type { JobContext } from "../github/job/context.ts";
import { handle } from "../github/job/handle.ts";
import { Renderer } from "../github/renderer.ts";
import { numberOf } from "../github/run-name.ts";
import { statesInGit } from "../github/states.ts";
import type { Conclusion } from "../loop/host.ts";
import { sendFetchThroughProxy } from "../sandbox/fetch-proxy.ts";
import { writeEvidence } from "./evidence.ts";
import { explainError, type JobLog, jobLog, SUMMARY_LIMIT } from "./log.ts";
import { showFindings } from "./prove.ts";
import { cancellation, readInputs, readJobOptions, readRunner } from "./runner.ts";
import { appTokens, hasPersonalToken, jobToken } from "./token.ts";

const FAILURES = new Set(["partial", "failed", "error"]);

export async function runAction(trigger: Trigger, payload: Payload): Promise<void> {
  await sendFetchThroughProxy();
  // Making the clone's folder and writing the job's outputs need room too.
  await runToEnd(trigger, payload).catch((error) => {
    if (!isDiskFull(error)) throw error;
    core.setFailed(messageOf(error));
  });
}

async function runToEnd(trigger: Trigger, payload: Payload): Promise<void> {
  const runner = readRunner(payload);
  const { apiUrl, serverUrl, repo, repoUrl, jobUrl, workflow, owner } = runner;
  const secrets = new Secrets();
  secrets.add(...secretsIn(readInputs()));
  const log = jobLog(secrets);

  await using app = appTokens(secrets, apiUrl, log);
  const token = app?.token ?? jobToken(secrets);
  const signal = cancellation(app?.lost);
  const actsAsApp = app !== undefined;

  const api = connect({ apiUrl, token, warn: log.warn, signal, hasNewToken: actsAsApp });
  const github = { api, repo };
  await using clone = await openClone({ url: `${repoUrl}.git`, token, address: repoUrl });
  const context: JobContext = {
    github,
    isWriter: writeAccessCheck(github),
    states: statesInGit(clone, secrets),
    renderer: new Renderer(secrets, { repoUrl, jobUrl }),
    workflow,
    clone,
    secrets,
    log,
    serverUrl,
    token,
    owner,
    hasApp: Boolean(core.getInput("app-url")),
    actsAsApp,
    hasPersonalToken: !actsAsApp && hasPersonalToken(),
  };

  let conclusion: Conclusion | Findings;
  try {
    // With no token from the App, no work starts.
    await token();
    app?.lost.throwIfAborted();
    conclusion = await handle(context, readJobOptions(runner, signal), trigger);
  } catch (error) {
    conclusion = await reportCrash(context, trigger, error);
  }
  if ("hunks" in conclusion) await showFindings(conclusion, context.renderer, log);
  else await conclude(conclusion, context.renderer, log);
}

/** Comments on an error that the run could not publish itself, so that no stop is silent. */
async function reportCrash(
  context: JobContext,
  trigger: Trigger,
  error: unknown,
): Promise<Conclusion> {
  const { github, renderer, log, isWriter } = context;
  const reason = explainError(error, log);

  const number = conversationOf(trigger);
  const words = `Ralph stopped. ${reason} ${howToGoOn(trigger)}`;
  // Someone without write access must not be able to make Ralph post a comment.
  const mayReply = trigger.kind !== "command" || (await isWriter(trigger.by).catch(() => true));
  if (number && mayReply) {
    const replyKey = { number, id: jobEndId(context.owner) };
    await replyOnce(github, replyKey, renderer.notice(words)).catch((also) =>
      log.warn(messageOf(also)),
    );
  }
  return { outcome: "error", reason };
}

/** A retry could start a fix, which these commands did not ask for. */
function howToGoOn(trigger: Trigger): string {
  const kind = trigger.kind === "command" && trigger.command.kind;
  if (kind !== "prove" && kind !== "reproduce") return HOW_TO_RESUME;
  return `To go on, re-run the job or comment \`/ralph ${kind}\` again.`;
}

/** Undefined when nobody asked. Such a job comments only once it knows that it has work there. */
function conversationOf(trigger: Trigger): number | undefined {
  if (trigger.kind === "command") return trigger.topic.number;
  if (trigger.kind === "review") return trigger.pull;
  return "name" in trigger ? numberOf(trigger.name) : undefined;
}

async function conclude(
  { outcome, reason, state }: Conclusion,
  renderer: Renderer,
  log: JobLog,
): Promise<void> {
  core.setOutput("outcome", outcome);
  core.setOutput("branch", state?.head ? state.branch : "");
  core.setOutput("pull-request", state?.published.pull ?? "");
  // An ignored job has checked nothing, so it must not get a saved result signed. The state is
  // redacted as it is when stored, since reviewers make the file again from there.
  const hasRun = state && outcome !== "ignored";
  core.setOutput("evidence", hasRun ? await writeEvidence(renderer.redacted(state)) : "");
  log[FAILURES.has(outcome) ? "fail" : "info"](`The outcome is ${outcome}. ${reason}`);

  if (outcome === "ignored") return;
  const summary = state?.ending ? renderer.report(state, SUMMARY_LIMIT) : renderer.notice(reason);
  await core.summary.addRaw(summary, true).write();
}
