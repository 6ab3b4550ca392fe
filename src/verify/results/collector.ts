import type { TestResult } from "../../contract/test-result.ts";
import { withoutRepeats } from "./duplicates.ts";
import { prepareEnvironment } from "./environment.ts";
import { TapReader } from "./formats/tap.ts";
import { tidyResults } from "./names.ts";
import type { CollectorPaths } from "./paths.ts";
import { readReports } from "./report-files.ts";

export interface Collector {
  /** The check's whole environment. */
  env: Record<string, string>;
  /** Takes every chunk of output, as it arrives. */
  onOutput(stream: "stdout" | "stderr", text: string): void;
  /** Call once the check has ended. `undefined` when nothing reported by name. */
  finish(): Promise<TestResult[] | undefined>;
}

/** Prepares one run of a check so that its tests report by name, and gathers what they report. */
export function collectResults(paths: CollectorPaths, env: Record<string, string>): Collector {
  const stdout = new TapReader();
  return {
    env: prepareEnvironment(paths, env),
    onOutput(stream: "stdout" | "stderr", text: string): void {
      if (stream === "stdout") stdout.write(text);
    },
    async finish(): Promise<TestResult[] | undefined> {
      const { journals, others } = await readReports(paths.results);
      // When a known runner wrote a journal, TAP on stdout is ignored: it repeats those results, or
      // the code under test printed it.
      const printed = journals.length === 0 ? stdout.end() : undefined;
      if (journals.length === 0 && others.length === 0 && !printed) return undefined;

      const recorded = journals.flat();
      const filed = [...recorded, ...withoutRepeats(others, recorded)];
      return tidyResults([...filed, ...withoutRepeats([printed ?? []], filed)], paths);
    },
  };
}
