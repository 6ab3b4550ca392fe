// Follows a CLI's output line by line, so that no amount of it can push out the answer.
import { tail } from "../contract/text.ts";
import type { Adapter, AgentEvent } from "./adapter.ts";

/** A longer line is cut. It is then no longer JSON, so nothing of it is shown. */
const LONGEST_LINE = 8_000_000;
const MOST_TOOL_CALLS = 1000;
const KEPT_REMARKS = 10_000;

export interface Ending {
  /** The final message, if the CLI got to the end. */
  text?: string;
  /** What it says went wrong, if it says. */
  error?: string;
  /** The end of what it printed besides events. */
  remarks: string;
}

export class Transcript {
  private readonly adapter: Pick<Adapter, "read">;
  private readonly checkout: string;
  private readonly onActivity: (text: string) => void;
  private partial = "";
  private message = "";
  private remarks = "";
  private outcome: Omit<Ending, "remarks"> = {};
  private toolCalls = 0;

  constructor(
    adapter: Transcript["adapter"],
    checkout: string,
    onActivity: (text: string) => void,
  ) {
    this.adapter = adapter;
    this.checkout = checkout;
    this.onActivity = onActivity;
  }

  add(stream: "stdout" | "stderr", text: string): void {
    if (stream === "stderr") {
      this.remark(text);
      return;
    }
    for (const [i, piece] of text.split("\n").entries()) {
      if (i > 0) this.endLine();
      this.partial += piece.slice(0, LONGEST_LINE - this.partial.length);
    }
  }

  end(): Ending {
    this.endLine();
    return { ...this.outcome, remarks: this.remarks };
  }

  private endLine(): void {
    const line = this.partial;
    this.partial = "";
    if (line.startsWith("{")) for (const event of this.adapter.read(line)) this.take(event);
    else if (line) this.remark(`${line}\n`);
  }

  private remark(text: string): void {
    this.remarks = tail(this.remarks + text, KEPT_REMARKS);
  }

  private take(event: AgentEvent): void {
    if (event.kind === "tool") this.announce(event.name, event.subject);
    else if (event.kind === "message") this.message = event.text;
    else if (event.kind === "done") this.outcome = { text: this.message };
    else this.outcome = { error: event.message };
  }

  /** The text goes out whole. A cut before it is redacted could leave half of a secret. */
  private announce(name: string, subject: string): void {
    this.toolCalls += 1;
    if (this.toolCalls === MOST_TOOL_CALLS + 1) this.onActivity("Further tool calls are not shown");
    if (this.toolCalls > MOST_TOOL_CALLS) return;

    const prefix = `${this.checkout}/`;
    const shown = subject.startsWith(prefix) ? subject.slice(prefix.length) : subject;
    this.onActivity(shown ? `${name}: ${shown}` : name);
  }
}
