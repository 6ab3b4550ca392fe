// What every part of an audit works with.
import type { Observation } from "../../contract/evidence.ts";
import type { State } from "../../contract/state.ts";
import { short } from "../../contract/text.ts";
import { type Check, hasFailed } from "../check.ts";
import type { Project } from "../project.ts";
import type { Verdict } from "../verifier.ts";
import { SetupFailed, type View } from "../workspace/workspaces.ts";

export interface Audit {
  project: Project;
  /** What the run claims. Whoever can push the branch can write this too. */
  state: State;
  stateCommit: string;
  head: string;
  /** `note` is for what an audit cannot speak to. */
  tell(kind: "ok" | "note", line: string): void;
}

/** Something that the run claims does not reproduce. The first one ends the audit. */
export class Discrepancy extends Error {
  readonly log: string;

  constructor(message: string, log = "") {
    super(message);
    this.log = log;
  }
}

export async function viewAt({ project }: Audit, commit: string): Promise<View> {
  return { tree: await project.repo.treeOf(commit), parent: commit };
}

export async function observe({ project }: Audit, view: View, check: Check): Promise<Observation> {
  try {
    return (await project.verifier.observe(view, check)).observed;
  } catch (error) {
    if (!(error instanceof SetupFailed)) throw error;
    throw new Discrepancy(`On ${short(view.parent)}: ${error.message}`, error.log);
  }
}

export function requirePass({ results }: Verdict, where: string): void {
  const failed = results.find(hasFailed);
  if (!failed) return;
  const { name, run, problems } = failed.record;
  const check = run === undefined ? `The check "${name}"` : `\`${run}\``;
  throw new Discrepancy(`${check} fails on ${where}. ${problems[0] ?? ""}`.trim(), failed.log);
}
