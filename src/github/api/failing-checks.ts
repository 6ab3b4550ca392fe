import type { Feedback } from "../../contract/state.ts";
import { head, printable, tail } from "../../contract/text.ts";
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

// A broken matrix fails in the same way many times over.
const MOST_CHECKS = 10;
const MOST_CHARACTERS = 4000;

// Skips Ralph's check run, and its job, which GitHub lists as a check on a labelled pull request.
const OWN = /^ralph\b/i;

/** The failed CI checks of a commit, as feedback for the agents. */
export async function failingChecks(github: GitHub, ref: string): Promise<Feedback[]> {
  const { api, repo } = github;
  const listing = api.paginate(api.checks.listForRef, { ...repo, ...PAGE, ref });
  const failing = ((await unless([403, 404], listing)) ?? [])
    .filter(({ conclusion }) => conclusion === "failure" || conclusion === "timed_out")
    .filter(({ name }) => !OWN.test(name))
    .slice(0, MOST_CHECKS);
  return Promise.all(failing.map((run) => evidenceOf(github, run)));
}

async function evidenceOf(github: GitHub, run: CheckRun): Promise<Feedback> {
  const { title, summary, text } = run.output ?? {};
  const said = [title, summary, text, ...(await annotationsOf(github, run))];
  const parts = [
    `The check "${run.name}" ended with ${run.conclusion}.`,
    head(said.filter(Boolean).join("\n"), MOST_CHARACTERS),
    tail(await logOf(github, run), MOST_CHARACTERS),
  ];
  return { id: `ci-${run.id}`, kind: "ci", text: printable(parts.filter(Boolean).join("\n\n")) };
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
