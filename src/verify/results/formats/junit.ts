import { XMLParser } from "fast-xml-parser";
import type { TestResult } from "../../../contract/test-result.ts";
import { failedFile, isScriptPath, joinTitles, type Status } from "../result.ts";

/** Children are under their tag's name, attributes under `@` and theirs. */
type Element = Record<string, unknown>;

const SKIPPED_STATUSES = ["skipped", "disabled", "notrun"];

/** `undefined` for XML of another kind, such as coverage. Throws if it is not well formed. */
export function parseJUnit(xml: string): TestResult[] | undefined {
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "@",
    parseTagValue: false,
    // Also decodes numeric references such as &#34;.
    htmlEntities: true,
    stopNodes: ["*.system-out", "*.system-err", "*.failure", "*.error"],
  });
  const document: Element = parser.parse(xml, true);
  if (!("testsuites" in document || "testsuite" in document)) return undefined;
  const [wrapper = document] = children(document, "testsuites");
  return readSuite(wrapper, "", []);
}

function readSuite(suite: Element, outerFile: string, outerTitles: string[]): TestResult[] {
  const file = attribute(suite, "file") || outerFile;
  const results = [
    ...children(suite, "testcase").flatMap((test) => readCase(test, file, outerTitles)),
    ...children(suite, "testsuite").flatMap((inner) =>
      readSuite(inner, file, [...outerTitles, attribute(inner, "name")]),
    ),
  ];
  const countsFailures = ["failures", "errors"].some((name) => Number(attribute(suite, name)) > 0);
  const unexplained = countsFailures && !results.some((result) => result.status === "failed");
  return unexplained || hasFailure(suite) ? [...results, failedFile(file)] : results;
}

function readCase(test: Element, file: string, suiteTitles: string[]): TestResult[] {
  const className = attribute(test, "classname");
  const title = attribute(test, "name");
  const status = statusOf(test);
  // node:test gives every case the class "test".
  if (className === "test" && isScriptPath(title)) {
    return status === "failed" ? [failedFile(title)] : [];
  }
  // The class is the test's own. How suites are grouped can depend on the command.
  const name = joinTitles([...(className ? [className] : suiteTitles), title]);
  return [{ file: attribute(test, "file") || file, name, status }];
}

function statusOf(test: Element): Status {
  const stated = attribute(test, "status").toLowerCase();
  if (hasFailure(test) || /^(fail|error)/.test(stated)) return "failed";
  if ("skipped" in test || SKIPPED_STATUSES.includes(stated)) return "skipped";
  return "flakyFailure" in test || "flakyError" in test ? "flaky" : "passed";
}

function hasFailure(element: Element): boolean {
  return "failure" in element || "error" in element;
}

function children(element: Element, tag: string): Element[] {
  // The parser gives one child bare, and an element with no attributes or children as a string.
  return [element[tag] ?? []]
    .flat()
    .map((child) => (typeof child === "object" ? { ...child } : {}));
}

function attribute(element: Element, name: string): string {
  const value = element[`@${name}`];
  return typeof value === "string" ? value : "";
}
