// Which tests cover which criterion. That is only the tester's word, so a name counts only among
// tests that the controller saw pass.
import type { Proof } from "./task-state.ts";
import { isWholeFile, labelOf, type TestResult } from "./test-result.ts";

export function namedIn(covers: Proof["covers"], seen: TestResult[]): TestResult[] {
  const claimed = covers.flatMap(({ tests }) => tests.map(asPath));
  return seen.filter(
    (test) => !isWholeFile(test) && claimed.some((name) => asPath(labelOf(test)).endsWith(name)),
  );
}

/** People join the parts of a test's name in several ways, and often give only the last. */
function asPath(name: string): string {
  return ` > ${name.trim().replaceAll("::", " > ")}`;
}
