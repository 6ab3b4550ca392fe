// Fetches what a pointer points at, and finds the retry that it stands for.
import { CHECK_NAME } from "../api/check-run.ts";
import { unless } from "../api/faults.ts";
import { listReviews } from "../api/pulls.ts";
import type { Desk } from "../desk.ts";
import { numberOf } from "../run-name.ts";
import { type Run, runNamed, runOfPull } from "../runs.ts";
import type { Pointer } from "./dispatch-request.ts";
import { type Account, type Call, type Dismissal, dismiss, now, reviewEventId } from "./event.ts";

/** A call from someone who may make it. */
interface Followed {
  kind: "followed";
  call: Call;
  run: Run;
}

const RETRY = { kind: "call", command: { kind: "retry" } } as const;
const NO_RUN = dismiss("Ralph has no run there.");

/** `sender` pressed the button, or is the App that saw it pressed. */
export function follow(
  desk: Desk,
  pointer: Pointer,
  sender: Account | undefined,
): Promise<Followed | Dismissal> {
  return pointer.kind === "review"
    ? followReview(desk, pointer)
    : followButton(desk, pointer, sender);
}

async function followReview(
  desk: Desk,
  pointer: Extract<Pointer, { kind: "review" }>,
): Promise<Followed | Dismissal> {
  const reviews = await listReviews(desk.github, pointer.pull);
  const review = reviews.find(({ id }) => id === pointer.review);
  if (review?.state !== "CHANGES_REQUESTED") {
    return dismiss("There is no such review that requests changes.");
  }
  const { id, user: by, submitted_at: at = now() } = review;
  if (!by || !(await desk.isWriter(by))) return dismiss("The reviewer has no write access.");

  const run = await runOfPull(desk, pointer.pull);
  if (!run.state) return NO_RUN;
  const call = { ...RETRY, id: reviewEventId(id), by, at, topic: run.pull, onPull: true };
  return { kind: "followed", call, run };
}

async function followButton(
  desk: Desk,
  pointer: Extract<Pointer, { kind: "button" }>,
  by: Account | undefined,
): Promise<Followed | Dismissal> {
  const { api, repo } = desk.github;
  const query = { ...repo, check_run_id: pointer.check };
  const check = (await unless([404], api.checks.get(query)))?.data;
  if (check?.name !== CHECK_NAME || check.external_id !== pointer.name) {
    return dismiss("There is no such check run of Ralph's.");
  }
  // GitHub tells only a check run's author who pressed its button, so only that App may vouch.
  if (!by || !(by.login === `${check.app?.slug}[bot]` || (await desk.isWriter(by)))) {
    return dismiss("The retry comes from someone without write access.");
  }

  const run = await runNamed(desk, pointer.name);
  if (!run.state) return NO_RUN;
  const topic =
    run.pull ?? (await api.issues.get({ ...repo, issue_number: numberOf(run.name) })).data;
  const press = { id: `press-${pointer.press}`, by, at: now() };
  const call = { ...RETRY, ...press, topic, onPull: Boolean(run.pull) };
  return { kind: "followed", call, run };
}
