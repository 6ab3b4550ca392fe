// What a job and the App must agree on for the token exchange.
import { RalphError } from "../contract/errors.ts";

/** The events whose jobs the App gives a token. Those of a pull request are not among them. */
export const APP_TRIGGERS = ["issues", "issue_comment", "workflow_dispatch"];

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/;

/** The App's address in the one spelling that both sides use as the audience. */
export function readAppUrl(text: string, source: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const isPlainlyLocal = url?.protocol === "http:" && LOOPBACK.test(url.hostname);
  if (url?.protocol === "https:" || isPlainlyLocal) {
    return (url.origin + url.pathname).replace(/\/$/, "");
  }
  throw new RalphError(
    `${source} must be an https address, such as https://ralph.example.com, since tokens travel to it.`,
  );
}
