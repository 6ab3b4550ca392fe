// The proof map: which changes between two commits a test would miss, and which nothing would.
import type { CheckRecord } from "../../contract/evidence.ts";
import type { Hunk } from "../../contract/state.ts";
import type { RequiredCheck } from "../check.ts";
import type { Project } from "../project.ts";
import { codeChanges } from "./changes.ts";
import { checksToProbe } from "./checks.ts";
import { findingOn, UNCHECKED } from "./probe.ts";

interface Subject {
  base: string;
  head: string;
  /** The checks that pass on the head, and what they showed there. */
  required: RequiredCheck[];
  records: CheckRecord[];
  flaky: string[];
  /** Runs setup again on each tree. */
  fresh: boolean;
}

/** Gives every hunk as `unchecked`, and `fill`, which checks them in place while there is time. */
export async function startMap(
  project: Project,
  { base, head, required, records, flaky, fresh }: Subject,
): Promise<{ hunks: Hunk[]; fill(): Promise<void> }> {
  const deadline = Date.now() + project.config.budget["proof-time"];
  const changes = await codeChanges(project, base, head);
  const hunks = changes.map(({ path, start, end }) => ({ path, start, end, ...UNCHECKED }));
  const checks = checksToProbe(required, records);
  const probe = { verifier: project.verifier, checks, flaky, deadline };

  async function fill(): Promise<void> {
    for (const [i, { undo, ...place }] of changes.entries()) {
      if (Date.now() >= deadline) return;
      const view = { tree: await undo(), parent: head, fresh };
      hunks[i] = { ...place, ...(await findingOn(view, probe)) };
    }
  }
  return { hunks, fill };
}
