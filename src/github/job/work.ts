import type { Command, Conclusion } from "../../loop/host.ts";
import { runJob } from "../../loop/job.ts";
import type { RunInfo } from "../runs.ts";
import type { JobContext, JobOptions } from "./context.ts";
import type { Cursor } from "./cursor.ts";
import { GitHubHost } from "./host.ts";
import { requestFor } from "./request.ts";

/** Hands a command to the loop. */
export async function work(
  context: JobContext,
  { settings, machine, signal, isRerun, handOverAt }: JobOptions,
  run: RunInfo,
  command: Command,
  cursor: Cursor,
): Promise<Conclusion> {
  const { clone, secrets } = context;
  const request = { ...(await requestFor(context, run, command)), isRerun };
  const host = new GitHubHost(context, run, cursor, handOverAt);
  return runJob({ clone, host, request, settings, secrets, machine, signal });
}

export function ignored(reason: string): Conclusion {
  return { outcome: "ignored", reason };
}
