// Runs checks on a tree. Only a `Verdict` from here can put a commit on the branch.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { CheckRecord, Observation } from "../contract/evidence.ts";
import type { Secrets } from "../contract/secrets.ts";
import type { TestResult } from "../contract/test-result.ts";
import {
  failedIn,
  intersection,
  labelOf,
  outside,
  passedIn,
  without,
} from "../contract/test-result.ts";
import { oneLine, printable, tail } from "../contract/text.ts";
import { HELPERS } from "../sandbox/sandbox.ts";
import { assess, type Expectation } from "./expectation.ts";
import { collectResults } from "./results/collector.ts";
import { type CheckOut, SetupFailed, type View, type Workspaces } from "./workspace/workspaces.ts";

const LOG_CHARACTERS = 12_000;
const MOST_PROBLEMS = 30;

export interface Check {
  name: string;
  kind: CheckRecord["kind"];
  run: string;
  timeoutMs: number;
  /** Tolerated if it cannot finish on the base. */
  optional?: boolean;
}

export interface RequiredCheck extends Check {
  standard: Expectation;
  /** A hidden check that may still fail. */
  pending?: boolean;
  /** Need not run once another check has shown all of its required tests passing. */
  mayBeCovered?: boolean;
}

export interface CheckRun {
  observed: Observation;
  log: string;
  ms: number;
}

/** For a hidden check, there is nothing but the record. */
export interface Result {
  record: CheckRecord;
  observed?: Observation;
  log: string;
  /** The failures that are not tolerated. */
  failing: TestResult[];
}

export interface Verdict {
  tree: string;
  passed: boolean;
  results: Result[];
}

export class Verifier {
  private readonly workspaces: Workspaces;
  private readonly secrets: Secrets;
  private readonly signal: AbortSignal;
  /** By tree, then by command: a check need not run twice on one tree. */
  private readonly seen = new Map<string, Map<string, CheckRun>>();

  constructor(workspaces: Workspaces, secrets: Secrets, signal: AbortSignal) {
    this.workspaces = workspaces;
    this.secrets = secrets;
    this.signal = signal;
  }

  /** Throws `SetupFailed` when the tree cannot be set up. */
  observe(view: View, check: Check): Promise<CheckRun> {
    return this.workspaces.use(view, (checkOut) =>
      this.sight(checkOut, check, this.memoryOf(view)),
    );
  }

  async verify(view: View, gates: RequiredCheck[]): Promise<Verdict> {
    const results = await this.workspaces
      .use(view, (checkOut) => this.pass(checkOut, gates, this.memoryOf(view)))
      .catch((error) =>
        error instanceof SetupFailed ? [this.setupResult(error)] : Promise.reject(error),
      );
    return { tree: view.tree, passed: !results.some(hasFailed), results };
  }

  private async pass(
    checkOut: CheckOut,
    gates: RequiredCheck[],
    memory: Map<string, CheckRun>,
  ): Promise<Result[]> {
    const visible = gates.filter(({ kind }) => kind !== "hidden");
    const results = new Map<RequiredCheck, Result>();
    for (const gate of visible) {
      if (gate.mayBeCovered && isCovered(gate, results.values())) continue;
      const result = resultOf(gate, await this.sight(checkOut, gate, memory));
      results.set(gate, result);
      // What hangs one check is likely to hang the rest.
      if (hasFailed(result) && result.observed?.killed) break;
    }

    const failed = [...results].filter(([, result]) => hasFailed(result));
    if (failed.every(([gate, result]) => mayBeFlaky(gate, result, gates))) {
      const again = new Map<string, CheckRun>();
      for (const [gate, first] of failed) {
        const second = markFlaky(await this.sight(checkOut, gate, again), first);
        if (!hasFailed(resultOf(gate, second))) results.set(gate, resultOf(gate, second));
      }
    }

    // Hidden checks come last, so that a failing candidate learns nothing from them.
    if (![...results.values()].some(hasFailed)) {
      for (const gate of gates.filter(({ kind }) => kind === "hidden")) {
        results.set(
          gate,
          concealed(gate, resultOf(gate, await this.sight(checkOut, gate, memory))),
        );
      }
    }
    return [...results.values()];
  }

