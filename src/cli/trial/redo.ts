// `ralph trial` with an agent: each config redoes each commit, until all are done or the cap is met.
import { resolve } from "node:path";
import { chooseAgent } from "../../agents/choose.ts";
import type { Config } from "../../contract/config.ts";
import { fingerprint } from "../../contract/digest.ts";
import { isDiskFull, messageOf, RalphError } from "../../contract/errors.ts";
import { isFaulty } from "../../contract/issue.ts";
import { Secrets } from "../../contract/secrets.ts";
import { readSettings, secretsIn } from "../../contract/settings.ts";
import { count, dollars, duration, oneLine } from "../../contract/text.ts";
import { openerOf } from "../../verify/project.ts";
import { forLog } from "../terminal.ts";
import type { Divided, PastCommit } from "./commits.ts";
import { configsToTry, type NamedConfig, type NamedConfigs } from "./configs.ts";
import { hiddenTestsOf } from "./hidden-tests.ts";
import { cloneUpTo, closeCheckout, machineOf } from "./isolation.ts";
import { metered } from "./meter.ts";
import type { Options } from "./options.ts";
import { entryLine } from "./print.ts";
import {
  keyOf,
  RECORD_VERSION,
  type Slot,
  spentIn,
  type TrialRecord,
  type Tried,
  triedIn,
  unfinishedIn,
} from "./record.ts";
import { type Redoing, redoOnce, type Task } from "./redo-once.ts";
import type { Trial } from "./replay.ts";
import { requestOf } from "./request.ts";
import { headingOf } from "./results.ts";
import { ResultsFile, usualPath } from "./results-file.ts";

const CUT_SHORT = "It was cut short.";

interface Session extends Redoing {
  configs: NamedConfigs;
  /** Gives the setup and checks that judge every config's results. */
  judging: Config;
  file: ResultsFile;
  /** Once the cap is met, this also aborts `signal`. */
  isCapped(): boolean;
}

export async function redo(
  trial: Trial,
  commits: PastCommit[],
  options: Options,
): Promise<TrialRecord> {
  const { local, sandbox } = trial;
  const secrets = new Secrets();
  secrets.add(...secretsIn(options.settings));
  const say = (line: string): void => console.error(forLog(oneLine(secrets.redact(line), 2000)));
  const agent = chooseAgent(readSettings(options.settings), secrets);
  const configs = await configsToTry(trial.config, options);
  const judging = trial.config.checks ? trial.config : configs[0].config;
  const warnings = await closeCheckout(
    local,
    sandbox,
    configs.map(({ config }) => config),
  );

  const plan = planOf(commits, { configs, judging }, options);
  const path = options.results ? resolve(options.results) : usualPath(local.root, plan);
  await using file = await ResultsFile.open(path, plan);
  const own = commits.filter(({ commit }) => plan.shard.includes(commit));

  const capped = new AbortController();
  const signal = AbortSignal.any([trial.signal, capped.signal]);
  function isCapped(): boolean {
    if (spentIn(file.record) >= options.cap) capped.abort();
    return capped.signal.aborted;
  }
  const session = { ...trial, signal, agent, secrets, say, configs, judging, file, isCapped };

  for (const past of own) if ("whySkipped" in past) await skip(session, past, past.whySkipped);
  announce(session, options.cap);
  for (const warning of warnings) say(`Warning: ${warning}`);
  await requireCredential(session);
  for (const past of own) if (!("whySkipped" in past)) await redoCommit(session, past);

  if (capped.signal.aborted) {
    say(`The cap of ${dollars(options.cap)} is met. Raise --usd to go on.`);
  }
  return file.record;
}

function planOf(
  commits: PastCommit[],
  { configs, judging }: Pick<Session, "configs" | "judging">,
  { settings, shard, repeats }: Options,
): TrialRecord {
  const planned = commits.map(({ commit }) => commit);
  // Not the key or the address, which may change between one start and the next.
  const { agent, model, provider, sandbox, "agent-command": command } = readSettings(settings);
  return {
    version: RECORD_VERSION,
    id: fingerprint([planned, configs, judging, agent, model, provider, sandbox, command]),
    configs: configs.map(({ name }) => name),
    planned,
    shard: planned.filter((_, i) => i % shard.of === shard.index - 1),
    repeats,
    keyCheckUsd: 0,
    commits: [],
  };
}

