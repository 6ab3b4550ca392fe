import { type FinalResults, Parser, type Result } from "tap-parser";
import type { TestResult } from "../../../contract/test-result.ts";
import { failedFile, isScriptPath, joinTitles, type Status } from "../result.ts";

interface Point {
  titles: string[];
  status: Status;
}

/** One TAP document. A check such as `a && b` prints several, one after the other. */
export class TapStream {
  readonly #parser = new Parser();
  readonly #finishPoints = this.#follow(this.#parser);
  readonly #announced = new Set<string>();
  #hasVersion = false;
  #hasPoints = false;
  #plan: "none" | "leading" | "trailing" = "none";
  #broken = false;

  /** False when `line` cannot be part of this document. */
  accepts(line: string): boolean {
    if (this.#plan === "trailing" || line.startsWith("TAP version")) return false;
    if (line.startsWith("1..")) return this.#plan === "none";
    if (/^(not )?ok 1( |$)/.test(line)) return !this.#hasPoints;
    const isFormal = this.#hasVersion || this.#plan !== "none";
    return isFormal || !/^ok(?! \d| - )/.test(line);
  }

  write(line: string): void {
    if (line.startsWith("TAP version")) this.#hasVersion = true;
    if (line.startsWith("# Subtest: ")) this.#announced.add(line.slice("# Subtest: ".length));
    if (/^1\.\.\d+\s*(#|$)/.test(line)) this.#plan = this.#hasPoints ? "trailing" : "leading";
    if (/^(not )?ok/.test(line)) this.#hasPoints = true;
    if (/^ *bail out!/i.test(line)) this.#broken = true;
    this.#parser.write(`${line}\n`);
  }

  end(): TestResult[] {
    this.#parser.end();
    const points = this.#finishPoints();
    const failures = points.filter(
      ({ titles, status }) => titles.length > 1 && status === "failed",
    );
    const failedWithin = new Set(failures.map(({ titles }) => titles[0]));
    const results = points.flatMap((point) => this.#resultsOf(point, failedWithin));
    // Bare `ok` lines promise no plan. A producer that names a version does.
    const lacksPlan = this.#hasVersion && this.#plan === "none";
    return this.#broken || lacksPlan ? [...results, failedFile("")] : results;
  }

  /** node-tap and node:test wrap each file in a subtest, which is no test itself. */
  #resultsOf({ titles, status }: Point, failedWithin: Set<string | undefined>): TestResult[] {
    const [file = "", ...inner] = titles;
    if (!this.#announced.has(file) || !isScriptPath(file)) {
      return [{ file: "", name: joinTitles(titles), status }];
    }
    if (inner.length > 0) return [{ file, name: joinTitles(inner), status }];
    return status === "failed" && !failedWithin.has(file) ? [failedFile(file)] : [];
  }

  /** Gathers the points of one level. Call the result once that level has ended. */
  #follow(parser: Parser): () => Point[] {
    const points: Point[] = [];
    let subtest: { name: string; finish: () => Point[] } | undefined;

    function closeSubtest(title: string, skipped: boolean): void {
      for (const { titles, status } of subtest?.finish() ?? []) {
        points.push({ titles: [title, ...titles], status: skipped ? "skipped" : status });
      }
      subtest = undefined;
    }

    const abandonSubtest = (): void => {
      if (!subtest) return;
      this.#broken = true;
      closeSubtest(subtest.name, false);
    };

    parser.on("child", (child: Parser) => {
      abandonSubtest();
      subtest = { name: child.name, finish: this.#follow(child) };
    });
    parser.on("assert", (point: Result) => {
      const status = statusOf(point);
      closeSubtest(point.name, status === "skipped");
      points.push({ titles: [point.name], status });
    });
    parser.on("complete", ({ count }: FinalResults) => {
      if (parser.planStart !== -1 && count !== parser.planEnd) this.#broken = true;
    });

    return () => {
      abandonSubtest();
      return points;
    };
  }
}

function statusOf(point: Result): Status {
  if (point.skip || point.todo) return "skipped";
  return point.ok && !point.tapError ? "passed" : "failed";
}
