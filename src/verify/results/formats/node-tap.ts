// One result a test. An assertion's text can depend on how it failed, so it is no name.
import { type FinalResults, Parser, type Result } from "tap-parser";
import type { TestResult } from "../../../contract/test-result.ts";
import { failedFile, joinTitles, type Status } from "../result.ts";

/** Stands for the assertions of a file that are in no test. */
const TOP_LEVEL = "(top level)";

interface Level {
  tests: { titles: string[]; status: Status }[];
  assertions: Result[];
  isComplete: boolean;
}

/** Reads what the process of one test file printed. */
export function parseNodeTap(file: string, text: string): TestResult[] {
  if (!/^TAP version \d/m.test(text)) return [];
  const parser = new Parser();
  const level = follow(parser);
  parser.end(text);

  const tests = level.tests.map(({ titles, status }) => ({
    file,
    name: joinTitles(titles),
    status,
  }));
  const statuses = level.assertions.map(statusOf);
  const hasThrown = level.assertions.some(({ ok, diag }) => !ok && diag?.tapCaught);
  if (!level.isComplete || hasThrown) return [...tests, failedFile(file)];
  if (!statuses.includes("failed")) {
    const passes = statuses.includes("passed");
    return passes ? [...tests, { file, name: TOP_LEVEL, status: "passed" }] : tests;
  }
  // A lone `t.fail()` beside tests leaves nothing to pass once it is no longer reached.
  const willPass = statuses.includes("passed") || tests.length === 0;
  return [...tests, willPass ? { file, name: TOP_LEVEL, status: "failed" } : failedFile(file)];
}

function follow(parser: Parser): Level {
  const level: Level = { tests: [], assertions: [], isComplete: false };
  let open: { name: string; inner: Level } | undefined;

  function close(name: string, inner: Level, status: Status): void {
    for (const test of inner.tests) level.tests.push({ ...test, titles: [name, ...test.titles] });
    const statuses = [...inner.assertions.map(statusOf), ...inner.tests.map((test) => test.status)];
    const onlySkips = statuses.length > 0 && statuses.every((one) => one === "skipped");
    const isSkipped = status === "passed" && onlySkips;
    level.tests.push({ titles: [name], status: isSkipped ? "skipped" : status });
    open = undefined;
  }

  parser.on("child", (child: Parser) => {
    open = { name: child.name, inner: follow(child) };
  });
  parser.on("assert", (point: Result) => {
    const status = statusOf(point);
    if (open) return close(open.name || point.name, open.inner, status);
    level.assertions.push(point);
    // A skipped test prints no more than a skipped assertion does.
    if (status === "skipped") level.tests.push({ titles: [point.name], status });
  });
  parser.on("complete", ({ count, bailout }: FinalResults) => {
    level.isComplete = !bailout && !open && parser.planStart !== -1 && count === parser.planEnd;
    // With `--bail`, nothing follows the first failure.
    if (open && bailout) close(open.name, open.inner, "failed");
  });
  return level;
}

function statusOf(point: Result): Status {
  if (point.skip || point.todo) return "skipped";
  return point.ok ? "passed" : "failed";
}
