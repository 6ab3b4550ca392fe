import * as core from "@actions/core";
import type { Secrets } from "../contract/secrets.ts";
import { oneLine } from "../contract/text.ts";
import type { Log } from "../github/job/context.ts";

export interface JobLog extends Log {
  fail(line: string): void;
}

export function jobLog(secrets: Secrets): JobLog {
  // The runner obeys `::command::` at the start of a line, and `##[command]` anywhere in it.
  const safeLine = (line: string): string =>
    oneLine(secrets.redact(line), 2000).replace(/^::/, ": :").replaceAll("##[", "## [");
  return {
    info: (line) => core.info(safeLine(line)),
    warn: (line) => core.warning(safeLine(line)),
    fail: (line) => core.setFailed(safeLine(line)),
  };
}
