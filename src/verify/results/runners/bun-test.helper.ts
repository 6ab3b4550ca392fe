// Usage: node bun-test.cjs CHECKOUT BUN ARGUMENTS...
import { readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { TestResult } from "../../../contract/test-result.ts";
import { attribute, children, type Element, parseXml } from "../formats/xml.ts";
import { failedFile, joinTitles, type Status } from "../result.ts";
import { mergeRetries } from "../retries.ts";
import { JOURNAL_VARIABLE, JournalWriter } from "./journal-writer.ts";
import { passThrough, relay } from "./relay.ts";

const [, bun = "bun", ...args] = process.argv.slice(2);

const FILE_HEADING = /^(?:::group::)?(\S.*[._](?:test|spec)\.[cm]?[jt]sx?):$/;

void main().then((code) => {
  process.exitCode = code;
});

async function main(): Promise<number> {
  const commandAt = args.findIndex((arg) => !arg.startsWith("-"));
  // `bun run test` starts a script. A report that the command asks for is its own to place.
  const leaveAlone = (arg: string): boolean => /^(-h$|--help$|--reporter-outfile)/.test(arg);
  if (args[commandAt] !== "test" || args.some(leaveAlone)) return passThrough(bun, args);

  const journal = JournalWriter.startRun();
  const report = `${process.env[JOURNAL_VARIABLE]}.junit`;
  const flags = ["--reporter=junit", `--reporter-outfile=${report}`];
  const command = args.toSpliced(commandAt + 1, 0, ...flags);

  // The report leaves out a file that does not load. Only the text names it.
  let file = "";
  function onLine(line: string): void {
    process.stderr.write(`${line}\n`);
    const text = stripVTControlCharacters(line);
    const heading = FILE_HEADING.exec(text)?.[1];
    if (heading) file = resolve(heading);
    if (text === "# Unhandled error between tests") journal.failFile(file);
  }
  const code = await relay(bun, command, onLine, "stderr");

  const suites = readSuites(report);
  const results = suites?.flatMap((suite) =>
    readSuite(suite, resolve(attribute(suite, "name")), []),
  );
  for (const result of mergeRetries(results ?? [], code === 0)) {
    if (result.name === "") journal.failFile(result.file);
    else journal.test(result.file, [result.name], result.status);
  }
  if (journal.failures > 0 || (suites && code === 0)) journal.end("");
  else if (!suites) journal.begin(file);
  return code;
}

/** One for each file. `undefined` when bun did not get to write its report. */
function readSuites(report: string): Element[] | undefined {
  try {
    const [all = {}] = children(parseXml(readFileSync(report, "utf8"), ["failure"]), "testsuites");
    return children(all, "testsuite");
  } catch {
    return undefined;
  } finally {
    rmSync(report, { force: true });
  }
}

function readSuite(suite: Element, file: string, titles: string[]): TestResult[] {
  const tests = children(suite, "testcase").map((test) => {
    const [title, status] = [attribute(test, "name"), statusOf(test)];
    // That is how a hook that fails is listed.
    if (title === "(unnamed)" && status === "failed") return failedFile(file);
    return { file, name: joinTitles([...titles, title]), status };
  });
  const nested = children(suite, "testsuite").flatMap((inner) =>
    readSuite(inner, file, [...titles, attribute(inner, "name")]),
  );
  return [...tests, ...nested];
}

function statusOf(test: Element): Status {
  if ("failure" in test) return "failed";
  return "skipped" in test ? "skipped" : "passed";
}
