// What CI says of a commit, in check runs and in commit statuses.
import { basename } from "node:path";
import type { Feedback } from "../../contract/state.ts";
import { head, printable, tail } from "../../contract/text.ts";
import { isOwnCheck } from "../events/ci-event.ts";
import { type GitHub, PAGE } from "./client.ts";
import { optional, unless } from "./errors.ts";

interface CheckRun {
  id: number;
  name: string;
  conclusion: string | null;
  app: { slug?: string } | null;
  output?: {
    title: string | null;
    summary: string | null;
    text: string | null;
    annotations_count: number;
  };
}

/** A check run or a commit status that did not pass. */
export interface RedCheck {
  id: string;
  name: string;
  conclusion: string;
  /** Fetches what it said, which may take two requests. */
  details(): Promise<string[]>;
}

// A broken matrix fails in the same way many times over.
export const MOST_CHECKS = 10;
const MOST_CHARACTERS = 4000;

const FAILED = ["failure", "timed_out"];
const UNFINISHED = ["cancelled", "stale", "startup_failure"];

/** The failed CI checks of a commit, as feedback for the agents. */
export async function failingChecks(github: GitHub, ref: string): Promise<Feedback[]> {
  const failing = (await redChecks(github, ref)).filter(hasFailed);
  return Promise.all(failing.slice(0, MOST_CHECKS).map(feedbackOf));
}

export async function redChecks(github: GitHub, ref: string): Promise<RedCheck[]> {
  const all = [...(await redCheckRuns(github, ref)), ...(await redStatuses(github, ref))];
  return all.filter(({ name }) => !isOwnCheck(name));
}

/** Otherwise it came to no result: it was cancelled, or its service had an error. */
export function hasFailed({ conclusion }: RedCheck): boolean {
  return FAILED.includes(conclusion);
}

export async function feedbackOf({ id, name, conclusion, details }: RedCheck): Promise<Feedback> {
  const parts = [`The check "${name}" ended with ${conclusion}.`, ...(await details())];
  return { id, kind: "ci", text: printable(parts.filter(Boolean).join("\n\n")) };
}

/** The names of the workflows that could not start. They have no job, and so no check run. */
export async function unstartedWorkflows({ api, repo }: GitHub, sha: string): Promise<string[]> {
  const listing = api.actions.listWorkflowRunsForRepo({ ...repo, ...PAGE, head_sha: sha });
  const runs = (await unless([403, 404], listing))?.data.workflow_runs ?? [];
  return runs
    .filter(({ conclusion }) => conclusion === "startup_failure")
    .map(({ name, path }) => name || basename(path))
    .filter((name) => !isOwnCheck(name));
}

async function redCheckRuns(github: GitHub, ref: string): Promise<RedCheck[]> {
  const { api, repo } = github;
  const listing = api.paginate(api.checks.listForRef, { ...repo, ...PAGE, ref });
  const runs: CheckRun[] = (await unless([403, 404, 422], listing)) ?? [];

  return runs.flatMap((run) => {
    const { id, name } = run;
    const conclusion = run.conclusion ?? "";
    // A workflow's `concurrency` cancels a run when a newer one starts on the same commit.
    const isReplaced = runs.some((other) => other.name === name && other.id > id);
    const isRed = FAILED.includes(conclusion) || (UNFINISHED.includes(conclusion) && !isReplaced);
    return isRed ? { id: `ci-${id}`, name, conclusion, details: () => detailsOf(github, run) } : [];
  });
}

/** An older workflow or App lacks the permission `statuses`, and then sees none. */
async function redStatuses({ api, repo }: GitHub, ref: string): Promise<RedCheck[]> {
  const latest = api.repos.getCombinedStatusForRef({ ...repo, ...PAGE, ref });
  const statuses = (await unless([403, 404, 422], latest))?.data.statuses ?? [];
  return statuses
    .filter(({ state }) => state === "failure" || state === "error")
    .map(({ id, context, state, description }) => ({
      id: `status-${id}`,
      name: context,
      conclusion: state,
      details: async () => [head(description ?? "", MOST_CHARACTERS)],
    }));
}

async function detailsOf(github: GitHub, run: CheckRun): Promise<string[]> {
  const { title, summary, text } = run.output ?? {};
  const said = [title, summary, text, ...(await annotationsOf(github, run))];
  return [
    head(said.filter(Boolean).join("\n"), MOST_CHARACTERS),
    tail(await logOf(github, run), MOST_CHARACTERS),
  ];
}

async function annotationsOf({ api, repo }: GitHub, run: CheckRun): Promise<string[]> {
  if (!run.output?.annotations_count) return [];
  const listing = await optional(api.checks.listAnnotations({ ...repo, check_run_id: run.id }));
  return (listing?.data ?? []).map(
    ({ path, start_line, message }) => `${path}:${start_line}: ${message}`,
  );
}

/** An Actions job says little in its check run. Its log, up to the last error, says why. */
async function logOf({ api, repo }: GitHub, run: CheckRun): Promise<string> {
  if (run.app?.slug !== "github-actions") return "";
  const download = api.actions.downloadJobLogsForWorkflowRun({ ...repo, job_id: run.id });
  const data: unknown = (await optional(download))?.data;
  const log = data instanceof ArrayBuffer ? new TextDecoder().decode(data) : String(data ?? "");

  const lines = log.split(/\r?\n/).map((line) => line.replace(/^\S+Z /, ""));
  const lastError = lines.findLastIndex((line) => line.startsWith("##[error]"));
  return lines.slice(0, lastError + 1 || undefined).join("\n");
}
