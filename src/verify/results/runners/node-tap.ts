import type { ProcessRun } from "./process-run.ts";

/**
 * node-tap starts a process a file, which prints TAP whatever the reporter. It may print its last
 * lines after every exit handler, so the text is kept, and read once the check has ended.
 */
export function followNodeTap(run: ProcessRun): ProcessRun {
  const { stdout } = process;
  const write = stdout.write.bind(stdout) as (...args: unknown[]) => boolean;
  run.journal.silenceChildren();

  stdout.write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    const text = typeof chunk === "string" ? chunk : Buffer.from(chunk).toString();
    run.journal.tap(run.file, text);
    if (/^ *not ok /m.test(text)) run.journal.failures += 1;
    // With no plan before the exit, only a process that ran out of work has finished.
    if (/^1\.\.\d/m.test(text)) run.state = "finished";
    return write(chunk, ...rest);
  };
  return run;
}
