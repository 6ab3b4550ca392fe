import { stripVTControlCharacters } from "node:util";
import type { TestResult } from "../../contract/test-result.ts";
import { BuildReader } from "./broken-build.ts";
import { CheckoutReports } from "./checkout-reports.ts";
import { withoutRepeats } from "./duplicates.ts";
import { prepareEnvironment } from "./environment.ts";
import { CTestReader } from "./formats/ctest.ts";
import { TapReader } from "./formats/tap.ts";
import { checkoutRemover, tidyResults } from "./names.ts";
import type { CollectorPaths } from "./paths.ts";
import { readReports } from "./report-files.ts";
import { mergeRetries } from "./retries.ts";
import { WholeLines } from "./whole-lines.ts";

const MAX_LINE_LENGTH = 1200;

type Stream = "stdout" | "stderr";

export interface Collector {
  /** The check's whole environment. */
  env: Record<string, string>;
  /** Takes every chunk of output, as it arrives. */
  onOutput(stream: Stream, text: string): void;
  /** Call once the check has ended. `undefined` when nothing reported by name. */
  finish(exitCode: number | null): Promise<TestResult[] | undefined>;
}

/** Prepares one run of a check so that its tests report by name, and gathers what they report. */
export function collectResults(
  paths: CollectorPaths,
  env: Record<string, string>,
  command: string,
): Collector {
  const checkout = new CheckoutReports(paths.checkout);
  const tap = new TapReader();
  const ctest = new CTestReader();
  const build = new BuildReader(command);
  const lines = {
    stdout: new WholeLines(MAX_LINE_LENGTH),
    stderr: new WholeLines(MAX_LINE_LENGTH),
  };

  function onOutput(stream: Stream, text: string): void {
    if (stream === "stdout") tap.write(text);
    for (const whole of lines[stream].take(text).split("\n")) {
      const line = plain(whole.slice(0, MAX_LINE_LENGTH));
      if (stream === "stdout") ctest.onLine(line);
      build.onLine(line);
    }
  }

  /** Beside a known runner, stdout repeats its results, or holds what its tests printed. */
  function readStdout(hasJournals: boolean): TestResult[] | undefined {
    if (!hasJournals) return ctest.end() ?? tap.end();
    return /\bctest\b/.test(command) ? ctest.end() : undefined;
  }

  async function finish(exitCode: number | null): Promise<TestResult[] | undefined> {
    const { sources } = checkout;
    const { journals, others } = await readReports(paths.results, (name) => sources.fileOf(name));
    const merge = (report: TestResult[]): TestResult[] => mergeRetries(report, exitCode === 0);
    const inCheckout = checkout.read().map(merge);
    const printed = readStdout(journals.length > 0);
    const unbuilt = exitCode === 0 ? [] : build.failures(sources, checkoutRemover(paths));
    if ([journals, others, inCheckout, unbuilt].every((list) => list.length === 0) && !printed) {
      return undefined;
    }

    const known = [...journals, ...inCheckout].flat();
    const filed = [...known, ...withoutRepeats(others.map(merge), known)];
    return tidyResults([...filed, ...withoutRepeats([printed ?? []], filed), ...unbuilt], paths);
  }

  return { env: prepareEnvironment(paths, env), onOutput, finish };
}

function plain(line: string): string {
  return line.includes("\x1b") ? stripVTControlCharacters(line) : line;
}
