// The trial's flags, checked before anything is opened.
import { RalphError } from "../../contract/errors.ts";
import type { RawSettings } from "../../contract/settings.ts";
import { type AgentFlags, dollarsIn, settingsOf } from "../flags.ts";

const USUAL_COUNT = 10;
const USUAL_REPEATS_TO_COMPARE = 3;
const MOST_REPEATS = 1000;
const USUAL_CAP = 50;

export interface TrialFlags extends AgentFlags {
  replay?: boolean;
  last?: string;
  compare?: string[];
  baseline?: boolean;
  repeats?: string;
  usd?: string;
  shard?: string;
  results?: string;
  join?: string[];
  json?: boolean;
}

export interface Options {
  last: number;
  settings: RawSettings;
  /** Config files. With none, the repository's own config is tried. */
  compare: string[];
  baseline: boolean;
  repeats: number;
  cap: number;
  /** `index` counts from 1. */
  shard: { index: number; of: number };
  results?: string;
}

export function readOptions(named: string[], flags: TrialFlags): Options {
  if (flags.replay) refuseAllBut(flags, "replay", ["last", "sandbox"]);
  if (flags.join) refuseAllBut(flags, "join", []);
  if (flags.join && named.length > 0) {
    throw new RalphError("--join takes no commit. Give only the files, after --join.");
  }
  const { compare = [], baseline = false, results } = flags;
  const isComparison = compare.length > 1 || baseline;
  const repeats = countIn("--repeats", flags.repeats);
  if (repeats && repeats > MOST_REPEATS) {
    throw new RalphError(`--repeats must be at most ${MOST_REPEATS}. More commits tell you more.`);
  }
  return {
    last: countIn("--last", flags.last) ?? (named.length > 0 ? 0 : USUAL_COUNT),
    settings: settingsOf(flags),
    compare,
    baseline,
    repeats: repeats ?? (isComparison ? USUAL_REPEATS_TO_COMPARE : 1),
    cap: dollarsIn(flags.usd) ?? USUAL_CAP,
    shard: shardIn(flags.shard ?? "1/1"),
    results,
  };
}

function refuseAllBut(flags: TrialFlags, mode: string, allowed: string[]): void {
  const other = Object.keys(flags).find((name) => ![mode, "json", ...allowed].includes(name));
  if (!other) return;
  const flag = other.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  throw new RalphError(`--${mode} calls no agent, and takes no --${flag}. Leave one of them out.`);
}

function countIn(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new RalphError(`${flag} must be a whole number above 0, like 20, not "${text}".`);
}

function shardIn(text: string): Options["shard"] {
  const [index = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index >= 1 && index <= of) return { index, of };
  throw new RalphError(`--shard must be I/N with I from 1 to N, like 2/4, not "${text}".`);
}
