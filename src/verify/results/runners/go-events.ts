import type { Status } from "../result.ts";
import type { JournalWriter } from "./journal-writer.ts";

/** A line of `go test -json`. */
export interface GoEvent {
  Action: string;
  Package?: string;
  Test?: string;
  Output?: string;
}

interface PackageRun {
  file: string;
  running: Set<string>;
  /** The tests that printed their own verdict. Go makes one up for a test that exits with 0. */
  concluded: Set<string>;
  /** With -cover, a package without test files passes, but has no "ok" line. */
  printedOk: boolean;
  hasFailedTest: boolean;
  /** A test binary prints PASS or FAIL last. One that panics or exits early does not. */
  reachedEnd: boolean;
}

export const GO_STATUSES = new Map<string, Status>([
  ["pass", "passed"],
  ["fail", "failed"],
  ["skip", "skipped"],
]);

export class GoRecorder {
  readonly #journal: JournalWriter;
  readonly #locate: (importPath: string) => string;
  readonly #removeRoot: (text: string) => string;
  readonly #packages = new Map<string, PackageRun>();

  constructor(
    journal: JournalWriter,
    locate: (importPath: string) => string,
    removeRoot: (text: string) => string,
  ) {
    this.#journal = journal;
    this.#locate = locate;
    this.#removeRoot = removeRoot;
  }

  /** Before Go 1.24, a failed build is reported outside the JSON. */
  onText(line: string): void {
    const importPath = /^FAIL\s+(\S+) \[(?:build|setup) failed\]$/.exec(line)?.[1];
    if (importPath) this.#journal.failFile(this.#locate(importPath));
  }

  onEvent({ Action, Package, Test, Output }: GoEvent): void {
    if (!Package) return;
    const run = this.#packages.get(Package) ?? this.#begin(Package);
    const status = GO_STATUSES.get(Action);
    if (Test === undefined) {
      if (Output === "PASS\n" || Output === "FAIL\n") run.reachedEnd = true;
      if (Output?.includes("ok  \t")) run.printedOk = true;
      if (status) this.#end(Package, run, status);
    } else if (Action === "run" && !Test.startsWith("Benchmark")) {
      run.running.add(Test);
    } else if (Output?.includes(`: ${Test} (`) && /--- (PASS|FAIL|SKIP): /.test(Output)) {
      run.concluded.add(Test);
    } else if (status && run.concluded.delete(Test) && run.running.delete(Test)) {
      run.hasFailedTest ||= status === "failed";
      this.#journal.test(run.file, this.#removeRoot(Test).split("/"), status);
    }
  }

  #begin(importPath: string): PackageRun {
    const file = this.#locate(importPath);
    const run: PackageRun = {
      file,
      running: new Set(),
      concluded: new Set(),
      printedOk: false,
      hasFailedTest: false,
      reachedEnd: false,
    };
    this.#packages.set(importPath, run);
    this.#journal.begin(file);
    return run;
  }

  #end(importPath: string, run: PackageRun, status: Status): void {
    const cutShort = run.running.size > 0 || (run.printedOk && !run.reachedEnd);
    const unexplained = status === "failed" && !(run.hasFailedTest && run.reachedEnd);
    if (cutShort || unexplained) this.#journal.failFile(run.file);
    this.#journal.end(run.file);
    this.#packages.delete(importPath);
  }
}
