import type { Hunk, Outcome, State } from "../contract/state.ts";
import { createOnce, type GitHub, PAGE } from "./api.ts";

export const CHECK_NAME = "Ralph acceptance";

// A required check lets "neutral" through, so only a run with nothing to show may have it.
const CONCLUSIONS = {
  accepted: "success",
  "no-change": "neutral",
  partial: "failure",
  failed: "failure",
  error: "failure",
  blocked: "action_required",
  paused: "cancelled",
} as const satisfies Record<Outcome, string>;

// What one request takes. The report names the rest.
const MOST_ANNOTATIONS = 50;

export interface Verdict {
  commit: string;
  outcome: Outcome;
  title: string;
  summary: string;
  detailsUrl: string | undefined;
}

interface CheckRun {
  id: number;
  output: { annotations_count: number };
}

/** It is born finished, so no killed job can leave one that spins for ever. */
export async function ensureCheckRun(
  github: GitHub,
  state: State,
  { commit, outcome, title, summary, detailsUrl }: Verdict,
): Promise<void> {
  const { api, repo } = github;
  const fields = {
    ...repo,
    name: CHECK_NAME,
    external_id: state.name,
    details_url: detailsUrl,
    status: "completed",
    conclusion: CONCLUSIONS[outcome],
  } as const;
  const output = { title, summary, annotations: unprovenAt(state, commit).map(annotationOf) };
  const find = (): Promise<CheckRun | undefined> => findCheckRun(github, state.name, commit);

  const found = await find();
  if (!found) {
    const create = async (): Promise<CheckRun> =>
      (await api.checks.create({ ...fields, head_sha: commit, output })).data;
    await createOnce(create, find);
    return;
  }
  // An update adds its annotations to those that are there.
  if (found.output.annotations_count > 0) output.annotations = [];
  await api.checks.update({ ...fields, check_run_id: found.id, output });
}

async function findCheckRun(
  { api, repo }: GitHub,
  name: string,
  ref: string,
): Promise<CheckRun | undefined> {
  const { data } = await api.checks.listForRef({ ...repo, ...PAGE, ref, check_name: CHECK_NAME });
  return data.check_runs.find((run) => run.external_id === name);
}

function unprovenAt({ proofMap }: State, commit: string): Hunk[] {
  const hunks = proofMap?.commit === commit ? proofMap.hunks : [];
  return hunks.filter(({ status }) => status === "unproven").slice(0, MOST_ANNOTATIONS);
}

interface Annotation {
  path: string;
  start_line: number;
  end_line: number;
  annotation_level: "notice";
  title: string;
  message: string;
}

function annotationOf({ path, start, end }: Hunk): Annotation {
  // A hunk that only deletes has no line of its own.
  const first = Math.max(start, 1);
  return {
    path,
    start_line: first,
    end_line: Math.max(end, first),
    annotation_level: "notice",
    title: "Not proven",
    message: "The checks still pass when this change is undone. Read it closely.",
  };
}
