// The `request` input of a dispatched job. It is not trusted: it only names a run, review or check
// run, which the job then fetches and checks.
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

const ID = /\d{1,15}/.source;
const CONTINUATION = new RegExp(`^continue:(${RUN_NAME})$`);
const REVIEW = new RegExp(`^review:(${ID}):(${ID})$`);
const BUTTON = new RegExp(`^check:(${RUN_NAME}):(${ID}):([0-9a-f]{16})$`);

export function writeRequest(request: Continuation | RetryRequest): string {
  switch (request.kind) {
    case "continuation":
      return `continue:${request.name}`;
    case "review":
      return `review:${request.pull}:${request.review}`;
    case "button":
      return `check:${request.name}:${request.check}:${request.press}`;
  }
}

export function readRequest(text: string): Continuation | RetryRequest | undefined {
  const [, continued] = CONTINUATION.exec(text) ?? [];
  if (continued) return { kind: "continuation", name: continued };

  const [, pull, review] = REVIEW.exec(text) ?? [];
  if (review) return { kind: "review", pull: Number(pull), review: Number(review) };

  const [, name, check, press] = BUTTON.exec(text) ?? [];
  return name && press ? { kind: "button", name, check: Number(check), press } : undefined;
}
