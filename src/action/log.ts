import * as core from "@actions/core";
import { isExpected, messageOf } from "../contract/errors.ts";
import type { Secrets } from "../contract/secrets.ts";
import { oneLine } from "../contract/text.ts";
import type { Log } from "../github/job/context.ts";
import type { Annotation } from "../report/prove-annotations.ts";

// GitHub refuses a job summary of more than 1 MiB.
export const SUMMARY_LIMIT = 1_000_000;

export interface JobLog extends Log {
  fail(line: string): void;
  annotate(annotation: Annotation): void;
}

export function jobLog(secrets: Secrets): JobLog {
  // The runner obeys `::command::` at the start of a line, and `##[command]` anywhere in it.
  const safeLine = (line: string): string =>
    oneLine(secrets.redact(line), 2000).replace(/^::/, ": :").replaceAll("##[", "## [");
  return {
    info: (line) => core.info(safeLine(line)),
    warn: (line) => core.warning(safeLine(line)),
    fail: (line) => core.setFailed(safeLine(line)),
    annotate({ level, title, message, path, start, end }): void {
      const file = path && safeLine(path);
      const write = level === "warning" ? core.warning : core.notice;
      write(safeLine(message), { title, file, startLine: start, endLine: end });
    },
  };
}

/** What to tell people of an error. For a fault in Ralph itself, the stack goes to the log. */
export function explainError(error: unknown, log: Log): string {
  if (isExpected(error)) return messageOf(error);
  if (error instanceof Error) log.info(error.stack ?? "");
  return `Ralph broke: ${messageOf(error)}`;
}