function announce({ file, configs, agent, say }: Session, cap: number): void {
  const { usd, time } = configs[0].config.budget;
  const { length } = unfinishedIn(file.record);
  const spent = spentIn(file.record);
  const most = Math.max(0, Math.min(length * usd, cap - spent));
  say(`The results go to ${file.path}. Delete that file to start again.`);
  say(`${count(length, "trial")} to run, each with up to ${dollars(usd)} and ${duration(time)}.`);
  say(
    `This spends at most ${dollars(most)}, plus any request in flight at a limit. The cap (--usd) is ${dollars(cap)}, and ${dollars(spent)} of it is spent.`,
  );
  if (!agent.providerOf) {
    say("Warning: That leaves out whatever your command spends, which Ralph cannot see or cap.");
  }
}

/** A bad key would otherwise be found once for every trial, each time after setup. */
async function requireCredential(session: Session): Promise<void> {
  const { agent, configs, file, signal, secrets } = session;
  if (unfinishedIn(file.record).length === 0 || session.isCapped()) return;
  const { models, prices } = configs[0].config;
  const provider = agent.providerOf?.(models.worker?.[0], prices);
  const { fault, charge } = (await provider?.tryCredential?.(signal)) ?? {};
  file.record.keyCheckUsd += charge?.usd ?? 0;
  if (fault?.kind === "failed") throw new RalphError(secrets.redact(fault.reason));
  await agent.prepare();
}

async function redoCommit(session: Session, past: Divided): Promise<void> {
  const { local, file, configs, judging, signal, say } = session;
  const slots = unfinishedIn(file.record).filter(({ commit }) => commit === past.commit);
  if (slots.length === 0 || session.isCapped() || signal.aborted) return;

  say(`Trying the tests of ${headingOf(past)}`);
  try {
    await using judge = await cloneUpTo(local, local, past.commit);
    const place = { clone: judge, config: judging, base: past.parent, machine: machineOf(local) };
    const tests = await hiddenTestsOf(await openerOf({ ...session, ...place }), past);
    if (typeof tests === "string") return await skip(session, past, tests);
    const issue = await requestOf(session, past.commit);
    if (isFaulty(issue)) return await skip(session, past, "Its message is no valid request.");

    for (const slot of slots) {
      if (session.isCapped() || signal.aborted) break;
      const named = configs.find(({ name }) => name === slot.config) as NamedConfig;
      await runTrial(session, { past, issue, tests, judge }, { ...slot, named });
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}

async function skip({ file, secrets, say }: Session, past: PastCommit, why: string): Promise<void> {
  const { commit, subject } = past;
  await file.put({ commit, subject, outcome: "skipped", reason: secrets.redact(why) });
  say(`Skipping ${headingOf(past)}: ${why}`);
}

/** It is written down before it starts, and so is each charge, so a kill hides no spending. */
async function runTrial(
  session: Session,
  task: Task,
  { named, ...slot }: Slot & { named: NamedConfig },
): Promise<void> {
  const { file, secrets, signal, say, isCapped } = session;
  const earlier = triedIn(file.record).find((other) => keyOf(other) === keyOf(slot));
  const tokens = session.agent.providerOf ? 0 : null;
  const entry: Tried = {
    ...slot,
    subject: task.past.subject,
    outcome: "paused",
    reason: CUT_SHORT,
    issues: task.issue.links?.map(({ number }) => number) ?? [],
    attempts: 0,
    ms: 0,
    usd: 0,
    lostUsd: earlier ? earlier.usd + earlier.lostUsd : 0,
    tokens,
    tokensBeforeEdit: tokens,
  };
  await file.put(entry);
  const source = ["its message", ...entry.issues.map((number) => `#${number}`)].join(" and ");
  say(`Redoing ${headingOf(entry)} from ${source} (${slot.config}, trial ${slot.repeat})`);

  const agent = metered(session.agent, { entry, isCapped, save: () => file.save() });
  try {
    const result = await redoOnce({ ...session, agent }, task, named);
    if (result.verdict || !signal.aborted) Object.assign(entry, result);
  } catch (error) {
    if (isDiskFull(error)) throw error;
    if (!signal.aborted) Object.assign(entry, { outcome: "error", reason: messageOf(error) });
  }
  await file.put({ ...entry, reason: secrets.redact(entry.reason) });
  say(entryLine(entry));
}
