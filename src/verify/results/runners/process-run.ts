import { JournalWriter } from "./journal-writer.ts";

/** A Node process that runs tests. It counts as cut short unless it is seen to end properly. */
export class ProcessRun {
  readonly journal = new JournalWriter();
  /** The test file that the process was started on; "" when it runs many. */
  readonly file: string;
  /** `idle` until a runner has tests. An idle process, such as a helper file, may simply end. */
  state: "idle" | "running" | "finished" = "idle";
  /** For a runner whose results are final only at exit. */
  beforeVerdict: (() => void) | undefined;
  #drained = false;
  #threw = false;

  constructor(file: string) {
    this.file = file;
    this.journal.begin(file);
    process.once("beforeExit", () => {
      this.#drained = true;
    });
    process.on("uncaughtExceptionMonitor", () => {
      this.#threw = true;
    });
    // First in line, to see the exit code before another handler can change it.
    process.prependOnceListener("exit", (code) => this.#conclude(code));
  }

  #conclude(exitCode: number): void {
    this.beforeVerdict?.();
    const ended = this.state === "finished" || (this.state === "idle" && this.#drained);
    const crashed = exitCode !== 0 && (this.#threw || this.journal.failures === 0);
    if (ended && !crashed) this.journal.end(this.file);
  }
}
