// What a trial says of each commit, and of them all.
import { count, oneLine, short } from "../../contract/text.ts";
import type { Conclusion } from "../../loop/host.ts";

const CAUSES = {
  steering: "would have landed after one question, about a file that steers the checks",
  "own-suite": "did not pass the repository's own checks",
  "tests-pass-already": "had no test that needs the change",
  environment: "could not be set up or checked, or met an error",
  other: "met another rule of Ralph's",
};

export interface Result {
  commit: string;
  subject: string;
  outcome: Conclusion["outcome"] | "skipped";
  reason: string;
  /** For one that was replayed to its end and not accepted. */
  cause?: keyof typeof CAUSES;
}

export function headingOf({ commit, subject }: Pick<Result, "commit" | "subject">): string {
  return `${short(commit)} ${oneLine(subject, 72)}`;
}

export function lineOf(result: Result): string {
  const { outcome, reason } = result;
  const indent = " ".repeat("no-change  ".length);
  return `${outcome.padEnd(indent.length)}${headingOf(result)}\n${indent}${oneLine(reason, 2000)}`;
}

export function summaryOf(results: Result[]): string {
  const replayed = results.filter(({ outcome }) => outcome !== "skipped" && outcome !== "paused");
  if (replayed.length === 0) return "No commit was replayed.";

  const accepted = replayed.filter(({ outcome }) => outcome === "accepted").length;
  const others = Object.entries(CAUSES).flatMap(([name, words]) => {
    const { length } = replayed.filter(({ cause }) => cause === name);
    return length > 0 ? `\n  ${length} ${words}.` : [];
  });
  const total = count(replayed.length, "commit");
  return `\nRalph would have accepted ${accepted} of ${total}.${others.join("")}`;
}
