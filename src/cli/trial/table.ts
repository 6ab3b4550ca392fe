// A trial's figures for a terminal: a table, a chart, and the differences.
import { count, dollars, duration, oneLine } from "../../contract/text.ts";
import { columns } from "../terminal.ts";
import type { Difference, Figures, MeasureName } from "./figures.ts";
import type { Estimate } from "./intervals.ts";

const BAR_WIDTH = 40;

type Format = (amount: number) => string;

const percent: Format = (share) => `${Math.round(share * 100)}%`;
const points: Format = (share) => `${Math.round(share * 100)} points`;
const tenths: Format = (amount) => amount.toFixed(1);
const whole: Format = (amount) => Math.round(amount).toLocaleString("en-US");
const time: Format = (ms) => (ms < 10_000 ? `${tenths(ms / 1000)} s` : duration(ms));

type Row = Exclude<keyof Figures, "config" | "commits" | "trials">;

const ROWS: [Row, string, Format][] = [
  ["solved", "Solved", percent],
  ["acceptedButWrong", "Accepted but wrong", percent],
  ["rightlyStopped", "Rightly stopped", percent],
  ["wronglyStopped", "Wrongly stopped", percent],
  ["attempts", "Attempts", tenths],
  ["tokensBeforeEdit", "Tokens before the first edit", whole],
  ["usdPerSolved", "Cost for each solved", dollars],
  ["msPerSolved", "Time for each solved", time],
];

const GAPS: Record<MeasureName, [string, Format]> = {
  solved: ["Solved", points],
  acceptedButWrong: ["Accepted but wrong", points],
  attempts: ["Attempts", tenths],
  tokensBeforeEdit: ["Tokens before the first edit", whole],
  usd: ["Cost of a trial", dollars],
  ms: ["Time of a trial", time],
};

export function tableOf(all: Figures[]): string {
  const sizes = all.map((one) => `${one.trials} on ${count(one.commits, "commit")}`);
  const table = columns([
    ["", ...all.map(({ config }) => config)],
    ["Trials", ...sizes],
    ...ROWS.map(([key, label, format]) => [label, ...all.map((one) => cell(one[key], format))]),
  ]);
  return `${table}\n\nIn brackets: 95% intervals. Cost and time include the trials that failed.`;
}

export function chartOf(all: Figures[]): string {
  const names = all.map(({ config }) => oneLine(config, 160));
  const width = Math.max(...names.map(({ length }) => length));
  const groups = ROWS.slice(0, 2).flatMap(([key, label]) => [
    label,
    ...all.map((one, i) => `  ${names[i]?.padEnd(width)}  ${bar(one[key] as Estimate)}`),
  ]);
  const axis = `${" ".repeat(width + 4)}${"0%".padEnd(BAR_WIDTH - 3)}100%`;
  return [...groups, axis].join("\n");
}

/** A line for the interval, and a dot for the figure. */
function bar({ value, low, high }: Estimate): string {
  const at = (share: number): number => Math.round(share * BAR_WIDTH);
  const marks = Array.from({ length: BAR_WIDTH + 1 }, (_, i) => {
    if (i === at(value)) return "●";
    return i >= at(low ?? 0) && i <= at(high ?? 1) ? "━" : "·";
  });
  return `${marks.join("")}  ${percent(value)}`;
}

export function comparisonsOf(differences: Difference[]): string[] {
  return [...new Set(differences.map(({ config }) => config))].map((name) => {
    const own = differences.filter(({ config }) => config === name);
    const [{ against, commits }] = own as [Difference];
    const rows = own.map((difference) => {
      const [label, format] = GAPS[difference.measure];
      const signed: Format = (amount) => `${amount < 0 ? "-" : "+"}${format(Math.abs(amount))}`;
      return [label, cell(difference, signed), readingOf(difference)];
    });
    const heading = oneLine(`${name} against ${against}, on ${count(commits, "commit")}`);
    return `${heading}\n${columns(rows).replace(/^/gm, "  ")}`;
  });
}

function readingOf({ value, low, withinNoise }: Difference): string {
  if (low === null) return "too few commits to tell";
  if (withinNoise) return "within noise";
  return value > 0 ? "higher" : "lower";
}

function cell(estimate: Estimate | null, format: Format): string {
  if (!estimate) return "-";
  const { value, low, high } = estimate;
  if (low === null) return `${format(value)} (no interval)`;
  return `${format(value)} (${format(low)} ${high === null ? "or more" : `to ${format(high)}`})`;
}
