// The `request` input of a dispatched job. It is not trusted: it only names a run, review, check
// run or pull request, which the job then fetches and checks.
import { RUN_NAME } from "../run-name.ts";

/** A job that ran short of time asks for the next. Only the run's state can confirm that. */
export interface Continuation {
  kind: "continuation";
  name: string;
}

/** A retry that only the App is told of: a review that requests changes, or the Retry button. */
export type RetryRequest =
  | { kind: "review"; pull: number; review: number }
  /** A button can be pressed many times, so `press` tells one from the next. */
  | { kind: "button"; name: string; check: number; press: string };

/** Asks a job to look at one pull request for trouble, or at them all for conflicts. */
export type KeepGreenRequest = { kind: "keep-green"; pull: number } | { kind: "base-moved" };

export type DispatchRequest = Continuation | RetryRequest | KeepGreenRequest;

const ID = /\d{1,15}/.source;
const CONTINUATION = new RegExp(`^continue:(${RUN_NAME})$`);
const REVIEW = new RegExp(`^review:(${ID}):(${ID})$`);
const BUTTON = new RegExp(`^check:(${RUN_NAME}):(${ID}):([0-9a-f]{16})$`);
const KEEP_GREEN = new RegExp(`^keep-green:(${ID})$`);
const BASE_MOVED = "base-moved";

export function writeRequest(request: DispatchRequest): string {
  switch (request.kind) {
    case "continuation":
      return `continue:${request.name}`;
    case "review":
      return `review:${request.pull}:${request.review}`;
    case "button":
      return `check:${request.name}:${request.check}:${request.press}`;
    case "keep-green":
      return `keep-green:${request.pull}`;
    case "base-moved":
      return BASE_MOVED;
  }
}

export function readRequest(text: string): DispatchRequest | undefined {
  if (text === BASE_MOVED) return { kind: "base-moved" };

  const [, troubled] = KEEP_GREEN.exec(text) ?? [];
  if (troubled) return { kind: "keep-green", pull: Number(troubled) };

  const [, continued] = CONTINUATION.exec(text) ?? [];
  if (continued) return { kind: "continuation", name: continued };

  const [, pull, review] = REVIEW.exec(text) ?? [];
  if (review) return { kind: "review", pull: Number(pull), review: Number(review) };

  const [, name, check, press] = BUTTON.exec(text) ?? [];
  return name && press ? { kind: "button", name, check: Number(check), press } : undefined;
}
