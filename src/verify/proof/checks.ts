// Which checks to run on each undone change, and in what order.
import type { CheckRecord } from "../../contract/evidence.ts";
import type { RequiredCheck } from "../check.ts";
import { isCoveredBy } from "../covered.ts";

/** A required check, and its result on the head. */
export interface ProbeCheck {
  check: RequiredCheck;
  record: CheckRecord;
}

/**
 * Quickest first. A task's check whose tests the repository's suite also runs is only a short cut,
 * so such checks are kept while together they take under half of that suite's time.
 */
export function checksToProbe(checks: RequiredCheck[], records: CheckRecord[]): ProbeCheck[] {
  const all = withRecords(checks, records).sort((a, b) => a.record.ms - b.record.ms);

  let shortCutsMs = 0;
  return all.filter(({ check, record }) => {
    const suite = all.find((other) => covers(other.check, check));
    if (!suite) return true;
    shortCutsMs += record.ms;
    return shortCutsMs < suite.record.ms / 2;
  });
}

/** Those of the checks that hold on the head. */
export function withRecords(checks: RequiredCheck[], records: CheckRecord[]): ProbeCheck[] {
  return checks.flatMap((check) => {
    const record = records.find(({ name, kind }) => name === check.name && kind === check.kind);
    return record && record.status !== "pending" ? [{ check, record }] : [];
  });
}

function covers(suite: RequiredCheck, check: RequiredCheck): boolean {
  return suite.kind === "repository" && isCoveredBy(suite.expectation.required, check);
}
