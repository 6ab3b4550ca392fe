import * as core from "@actions/core";
import type { Secrets } from "../contract/secrets.ts";
import { oneLine } from "../contract/text.ts";
import type { Log } from "../github/job/site.ts";

export interface JobLog extends Log {
  fail(line: string): void;
}

export function jobLog(secrets: Secrets): JobLog {
  // The runner obeys `::command::` at the start of a line, and `##[command]` anywhere in it.
  const inert = (line: string): string =>
    oneLine(secrets.redact(line), 2000).replace(/^::/, ": :").replaceAll("##[", "## [");
  return {
    info: (line) => core.info(inert(line)),
    warn: (line) => core.warning(inert(line)),
    fail: (line) => core.setFailed(inert(line)),
  };
}
