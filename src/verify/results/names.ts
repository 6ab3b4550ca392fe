import { realpathSync } from "node:fs";
import { posix } from "node:path";
import type { TestResult } from "../../contract/test-result.ts";
import type { CollectorPaths } from "./paths.ts";
import { failedFile } from "./result.ts";
import { rootRemover } from "./root-remover.ts";

const MAX_RESULTS = 200_000;
const MAX_NAME_LENGTH = 1000;

/** Makes results independent of where the checkout is, and bounds their number and size. */
export function tidyResults(results: TestResult[], paths: CollectorPaths): TestResult[] {
  const removeRoot = checkoutRemover(paths);
  const tidy = (text: string): string => removeRoot(text).slice(0, MAX_NAME_LENGTH);
  const tests: TestResult[] = [];
  const failedFiles = new Set<string>(results.length > MAX_RESULTS ? [""] : []);

  for (const result of results.slice(0, MAX_RESULTS)) {
    const file = result.file === "" ? "" : posix.normalize(tidy(result.file));
    if (result.name === "") failedFiles.add(file);
    else tests.push({ file, name: tidy(result.name), status: result.status });
  }
  return [...tests, ...[...failedFiles].map(failedFile)];
}

export function checkoutRemover(paths: CollectorPaths): (text: string) => string {
  return rootRemover([paths.checkoutInside, resolveLinks(paths.checkout)]);
}

/** Runners report real paths, which matters when the check runs outside a sandbox. */
function resolveLinks(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}
