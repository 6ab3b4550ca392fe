import { GO_STATUSES, type GoEvent } from "./go-events.ts";

const MAX_HELD_CHARACTERS = 2 ** 20;

/** Turns `go test -json` back into text. Without -v, passing tests would bury the failures. */
export class GoPrinter {
  readonly #verbose: boolean;
  /** The output of each running test, under "PACKAGE TEST". */
  readonly #held = new Map<string, string>();

  constructor(verbose: boolean) {
    this.#verbose = verbose;
  }

  onEvent({ Action, Package, Test, Output = "" }: GoEvent): void {
    if (Action === "build-output") process.stderr.write(Output);
    else if (this.#verbose || Test?.startsWith("Benchmark")) process.stdout.write(Output);
    else if (Test === undefined) this.#onPackageEvent(`${Package} `, Action, Output);
    else this.#onTestEvent(`${Package} ${Test}`, Action, Output);
  }

  #onPackageEvent(prefix: string, action: string, output: string): void {
    // A test that was cut short never gets a verdict of its own.
    if (GO_STATUSES.has(action) || output.startsWith("FAIL")) {
      for (const key of this.#held.keys()) if (key.startsWith(prefix)) this.#release(key);
    }
    process.stdout.write(output);
  }

  #onTestEvent(key: string, action: string, output: string): void {
    if (action === "fail") this.#release(key);
    else if (GO_STATUSES.has(action)) this.#held.delete(key);
    else if (!output.startsWith("=== ")) this.#hold(key, output);
  }

  #hold(key: string, output: string): void {
    const text = (this.#held.get(key) ?? "") + output;
    this.#held.set(key, text);
    if (text.length > MAX_HELD_CHARACTERS) this.#release(key);
  }

  #release(key: string): void {
    process.stdout.write(this.#held.get(key) ?? "");
    this.#held.delete(key);
  }
}
