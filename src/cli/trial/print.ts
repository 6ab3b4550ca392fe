// What a trial with an agent prints, and its exit code.
import { count, dollars, oneLine } from "../../contract/text.ts";
import { forLog } from "../terminal.ts";
import { differencesOf, figuresOf } from "./figures.ts";
import type { TrialFlags } from "./options.ts";
import { type Entry, spentIn, type TrialRecord, triedIn, unfinishedIn } from "./record.ts";
import { headingOf } from "./results.ts";
import { chartOf, comparisonsOf, tableOf } from "./table.ts";

export function print(record: TrialRecord, { json, join }: TrialFlags): number {
  const place = ({ commit }: Entry): number => record.planned.indexOf(commit);
  const commits = record.commits.toSorted((a, b) => place(a) - place(b));
  const [figures, differences] = [figuresOf(record), differencesOf(record)];
  const unfinished = unfinishedIn(record).length;
  const errors = triedIn(record).filter(({ outcome }) => outcome === "error").length;
  const usd = spentIn(record);

  if (json) {
    const all = { ...record, commits, usd, unfinished, figures, differences };
    console.log(JSON.stringify(all, null, 2));
  } else {
    const isMetered = triedIn(record).every(({ tokens }) => tokens !== null);
    const remedy = join
      ? "Run each shard to its end, and give --join the results of them all."
      : "The same command goes on with them.";
    const parts = [
      commits.map(entryLine).join("\n"),
      unfinished > 0 &&
        `The figures leave out ${count(unfinished, "trial")} that did not finish${errors > 0 ? `, ${errors} of them for an error` : ""}. ${remedy}`,
      ...(figures.length > 0 ? [tableOf(figures), chartOf(figures)] : ["No trial finished."]),
      ...comparisonsOf(differences),
      isMetered ? `Spent: ${dollars(usd)}.` : "Ralph cannot see a command's tokens or cost.",
    ];
    console.log(forLog(parts.filter(Boolean).join("\n\n")));
  }
  return unfinished > errors ? 1 : 0;
}

export function entryLine(entry: Entry): string {
  const indent = " ".repeat("accepted but wrong  ".length);
  const lines = (label: string, heading: string, ...details: (string | false | undefined)[]) => {
    const detail = oneLine(details.filter(Boolean).join(" "), 1000);
    return `${label.padEnd(indent.length)}${heading}${detail && `\n${indent}${detail}`}`;
  };
  if (entry.outcome === "skipped") return lines("skipped", headingOf(entry), entry.reason);

  const { verdict, outcome, config, repeat, reason, tests } = entry;
  const heading = `${headingOf(entry)} (${oneLine(config)}, trial ${repeat})`;
  if (verdict === "solved") return lines(verdict, heading);
  const label = verdict?.replaceAll("-", " ") ?? outcome;
  return lines(label, heading, outcome !== "accepted" && reason, tests);
}
