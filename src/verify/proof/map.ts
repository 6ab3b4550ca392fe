// The proof map: which changes between two commits a test would miss, and which nothing would.
import type { CheckRecord } from "../../contract/evidence.ts";
import type { Hunk } from "../../contract/state.ts";
import type { RequiredCheck } from "../check.ts";
import type { Mutant } from "../mutants/choose.ts";
import { type Mapped, mutate } from "../mutants/mutate.ts";
import { type MoreTests, retest } from "../mutants/retest.ts";
import type { Project } from "../project.ts";
import { codeChanges } from "./changes.ts";
import { checksToProbe, type ProbeCheck, withRecords } from "./checks.ts";
import { findingOn, isUnnamedTest, UNCHECKED } from "./probe.ts";

interface Subject {
  base: string;
  head: string;
  /** The checks that pass on the head, and what they showed there. */
  required: RequiredCheck[];
  records: CheckRecord[];
  flaky: string[];
  /** Runs setup again on each tree. */
  fresh: boolean;
  /** By default the tasks' checks, or where there are none, the repository's tests. */
  testsOf?: Mapped["testsOf"];
  /** The commands likeliest to notice a change to this file. They run before any other. */
  likeliestFor?(path: string): string[];
}

export interface ProofMap {
  hunks: Hunk[];
  /** Checks the hunks in place, and then tries their mutants, while there is time. */
  fill(): Promise<void>;
  /** The hunks as they would be with more tests. */
  withTests(more: MoreTests): Promise<Hunk[]>;
}

/** Gives every hunk as `unchecked`, until the map is filled. */
export async function startMap(project: Project, subject: Subject): Promise<ProofMap> {
  const { base, head, required, records, flaky, fresh } = subject;
  const deadline = Date.now() + project.config.budget["proof-time"];
  const changes = await codeChanges(project, base, head);
  const hunks = changes.map(
    ({ path, start, end }): Hunk => ({
      path,
      start,
      end,
      ...UNCHECKED,
      mutants: { tried: 0, survived: 0 },
    }),
  );
  const checks = checksToProbe(required, records);
  const all = withRecords(required, records);
  const probe = { verifier: project.verifier, checks, flaky, deadline };
  const viewOf: Mapped["viewOf"] = (tree) => ({ tree, parent: head, fresh });
  const { testsOf = async () => testsAmong(all) } = subject;
  const mapped = { repo: project.repo, head, hunks, changes, probe, viewOf, testsOf };
  const survivors: Mutant[] = [];

  function checksFor(path: string): ProbeCheck[] {
    const runs = subject.likeliestFor?.(path) ?? [];
    const isFirst = ({ check }: ProbeCheck): boolean =>
      check.kind === "task" && runs.includes(check.run);
    return [...all.filter(isFirst), ...checks.filter((one) => !isFirst(one))];
  }

  async function fill(): Promise<void> {
    for (const [i, { path, undo }] of changes.entries()) {
      if (Date.now() >= deadline) return;
      const finding = await findingOn(viewOf(await undo()), { ...probe, checks: checksFor(path) });
      hunks[i] = { ...(hunks[i] as Hunk), ...finding };
    }
    await mutate(mapped, survivors);
  }
  return { hunks, fill, withTests: (more) => retest(mapped, survivors, more) };
}

function testsAmong(checks: ProbeCheck[]): ProbeCheck[] {
  const ofTasks = checks.filter(({ check }) => check.kind === "task");
  if (ofTasks.length > 0) return ofTasks;
  return checks.filter(
    (one) => one.check.kind === "repository" && (one.record.counts || isUnnamedTest(one)),
  );
}
