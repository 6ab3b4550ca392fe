import type { EventEmitter } from "node:events";
import type { Status } from "../result.ts";
import { callers } from "./callers.ts";
import { aroundLoad } from "./modules.ts";
import type { ProcessRun } from "./process-run.ts";

interface TapeResults extends EventEmitter {
  _only?: unknown;
}

interface TapeTest extends EventEmitter {
  name: string;
  ended?: boolean;
  _skip?: unknown;
  _todo?: unknown;
}

interface Assertion {
  ok: boolean;
  skip?: unknown;
  todo?: unknown;
}

interface Followed {
  test: TapeTest;
  file: string;
  titles: string[];
  started: boolean;
  /** Of its own assertions and those of its subtests. */
  outcomes: Set<Status>;
}

export function isTapeResults(emitter: EventEmitter, event: string | symbol): boolean {
  return event === "_push" && "_watch" in emitter && "createStream" in emitter;
}

/** Tape stops at the first file that fails to load, and does not say which. */
export function followTapeLoading(run: ProcessRun): ProcessRun {
  run.journal.silenceChildren();
  aroundLoad((file, module, load) => {
    const isTestFile =
      module.parent?.filename?.includes("/tape/bin/") && !file.includes("/node_modules/");
    if (isTestFile) run.journal.begin(file);
    load();
    if (isTestFile) run.journal.end(file);
  });
  return run;
}

/** One result a test. Tape's TAP names only assertions, and does not tell files apart. */
export function followTape(results: TapeResults, run: ProcessRun): void {
  const all: Followed[] = [];

  function follow(test: TapeTest, file: string, ancestors: Followed[]): void {
    const titles = [...ancestors.map((ancestor) => ancestor.test.name), test.name];
    const followed: Followed = { test, file, titles, started: false, outcomes: new Set() };
    const lineage = [...ancestors, followed];
    all.push(followed);
    test.on("prerun", () => {
      followed.started = true;
    });
    test.on("test", (subtest: TapeTest) => follow(subtest, file, lineage));
    test.on("result", (assertion: Assertion | string) => {
      if (typeof assertion === "string") return;
      for (const { outcomes } of lineage) outcomes.add(outcomeOf(assertion));
    });
  }

  results.on("_push", (test: TapeTest) => {
    run.state = "running";
    follow(test, loadingFile() ?? run.file, []);
  });
  results.prependListener("done", () => {
    run.state = "finished";
  });

  // A test can still fail after its "end" event: a wrong plan does that.
  run.beforeVerdict = () => {
    for (const { test, file, titles, started, outcomes } of all) {
      if (outcomes.has("failed")) run.journal.test(file, titles, "failed");
      else if (test.ended) run.journal.test(file, titles, statusOf(test, outcomes));
      else if (!started && results._only) run.journal.test(file, titles, "skipped");
      else if (started) run.journal.begin(file);
    }
  };
}

function outcomeOf(assertion: Assertion): Status {
  if (assertion.skip || assertion.todo) return "skipped";
  return assertion.ok ? "passed" : "failed";
}

function statusOf(test: TapeTest, outcomes: Set<Status>): Status {
  const onlySkips = outcomes.has("skipped") && !outcomes.has("passed");
  return test._skip || test._todo || onlySkips ? "skipped" : "passed";
}

/** The module that is declaring a test: the outermost caller above Node's own loader. */
function loadingFile(): string | undefined {
  const files = callers();
  const loader = files.findIndex((file) => file.startsWith("node:internal/modules"));
  return files
    .slice(0, loader === -1 ? undefined : loader)
    .findLast((file) => file.startsWith("/") && !file.includes("/node_modules/"));
}
