import type { TestResult } from "../../../contract/test-result.ts";
import { type FileOfClass, failedFile, isScriptPath, joinTitles, type Status } from "../result.ts";
import { attribute, children, type Element, parseXml } from "./xml.ts";

const SKIPPED_STATUSES = ["skipped", "disabled", "notrun"];
/** What Surefire and Gradle call the failure of a whole class. No such test ever passes. */
const CLASS_FAILURES = ["", "initializationError", "classMethod", "executionError"];
/** PHPUnit puts a test of its own in the place of one that it cannot build. */
const STAND_IN = /^PHPUnit\.Framework\.\w+TestCase$/;
/** How Java prints an argument that has no `toString`. It differs from run to run. */
const ADDRESS = /(?<=[\w;])@[0-9a-f]{5,8}\b(?!\.)|(?<=\$\$Lambda)[$\d]*\/(?:0x)?[0-9a-f]+/g;

interface Context {
  file: string;
  titles: string[];
  fileOf: FileOfClass;
}

/** `undefined` for XML of another kind, such as coverage. Throws if it is not well formed. */
export function parseJUnit(xml: string, fileOf: FileOfClass): TestResult[] | undefined {
  const document = parseXml(xml, ["system-out", "system-err", "failure", "error", "properties"]);
  if (!("testsuites" in document || "testsuite" in document)) return undefined;
  const [wrapper = document] = children(document, "testsuites");
  return readSuite(wrapper, { file: "", titles: [], fileOf });
}

function readSuite(suite: Element, outer: Context): TestResult[] {
  const context = { ...outer, file: attribute(suite, "file") || outer.file };
  const results = [
    ...children(suite, "testcase").flatMap((test) => readCase(test, context)),
    ...children(suite, "testsuite").flatMap((inner) =>
      readSuite(inner, { ...context, titles: [...outer.titles, attribute(inner, "name")] }),
    ),
  ];
  const countsFailures = ["failures", "errors"].some((name) => Number(attribute(suite, name)) > 0);
  const isExplained = results.some(({ status }) => status === "failed" || status === "flaky");
  const isBroken = (countsFailures && !isExplained) || hasFailure(suite);
  return isBroken ? [...results, failedFile(context.file)] : results;
}

function readCase(test: Element, suite: Context): TestResult[] {
  const className = attribute(test, "classname");
  const title = attribute(test, "name");
  const status = statusOf(test);
  // node:test gives every case the class "test".
  if (className === "test" && isScriptPath(title)) {
    return status === "failed" ? [failedFile(title)] : [];
  }
  const isStandIn = STAND_IN.test(className) || (!className && isFailedProvider(title, suite));
  if (isStandIn) return status === "skipped" ? [] : [failedFile(suite.file)];

  const source = suite.fileOf(className);
  const file = attribute(test, "file") || suite.file || source;
  const isWholeClass = CLASS_FAILURES.includes(title) || (source !== "" && title === className);
  if (className && isWholeClass && status === "failed") return [failedFile(file)];
  // The class is the test's own. How suites are grouped can depend on the command.
  const name = joinTitles([...(className ? [className] : suite.titles), title]);
  return [{ file, name: source ? name.replace(ADDRESS, "") : name, status }];
}

function isFailedProvider(title: string, { file, titles }: Context): boolean {
  const isMethod = titles.at(-1)?.includes("::") ?? false;
  return file.endsWith(".php") && isMethod && ["Error", "Warning"].includes(title);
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
