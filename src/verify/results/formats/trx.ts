// The report of `dotnet test`.
import type { TestResult } from "../../../contract/test-result.ts";
import { type FileOfClass, failedFile, joinTitles, type Status } from "../result.ts";
import { attribute, children, type Element, parseXml } from "./xml.ts";

const SKIPPED_OUTCOMES = ["NotExecuted", "Inconclusive", "Pending", "NotRunnable"];

export function parseTrx(xml: string, fileOf: FileOfClass): TestResult[] {
  const [run] = children(parseXml(xml, ["Output"]), "TestRun");
  if (!run) return [failedFile("")];
  const classes = new Map(
    within(run, "TestDefinitions", "UnitTest").map((test) => [
      attribute(test, "id"),
      classOf(test),
    ]),
  );

  const results = within(run, "Results", "UnitTestResult").map((result) => {
    const className = classes.get(attribute(result, "testId")) ?? "";
    // xUnit puts the class before the method's name. MSTest and NUnit do not.
    const title = attribute(result, "testName").replace(`${className}.`, "");
    const name = joinTitles([className, title]);
    return { file: fileOf(className), name, status: statusOf(attribute(result, "outcome")) };
  });

  // A test host that ends early leaves a report of the tests that it got through.
  const [summary = {}] = children(run, "ResultSummary");
  const isComplete = ["Completed", "Passed"].includes(attribute(summary, "outcome"));
  const isExplained = results.some(({ status }) => status === "failed");
  return isComplete || isExplained ? results : [...results, failedFile("")];
}

function within(run: Element, list: string, tag: string): Element[] {
  return children(run, list).flatMap((element) => children(element, tag));
}

function classOf(test: Element): string {
  const [method = {}] = children(test, "TestMethod");
  // The assembly and its version may follow.
  return attribute(method, "className").replace(/, .*/s, "");
}

function statusOf(outcome: string): Status {
  if (outcome === "Passed") return "passed";
  return SKIPPED_OUTCOMES.includes(outcome) ? "skipped" : "failed";
}
