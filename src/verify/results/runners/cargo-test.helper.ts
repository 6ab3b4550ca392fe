// Usage: node cargo-test.cjs CHECKOUT CARGO ARGUMENTS...
import { CargoRecorder } from "./cargo-output.ts";
import { JournalWriter } from "./journal-writer.ts";
import { followNextest } from "./nextest.ts";
import { passThrough, relay } from "./relay.ts";

const [, cargo = "cargo", ...args] = process.argv.slice(2);

const TAKES_VALUE = ["--color", "--config", "-C", "-Z"];
const RUNS_NO_TESTS = ["--no-run", "--list", "--help", "-h"];
/** The first two would hide the names; the third is added, and cargo refuses it twice. */
const DROPPED = ["-q", "--quiet", "--no-fail-fast"];

void main().then((code) => {
  process.exitCode = code;
});

async function main(): Promise<number> {
  const kept = args
    .filter((arg) => !DROPPED.includes(arg))
    .map((arg, index, all) =>
      isTerseFormat(arg, all[index - 1]) ? arg.replace("terse", "pretty") : arg,
    );
  const commandAt = kept.findIndex(
    (arg, index) => !/^[-+]/.test(arg) && !TAKES_VALUE.includes(kept[index - 1] ?? ""),
  );
  const isTest = ["test", "t"].includes(kept[commandAt] ?? "");
  // With a format of its own, the caller is a tool that reads cargo's output itself.
  const leaveAlone = (arg: string): boolean =>
    RUNS_NO_TESTS.includes(arg) || arg.startsWith("--message-format");
  const isNextest = kept[commandAt] === "nextest" && /^r(un)?$/.test(kept[commandAt + 1] ?? "");
  if (!(isTest || isNextest) || args.some(leaveAlone)) return passThrough(cargo, args);
  if (isNextest) return followNextest(cargo, args);

  const journal = JournalWriter.startRun();
  process.env.CARGO_TERM_QUIET = "false";
  const recorder = new CargoRecorder(journal, (text) => process.stdout.write(text));

  // Targets are named on stderr and their results on stdout: only one pipe keeps them in order.
  const command = kept.toSpliced(commandAt + 1, 0, "--no-fail-fast", "--message-format=json");
  const merged = ["-c", 'exec "$@" 2>&1', "sh", cargo, ...command];
  const code = await relay("/bin/sh", merged, (line) => recorder.onLine(line));
  recorder.endTarget();
  if (code === 0 || journal.failures > 0) journal.end("");
  return code;
}

/** That format prints a dot for each test. */
function isTerseFormat(arg: string, previous: string | undefined): boolean {
  return arg === "--format=terse" || (previous === "--format" && arg === "terse");
}
