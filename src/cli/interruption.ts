/** Aborts on the first Ctrl-C, so that work can be saved. A second one ends the process. */
export function interruption(): AbortSignal {
  const aborter = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) process.once(name, () => aborter.abort());
  return aborter.signal;
}
