// The findings of `prove` that belong beside a line of the diff. They are plain text.
import type { Findings } from "../contract/findings.ts";
import type { Hunk } from "../contract/state.ts";
import { WEAKENINGS } from "./prove.ts";

export interface Annotation {
  level: "warning" | "notice";
  title: string;
  message: string;
  /** Absent for a test whose file is gone. */
  path?: string;
  start?: number;
  end?: number;
}

// A step shows ten of each level, and the outcome may take one. The report lists the rest.
const MOST_OF_A_LEVEL = 9;

export const NOT_PROVEN = {
  title: "Not proven",
  message: "The checks still pass when this change is undone. Read it closely.",
};

export function annotationsOf({
  weakened,
  hunks,
}: Pick<Findings, "weakened" | "hunks">): Annotation[] {
  const warnings = weakened.map(({ how, label, path, line }): Annotation => {
    return { level: "warning", title: WEAKENINGS[how], message: label, path, start: line };
  });
  const notices = hunksToAnnotate(hunks).map(
    ({ path, start, end }): Annotation => ({ level: "notice", ...NOT_PROVEN, path, start, end }),
  );
  return [warnings, notices].flatMap((annotations) => annotations.slice(0, MOST_OF_A_LEVEL));
}

/** The unproven ones. A deleted file starts at line 0, and has no place on the head to annotate. */
export function hunksToAnnotate(hunks: Hunk[]): Hunk[] {
  return hunks.filter(({ status, start }) => status === "unproven" && start > 0);
}
