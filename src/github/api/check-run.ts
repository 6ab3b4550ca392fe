import type { Hunk, Outcome, State } from "../../contract/state.ts";
import { hunksToAnnotate, NOT_PROVEN } from "../../report/prove-annotations.ts";
import { createOnce, type GitHub, PAGE } from "./client.ts";
import { unless } from "./errors.ts";

export const CHECK_NAME = "Ralph acceptance";

// Branch protection counts "neutral" as a pass, so only a run that changed nothing gets it.
const CONCLUSIONS = {
  accepted: "success",
  "no-change": "neutral",
  partial: "failure",
  failed: "failure",
  error: "failure",
  blocked: "action_required",
  paused: "cancelled",
  reproduced: "action_required",
  "not-reproduced": "action_required",
} as const satisfies Record<Outcome, string>;

// GitHub's limit for one request. The report lists the rest.
const MOST_ANNOTATIONS = 50;

const RETRY = {
  identifier: "retry",
  label: "Retry",
  description: "Check again, and fix what fails",
};

export interface CheckRunReport {
  commit: string;
  outcome: Outcome;
  title: string;
  summary: string;
  detailsUrl: string | undefined;
  /** GitHub sends a button press only to an App, so without one the button would do nothing. */
  hasButton?: boolean;
}

interface CheckRun {
  id: number;
  output?: { annotations_count?: number };
}

/** The check run is created as completed, so a killed job cannot leave one pending for ever. */
export async function ensureCheckRun(
  github: GitHub,
  state: State,
  { commit, outcome, title, summary, detailsUrl, hasButton }: CheckRunReport,
): Promise<void> {
  const { api, repo } = github;
  const fields = {
    ...finished(state),
    details_url: detailsUrl,
    conclusion: CONCLUSIONS[outcome],
    actions: hasButton ? [RETRY] : undefined,
  };
  const output = { title, summary, annotations: unprovenAt(state, commit).map(annotationOf) };

  const found = await findCheckRun(github, state.name, commit);
  if (found) {
    // An update adds its annotations to those that are there.
    const annotations = found.output?.annotations_count ? [] : output.annotations;
    const update = {
      ...repo,
      ...fields,
      check_run_id: found.id,
      output: { ...output, annotations },
    };
    // Only its author may change a check run, and the App may have come or gone since.
    if (await unless([403, 404], api.checks.update(update))) return;
  }
  await create(github, { ...fields, head_sha: commit, output }, found);
}

/** Marks a commit that Ralph has not checked. It never replaces a real result. */
export async function markStale(github: GitHub, state: State, commit: string): Promise<void> {
  if (await findCheckRun(github, state.name, commit)) return;
  await create(github, {
    ...finished(state),
    head_sha: commit,
    conclusion: "action_required",
    actions: [RETRY],
    output: {
      title: "Stale: the branch has changed since Ralph checked it",
      summary:
        "Ralph's report is about an earlier commit, and says nothing of this one. " +
        "To have it checked, press Retry or comment `/ralph retry`.",
    },
  });
}

type Finished = { name: string; external_id: string; status: "completed" };

type NewCheckRun = Finished & {
  head_sha: string;
  conclusion: (typeof CONCLUSIONS)[Outcome];
  actions: (typeof RETRY)[] | undefined;
  output: { title: string; summary: string };
};

function finished({ name }: State): Finished {
  return { name: CHECK_NAME, external_id: name, status: "completed" };
}

async function create(github: GitHub, fields: NewCheckRun, older?: CheckRun): Promise<void> {
  await createOnce<CheckRun>(
    async () => (await github.api.checks.create({ ...github.repo, ...fields })).data,
    async () => {
      const newest = await findCheckRun(github, fields.external_id, fields.head_sha);
      return newest?.id === older?.id ? undefined : newest;
    },
  );
}

async function findCheckRun(
  { api, repo }: GitHub,
  name: string,
  ref: string,
): Promise<CheckRun | undefined> {
  const listing = api.checks.listForRef({ ...repo, ...PAGE, ref, check_name: CHECK_NAME });
  const runs = (await unless([404], listing))?.data.check_runs ?? [];
  const own = runs.filter((run) => run.name === CHECK_NAME && (run.external_id ?? name) === name);
  return own.sort((one, other) => one.id - other.id).at(-1);
}

function unprovenAt({ proofMap }: State, commit: string): Hunk[] {
  const hunks = proofMap?.commit === commit ? proofMap.hunks : [];
  return hunksToAnnotate(hunks).slice(0, MOST_ANNOTATIONS);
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
  return {
    path,
    start_line: start,
    end_line: end,
    annotation_level: "notice",
    ...NOT_PROVEN,
  };
}
