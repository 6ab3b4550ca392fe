// A run reads the config afresh in each job, so it may have recorded checks that an audit lacks.
import type { CheckRecord } from "../../contract/evidence.ts";
import { mayBeStoredAs } from "../../contract/secrets.ts";
import type { Check } from "../check.ts";
import type { Recorded } from "./records.ts";

/** The names of the recorded checks that are due, and are not among `here`. */
export function checksLeftOut(here: Check[], records: Recorded[]): string[] {
  // Given the config that the run used last, a slice from before it changed is excused: the
  // repository itself has dropped those checks, and no one config could run the old and the new.
  const lastJob = records.find(({ slice }) => slice === undefined);
  const isLastConfig = lastJob !== undefined && lastJob.contract !== "config";
  const due = isLastConfig ? records.filter(({ contract }) => contract !== "config") : records;
  const missing = due.flatMap(({ checks }) => missingFrom(here, checks));
  return [...new Set(missing.map(({ name }) => name))];
}

/** A task's check is never missing: it comes from the state, and not from the config. */
export function missingFrom(here: Check[], recorded: CheckRecord[]): CheckRecord[] {
  return recorded.filter(
    (record) => isFromConfig(record) && !here.some((check) => isSameCheck(check, record)),
  );
}

export function isSameCheck(check: Check, { name, kind, run }: CheckRecord): boolean {
  // Of a hidden check, only the name is recorded.
  if (kind === "hidden") return check.kind === kind && check.name === name;
  return run !== undefined && mayBeStoredAs(check.run, run);
}

function isFromConfig({ kind, run }: CheckRecord): boolean {
  // A failed setup is recorded as a repository check with no command.
  return kind === "hidden" || (kind === "repository" && run !== undefined);
}
