import { join } from "node:path";
import { JournalWriter } from "./journal-writer.ts";

const RUNS_NO_TESTS = ["list", "init", "bench", "-v"];

/** Adds the reporter to the command line, which vitest has not read yet. */
export function followVitest(): void {
  const { argv } = process;
  if (RUNS_NO_TESTS.includes(argv[2] ?? "")) return;
  JournalWriter.startRun();

  const flags = [`--reporter=${join(__dirname, "vitest-reporter.cjs")}`];
  if (!argv.some((arg) => /^--reporter(=|$)/.test(arg))) flags.unshift("--reporter=default");
  argv.splice(argv.includes("--") ? argv.indexOf("--") : argv.length, 0, ...flags);
}
