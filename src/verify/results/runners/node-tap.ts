import type { ProcessRun } from "./process-run.ts";

/**
 * node-tap starts a process a file, which prints TAP whatever the reporter. It may print its last
 * lines after every exit handler, so the text is kept, and read once the check has ended.
 */
export function followNodeTap(run: ProcessRun): ProcessRun {
  const { stdout } = process;
  const write = stdout.write.bind(stdout) as (...args: unknown[]) => boolean;
  run.journal.silenceChildren();

  function finish(): void {
    run.state = "finished";
  }

  stdout.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    const text = typeof chunk === "string" ? chunk : Buffer.from(chunk).toString();
    run.journal.tap(run.file, text);
    if (/^ *not ok /m.test(text)) run.journal.failures += 1;
    // node-tap also prints a plan from inside `process.exit`, after which no promise settles.
    if (/^1\.\.\d/m.test(text)) void Promise.resolve().then(finish);
    return write(chunk, ...rest);
  };
  return run;
}
