// nextest's report goes where the repository's profile says, so its text is read.
import { spawnSync } from "node:child_process";
import { stripVTControlCharacters } from "node:util";
import type { Status } from "../result.ts";
import { JournalWriter } from "./journal-writer.ts";
import { parseJsonLine, relay } from "./relay.ts";

interface Package {
  name: string;
  targets: { name: string; kind: string[]; src_path: string }[];
}

const RESULT = /^ *(?:TRY (\d+) )?([A-Z][A-Z +-]*?) \[[ \d.]*s?\] (?:\([^)]*\) )?(\S+) +(\S+)$/;
const SUMMARY = /^ *Summary \[.*\] +(\d+)(\/\d+)? tests? run: (\d+) passed/;
const UNBUILT = /^error: could not compile `(.+?)` \((\w+)(?: "(.+?)")?/;
const PASSES = ["PASS", "LEAK"];
/** These say that a test is still running, or repeat its result. */
const NOTES = /^(SLOW|START|RETRY|DELAY|FLAKY|TERMINATING|TRMNTG|SETUP)/;

/** Runs `cargo nextest run`, and gives its exit code. */
export async function followNextest(cargo: string, args: string[]): Promise<number> {
  const journal = JournalWriter.startRun();
  const files = filesByBinary(cargo, args);
  const tests = new Map<string, { file: string; titles: string[]; status: Status }>();
  let passes: number | undefined;

  function onLine(line: string): void {
    process.stderr.write(`${line}\n`);
    const text = stripVTControlCharacters(line).slice(0, 4096);
    const [, name, kind = "", target] = UNBUILT.exec(text) ?? [];
    if (name) journal.failFile(files.get(binaryId(name, kind, target)) ?? "");
    const summary = SUMMARY.exec(text);
    if (summary) passes = Number(summary[3]);

    const [, attempt = "1", verdict = "", binary = "", test] = RESULT.exec(text) ?? [];
    const file = files.get(binary);
    if (!test || !file || NOTES.test(verdict) || passes !== undefined) return;
    const status = statusOf(verdict, Number(attempt));
    tests.set(`${binary} ${test}`, { file, titles: test.split("::"), status });
  }

  process.env.NEXTEST_STATUS_LEVEL = "skip";
  const choosesToStop = args.some((arg) => /^--((no-)?fail-fast|n?ff|max-fail)\b/.test(arg));
  const flagsAt = args.indexOf("nextest") + 2;
  const command = choosesToStop ? args : args.toSpliced(flagsAt, 0, "--no-fail-fast");
  const code = await relay(cargo, command, onLine, "stderr");

  // The output of tests is printed too, so their lines count only if the summary agrees.
  const passed = [...tests.values()].filter(({ status }) => /passed|flaky/.test(status));
  const agrees = passed.length === passes;
  for (const { file, titles, status } of tests.values()) {
    if (agrees || status === "failed") journal.test(file, titles, status);
  }
  const isUnbuilt = tests.size === 0 && journal.failures > 0;
  if (isUnbuilt || (agrees && (code === 0 || journal.failures > 0))) journal.end("");
  return code;
}

function statusOf(verdict: string, attempt: number): Status {
  if (PASSES.includes(verdict)) return attempt > 1 ? "flaky" : "passed";
  return verdict === "SKIP" ? "skipped" : "failed";
}

/** The root source file of each target, as `cargo test` has it. */
function filesByBinary(cargo: string, args: string[]): Map<string, string> {
  const manifest = /\0--manifest-path[=\0]([^\0]+)/.exec(args.join("\0"))?.[1];
  const place = manifest ? ["--manifest-path", manifest] : [];
  const toolchain = args.slice(0, 1).filter((arg) => arg.startsWith("+"));
  const ask = [...toolchain, "metadata", "--no-deps", "--format-version=1", ...place];
  const { stdout } = spawnSync(cargo, ask, { encoding: "utf8", maxBuffer: 2 ** 26 });
  const packages = parseJsonLine<{ packages: Package[] }>(stdout ?? "")?.packages ?? [];
  return new Map(
    packages.flatMap(({ name, targets }) =>
      targets.map(({ kind: [kind = ""], ...target }) => [
        binaryId(name, kind, target.name),
        target.src_path,
      ]),
    ),
  );
}

function binaryId(name: string, kind: string, target: string | undefined): string {
  if (/lib$|^proc-macro$/.test(kind)) return name;
  return kind === "test" ? `${name}::${target}` : `${name}::${kind}/${target}`;
}
