/** Aborts on the first Ctrl-C, so that work can be saved. A second one ends the process. */
export function interruption(): AbortSignal {
  const aborter = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => aborter.abort());
  // A terminal that closes may send this twice: once itself, and once through its shell.
  process.on("SIGHUP", () => aborter.abort());
  return aborter.signal;
}
