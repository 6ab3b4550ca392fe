// The figures of each config, and how each differs from the first. Only finished trials count.
import jStat from "jstat";
import {
  type Estimate,
  isWithinNoise,
  meanOf,
  perSolved,
  rateDifferenceOf,
  rateOf,
} from "./intervals.ts";
import { finishedIn, type TrialRecord, type Tried, type Verdict } from "./record.ts";

export interface Figures {
  config: string;
  commits: number;
  trials: number;
  solved: Estimate;
  acceptedButWrong: Estimate;
  rightlyStopped: Estimate;
  wronglyStopped: Estimate;
  attempts: Estimate;
  /** Null for an agent whose requests Ralph does not see. */
  tokensBeforeEdit: Estimate | null;
  /** Both are null, too, if nothing was solved. */
  usdPerSolved: Estimate | null;
  msPerSolved: Estimate | null;
}

type Measure = (trial: Tried) => number;

const share =
  (wanted: Verdict): Measure =>
  ({ verdict }) =>
    Number(verdict === wanted);

const MEASURES = {
  solved: share("solved"),
  acceptedButWrong: share("accepted-but-wrong"),
  attempts: ({ attempts }) => attempts,
  tokensBeforeEdit: ({ tokensBeforeEdit }) => tokensBeforeEdit ?? 0,
  usd: ({ usd }) => usd,
  ms: ({ ms }) => ms,
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;

/** `config` less `against`, for one trial, on the commits that both have finished. */
export interface Difference extends Estimate {
  config: string;
  against: string;
  measure: MeasureName;
  commits: number;
  withinNoise: boolean;
}

type Results = Pick<TrialRecord, "configs" | "commits">;

export function figuresOf(record: Results): Figures[] {
  return record.configs.flatMap((config) => {
    const trials = trialsOf(record, config);
    if (trials.length === 0) return [];
    const values = (measure: Measure): number[] => [...byCommit(trials, measure).values()];
    const amount = (measure: Measure): Estimate => meanOf(values(measure), 0);
    const solved = rateOf(values(MEASURES.solved));
    return {
      config,
      commits: values(MEASURES.solved).length,
      trials: trials.length,
      solved,
      acceptedButWrong: rateOf(values(MEASURES.acceptedButWrong)),
      rightlyStopped: rateOf(values(share("rightly-stopped"))),
      wronglyStopped: rateOf(values(share("wrongly-stopped"))),
      attempts: amount(MEASURES.attempts),
      tokensBeforeEdit: isMetered(trials) ? amount(MEASURES.tokensBeforeEdit) : null,
      usdPerSolved: isMetered(trials) ? perSolved(amount(MEASURES.usd), solved) : null,
      msPerSolved: perSolved(amount(MEASURES.ms), solved),
    };
  });
}

export function differencesOf(record: Results): Difference[] {
  const [against = "", ...others] = record.configs;
  const unknown = isMetered(finishedIn(record)) ? [] : ["tokensBeforeEdit", "usd"];
  const names = (Object.keys(MEASURES) as MeasureName[]).filter((name) => !unknown.includes(name));

  return others.flatMap((config) =>
    names.flatMap((measure) => {
      const theirs = byCommit(trialsOf(record, against), MEASURES[measure]);
      const gaps = [...byCommit(trialsOf(record, config), MEASURES[measure])]
        .filter(([commit]) => theirs.has(commit))
        .map(([commit, value]) => value - (theirs.get(commit) ?? 0));
      if (gaps.length === 0) return [];

      const isRate = measure === "solved" || measure === "acceptedButWrong";
      const estimate = isRate ? rateDifferenceOf(gaps) : meanOf(gaps);
      const withinNoise = isWithinNoise(estimate);
      return { config, against, measure, commits: gaps.length, ...estimate, withinNoise };
    }),
  );
}

function trialsOf(record: Results, name: string): Tried[] {
  return finishedIn(record).filter(({ config }) => config === name);
}

function isMetered(trials: Tried[]): boolean {
  return trials.every(({ tokens }) => tokens !== null);
}

/** The mean of each commit's repeats. */
function byCommit(trials: Tried[], measure: Measure): Map<string, number> {
  const values = new Map<string, number[]>();
  for (const trial of trials) {
    values.set(trial.commit, [...(values.get(trial.commit) ?? []), measure(trial)]);
  }
  return new Map([...values].map(([commit, repeats]) => [commit, jStat.mean(repeats)]));
}
