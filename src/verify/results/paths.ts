/** The sandbox mounts folders at other paths, so some are given as each side sees them. */
export interface CollectorPaths {
  /** An empty, writable folder, as the controller sees it. */
  results: string;
  /** The same folder as the check sees it. It becomes `$RALPH_RESULTS`. */
  resultsInside: string;
  /** The repository root as the check sees it. */
  checkoutInside: string;
  /** The repository root as the controller sees it. */
  checkout: string;
  /** The read-only folder of bundled helper programs, as the check sees it. */
  helpersInside: string;
}
