// What `prove` finds out about a branch, as plain data.
import type { CheckRecord } from "./evidence.ts";
import type { Recipe } from "./recipe.ts";
import type { Hunk, Notice } from "./state.ts";

export interface Located {
  /** The test's file and name. A check that names no tests, or is hidden, stands for its own. */
  label: string;
  /** Where it is on the head, if it is there and could be found. Lines count from 1. */
  path?: string;
  line?: number;
}

/** A test that fails every time without the change, and passes every time with it. */
export interface ProvingTest extends Located {
  /** Without the change it did not build or load, so none of its assertions was seen to fail. */
  didNotLoad: boolean;
}

/** A test of the base that guards less than it did. */
export interface WeakenedTest extends Located {
  how:
    | "lost"
    | "skipped"
    | "fails"
    | "does-not-load"
    | "fewer-assertions"
    | "loosened"
    | "disarmed";
  /** The assertion that is gone, or the line that disarms the test. */
  source?: string;
}

export interface Findings {
  outcome: "proven" | "unproven" | "broken";
  head: string;
  /** The merge base. */
  base: string;
  /** On the branch as it stands. */
  checks: CheckRecord[];
  /** The end of each failed check's output. A hidden check has none. */
  logs: { check: string; log: string }[];
  tests: ProvingTest[];
  weakened: WeakenedTest[];
  /** Old tests that go on under another name, or in another file. */
  renamed: { from: string; to: string }[];
  /** Present when the checks pass only with the branch's own version of these files. */
  steering?: { paths: string[]; checks: CheckRecord[] };
  /** What the branch changes, apart from prose. */
  changes: { code: boolean; tests: boolean; config: boolean };
  notices: Notice[];
  flaky: string[];
  /** Those of them that were seen to be flaky on the base too. */
  flakyOnBase: string[];
  /** The proof map. Empty for a broken branch. */
  hunks: Hunk[];
  /** Where the checks came from, if the config names none. */
  recipe?: Recipe;
  /** What limits these findings, in sentences. */
  warnings: string[];
}