  private async sight(
    checkOut: CheckOut,
    check: Check,
    memory: Map<string, CheckRun>,
  ): Promise<CheckRun> {
    const purpose = check.kind === "hidden" ? "hidden" : "check";
    const key = `${purpose} ${check.run}`;
    const known = memory.get(key);
    if (known) return known;

    const checkout = await checkOut(purpose);
    const { inside, outside } = checkout;
    const results = join(outside.exchange, "results");
    await mkdir(results);
    const paths = {
      results,
      resultsInside: join(inside.exchange, "results"),
      checkout: outside.checkout,
      checkoutInside: inside.checkout,
      helpersInside: HELPERS,
    };
    const { env, onOutput, finish } = collectResults(paths, checkout.env);
    const command = { argv: ["sh", "-c", check.run], timeoutMs: check.timeoutMs, readable: [] };
    const { exitCode, killed, output, ms } = await checkout.run({ ...command, env, onOutput });
    this.signal.throwIfAborted();

    const tests = await finish();
    const changedFiles = await checkout.modifiedFiles(tests?.map(({ file }) => file));
    const redact = (text: string): string => this.secrets.redact(text);
    const named = tests?.map((test) => ({
      ...test,
      file: redact(test.file),
      name: redact(test.name),
    }));
    const sighting = {
      observed: { exitCode, killed, changedFiles, tests: named },
      log: this.logOf(output),
      ms,
    };
    memory.set(key, sighting);
    return sighting;
  }

  private memoryOf({ tree, fresh }: View): Map<string, CheckRun> {
    const memory = (fresh ? undefined : this.seen.get(tree)) ?? new Map();
    this.seen.set(tree, memory);
    return memory;
  }

  private setupResult({ message, log }: SetupFailed): Result {
    const record = { name: "setup", problems: [message], flaky: [], ms: 0 };
    return {
      record: { ...record, kind: "repository", status: "failed" },
      log: this.logOf(log),
      failing: [],
    };
  }

  private logOf(output: string): string {
    // Redacted before the last cut, which could leave half of a secret.
    return tail(this.secrets.redact(printable(tail(output, 4 * LOG_CHARACTERS))), LOG_CHARACTERS);
  }
}

export function hasFailed({ record }: Result): boolean {
  return record.status === "failed";
}

export function resultOf(gate: RequiredCheck, { observed, log, ms }: CheckRun): Result {
  const { status, problems, failing } = assess(gate.standard, observed);
  const { tests } = observed;
  const unlisted = problems.length - MOST_PROBLEMS;
  const record: CheckRecord = {
    name: gate.name,
    kind: gate.kind,
    run: gate.run,
    optional: gate.optional,
    status,
    counts: tests && { passed: passedIn(tests).length, failed: failedIn(tests).length },
    problems: [
      ...problems.slice(0, MOST_PROBLEMS).map((problem) => oneLine(problem, 500)),
      ...(unlisted > 0 ? [`And ${unlisted} more.`] : []),
    ],
    flaky: (tests ?? []).filter((test) => test.status === "flaky").map(labelOf),
    ms,
  };
  return { record, observed, log, failing };
}

function isCovered({ standard: { required } }: RequiredCheck, results: Iterable<Result>): boolean {
  // Without its file, a test cannot be told from another of the same name.
  if (required.length === 0 || required.some(({ file }) => file === "")) return false;
  return [...results].some(
    ({ observed }) => without(required, passedIn(observed?.tests)).length === 0,
  );
}

function concealed(gate: RequiredCheck, { record }: Result): Result {
  const status = gate.pending && record.status === "failed" ? "pending" : record.status;
  return {
    record: { ...record, status, run: undefined, problems: [], flaky: [] },
    log: "",
    failing: [],
  };
}

/** Whether only named tests failed, and none that proves a task. */
function mayBeFlaky(gate: RequiredCheck, { observed }: Result, gates: RequiredCheck[]): boolean {
  if (!observed) return false;
  const { failing, problems } = assess(gate.standard, observed);
  const proof = gates.flatMap(({ standard }) => standard.proof);
  const known = gates.flatMap(({ standard }) => standard.required);
  const suspects = intersection(outside(failing, proof), known).filter(({ name }) => name !== "");
  return suspects.length === problems.length;
}

function markFlaky(second: CheckRun, first: Result): CheckRun {
  const recovered = new Set(
    intersection(passedIn(second.observed.tests), failedIn(first.observed?.tests)).map(labelOf),
  );
  const tests = second.observed.tests?.map(
    (test): TestResult =>
      test.status === "passed" && recovered.has(labelOf(test))
        ? { ...test, status: "flaky" }
        : test,
  );
  return { ...second, observed: { ...second.observed, tests } };
}
