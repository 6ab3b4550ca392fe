// What a trial has found so far: its results file, and the main part of its JSON. A released
// version must keep opening, so add only optional fields, or raise the version and migrate.
import * as z from "zod";
import { RalphError } from "../../contract/errors.ts";
import { readJson } from "../../contract/json.ts";
import { ProcessOwner, State } from "../../contract/state.ts";

export const RECORD_VERSION = 1;

const Amount = z.number().min(0);
const Commit = z.string().regex(/^[0-9a-f]{40}$/);

const Verdict = z.enum(["solved", "accepted-but-wrong", "rightly-stopped", "wrongly-stopped"]);
export type Verdict = z.infer<typeof Verdict>;

const Skipped = z.object({
  commit: Commit,
  subject: z.string(),
  outcome: z.literal("skipped"),
  reason: z.string(),
});

/** One config's try at one commit. */
const Tried = Skipped.extend({
  outcome: State.shape.ending.unwrap().shape.outcome,
  config: z.string(),
  /** From 1. */
  repeat: z.int().min(1),
  /** Absent unless it went to its end and was judged. */
  verdict: Verdict.optional(),
  /** What the commit's tests made of the result. */
  tests: z.string().optional(),
  /** The issues that the agent got, besides the commit's message. */
  issues: z.array(z.int()),
  attempts: Amount,
  ms: Amount,
  usd: Amount,
  /** Spent on earlier starts of this trial, which did not finish. */
  lostUsd: Amount,
  /** Both are null for an agent whose requests Ralph does not see. */
  tokens: Amount.nullable(),
  tokensBeforeEdit: Amount.nullable(),
});
export type Tried = z.infer<typeof Tried>;

const Entry = z.union([Skipped, Tried]);
export type Entry = z.infer<typeof Entry>;

const TrialRecord = z.object({
  version: z.literal(RECORD_VERSION),
  /** Names the commits, the configs and the agent. Results are mixed only if it is the same. */
  id: z.string(),
  configs: z.array(z.string()),
  /** The commits of all shards. */
  planned: z.array(Commit),
  /** Those of this shard. */
  shard: z.array(Commit),
  repeats: z.int().min(1),
  /** Spent on trying the credential. */
  keyCheckUsd: Amount,
  commits: z.array(Entry),
  /** The process that is writing the file. */
  owner: ProcessOwner.optional(),
});
export type TrialRecord = z.infer<typeof TrialRecord>;

export function readRecord(text: string, file: string): TrialRecord {
  const record = readJson(text, TrialRecord);
  if (record) return record;
  const { version = 0 } = readJson(text, z.object({ version: z.int() })) ?? {};
  throw new RalphError(
    version > RECORD_VERSION
      ? `A newer Ralph wrote ${file}. Upgrade Ralph to read it.`
      : `${file} does not hold the results of a trial, or is damaged. Name another file.`,
  );
}

export function triedIn({ commits }: Pick<TrialRecord, "commits">): Tried[] {
  return commits.filter((entry) => entry.outcome !== "skipped");
}

export function finishedIn(record: Pick<TrialRecord, "commits">): Tried[] {
  return triedIn(record).filter(({ verdict }) => verdict);
}

export function spentIn(record: TrialRecord): number {
  return triedIn(record).reduce((sum, { usd, lostUsd }) => sum + usd + lostUsd, record.keyCheckUsd);
}

export type Slot = Pick<Tried, "commit" | "config" | "repeat">;

export function keyOf({ commit, config, repeat }: Pick<Entry, "commit"> & Partial<Slot>): string {
  return JSON.stringify([commit, config, repeat]);
}

/** The configs take turns, so that a stop or a provider's slow hour falls on them alike. */
export function unfinishedIn(record: TrialRecord): Slot[] {
  const finished = new Set(finishedIn(record).map(keyOf));
  const skipped = record.commits.filter(({ outcome }) => outcome === "skipped");
  const repeats = Array.from({ length: record.repeats }, (_, i) => i + 1);
  return record.shard
    .filter((commit) => !skipped.some((entry) => entry.commit === commit))
    .flatMap((commit) =>
      repeats.flatMap((repeat) => record.configs.map((config) => ({ commit, config, repeat }))),
    )
    .filter((slot) => !finished.has(keyOf(slot)));
}
