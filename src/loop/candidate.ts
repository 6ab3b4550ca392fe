// Work on a task that has not landed yet.
import type { RequiredCheck } from "../verify/check.ts";
import type { Frozen } from "../verify/frozen.ts";
import type { View } from "../verify/workspace/workspaces.ts";

/** A commit of the branch, and all that a tree built on it must pass. It never changes. */
export interface Head {
  commit: string;
  tree: string;
  required: RequiredCheck[];
}

/** A commit of the branch, the frozen tests on it, and the `tree` with the code on those. */
export interface Candidate {
  head: Head;
  frozen: Frozen;
  tree: string;
  /** For an update, the tree as git left it, with its conflict markers. */
  conflicted?: string;
}

/** A change, between two trees. */
export interface Span {
  from: string;
  to: string;
}

export function viewOf({ head, tree }: Pick<Candidate, "head" | "tree">): View {
  return { tree, parent: head.commit };
}

export function hasCode({ frozen, tree }: Candidate): boolean {
  return tree !== frozen.tree;
}

export function hasTesterWork({ frozen }: Candidate): boolean {
  return frozen.files.length + frozen.removed.length > 0;
}

/** Its two parts, for when the tests must be written again and the code is kept. */
export function outdatedOf({ head, frozen, tree }: Candidate): { tests: Span; code: Span } {
  return {
    tests: { from: head.tree, to: frozen.tree },
    code: { from: frozen.tree, to: tree },
  };
}
