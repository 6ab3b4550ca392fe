// The test policy of an update: the merger may write a test file only to resolve its conflict.
import type { State } from "../../contract/state.ts";
import { mustHold, type TaskState } from "../../contract/task-state.ts";
import type { OriginalCheck } from "../../verify/check.ts";
import type { AutomaticMerge } from "../../verify/merge/automatic.ts";
import { checksOfBothSides } from "../../verify/merge/both-sides.ts";
import { conflictsOf } from "../../verify/merge/resolution.ts";
import { originalChecks } from "../../verify/original-tests.ts";
import type { Project } from "../../verify/project.ts";
import type { Writer } from "../../verify/scope/scope.ts";
import { withTestsFrom } from "../../verify/scope/test-parts.ts";
import type { Candidate } from "../candidate.ts";
import { TestPolicy } from "../test-policy.ts";

export class MergePolicy extends TestPolicy {
  private readonly merge: AutomaticMerge;

  constructor(project: Project, state: State, merge: AutomaticMerge) {
    super(project, state);
    this.merge = merge;
  }

  protected override async coderOn(candidate: Omit<Candidate, "tree">): Promise<Writer> {
    const conflicts = await conflictsOf(this.project, this.merge);
    return { ...(await super.coderOn(candidate)), conflicts };
  }

  /** What git has merged by itself is people's work, and stands. */
  override async originalChecksFor(_: TaskState, { tree }: Candidate): Promise<OriginalCheck[]> {
    const { project, state, merge } = this;
    const own = { source: await project.repo.treeOf(merge.head), files: merge.tests };
    const source = await withTestsFrom(project, tree, own);
    const ofTasks = await originalChecks(project, state.tasks.filter(mustHold), tree, () => source);
    return [
      ...ofTasks.map((check): OriginalCheck => ({ ...check, changedBy: "merge" })),
      ...(await checksOfBothSides(project, merge, tree)),
    ];
  }
}
