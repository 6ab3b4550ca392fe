import { messageOf } from "../../contract/errors.ts";
import { Secrets } from "../../contract/secrets.ts";
import { tail } from "../../contract/text.ts";
import { interruption } from "../interruption.ts";
import { logBlock, statusLine } from "../terminal.ts";

export interface Finding {
  status: "ok" | "note" | "FAIL";
  text: string;
  log?: string;
}

/** Prints each finding as it comes, and counts the problems. */
export class Findings {
  readonly secrets = new Secrets();
  readonly signal = interruption();
  readonly write: (line: string) => void;
  problems = 0;

  constructor(write: Findings["write"]) {
    this.write = write;
  }

  /** Gives nothing when the step fails. */
  async record<Found extends Finding>(
    subject: string,
    step: () => Promise<Found>,
  ): Promise<Found | undefined> {
    try {
      const found = await step();
      this.print(subject, found);
      return found.status === "FAIL" ? undefined : found;
    } catch (error) {
      this.signal.throwIfAborted();
      this.print(subject, { status: "FAIL", text: messageOf(error) });
      return undefined;
    }
  }

  print(subject: string, { status, text, log = "" }: Finding): void {
    if (status === "FAIL") this.problems += 1;
    const line = statusLine(status, this.secrets.redact(`${subject}: ${text}`));
    this.write(line + logBlock(tail(this.secrets.redact(log), 1200)));
  }
}
