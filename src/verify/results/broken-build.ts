// A build that does not compile writes no report. Its output says which tests did not load.
import type { TestResult } from "../../contract/test-result.ts";
import { failedFile } from "./result.ts";
import type { Sources } from "./sources.ts";

const MAX_FILES = 1000;

/** Only for commands that go on to run tests: any other could never show those tests passing. */
const BUILDS = [
  {
    command: /\bmvnw?\s(?:.*\s)?(?:test|verify|package|install)(?![\w-])/,
    failure: /Failed to execute goal \S+:(?:test-?)?compile |The forked VM terminated/i,
  },
  {
    command: /\bgradlew?\s(?:.*[\s:])?(?:\w*[tT]est|check|build)(?![\w-])/,
    failure: /^Execution failed for task '\S*:compile\w*'/,
  },
  { command: /\bdotnet test\b/, failure: /: error (?:CS|FS|BC)\d+:/ },
  {
    command: /(?:^|[;&|])\s*ctest\b/m,
    failure: /^g?make(?:\[\d+\])?: \*\*\* |^ninja: build stopped/,
  },
];
const SKIPS_TESTS = /-DskipTests(?!=false)|-Dmaven\.test\.skip(?!=false)|\s-x test\b/;

/** As Maven, javac, kotlinc and the compilers of .NET print an error. */
const ERROR =
  /^(?:\[ERROR\] |e: )(?:file:\/\/)?(\/.+?\.\w+): ?[[(]?\d|^(\/.+?\.\w+)(?::\d+|\([\d,]+\)): error\b/;

export class BuildReader {
  readonly #failures: RegExp[];
  readonly #files = new Set<string>();
  #isBroken = false;

  constructor(command: string) {
    const builds = SKIPS_TESTS.test(command) ? [] : BUILDS;
    this.#failures = builds.filter((build) => build.command.test(command)).map((b) => b.failure);
  }

  onLine(line: string): void {
    if (this.#failures.length === 0) return;
    this.#isBroken ||= this.#failures.some((failure) => failure.test(line));
    const [, tagged, plain] = ERROR.exec(line) ?? [];
    const file = tagged ?? plain;
    if (file && this.#files.size < MAX_FILES) this.#files.add(file);
  }

  /** An error in the code under test, or in a helper, is no one file's: it has no test to pass. */
  failures(sources: Sources, relative: (path: string) => string): TestResult[] {
    if (!this.#isBroken) return [];
    const files = [...this.#files].map(relative).filter((path) => sources.holdsTests(path));
    return (files.length > 0 ? files : [""]).map(failedFile);
  }
}
