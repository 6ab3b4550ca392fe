// What `ralph run` prints, and its exit code.
import { branchOf } from "../contract/refs.ts";
import { type State, spentBy } from "../contract/state.ts";
import type { TaskState } from "../contract/task-state.ts";
import type { Conclusion } from "../loop/host.ts";
import { titleOf } from "../report/explanation.ts";
import { renderNotice } from "../report/replies.ts";
import { renderReport } from "../report/report.ts";

export function exitCodeOf({ outcome }: Conclusion): number {
  if (["accepted", "no-change", "reproduced"].includes(outcome)) return 0;
  return outcome === "error" ? 2 : 1;
}

/** Undefined when the loop did not run. The caller then prints only the reason. */
export function reportOf(file: string, { outcome, state }: Conclusion): string | undefined {
  if (!state || outcome === "ignored") return undefined;
  return renderReport(state, { kind: "terminal", file }, Number.POSITIVE_INFINITY);
}

export function jsonOf(name: string, file: string, conclusion: Conclusion): object {
  const { outcome, reason, state } = conclusion;
  const isMapped = state?.proofMap && state.proofMap.commit === state.head;
  return {
    outcome,
    reason,
    title: state ? titleOf(state) : null,
    branch: branchOf(name),
    head: state?.head ?? null,
    usd: state?.spent.usd ?? 0,
    calls: state?.attempts.filter(({ result }) => result !== "unspent").length ?? 0,
    tasks:
      state?.tasks.map((task) => ({
        id: task.id,
        status: task.status,
        attempts: attemptsOf(state, task),
      })) ?? [],
    proof: isMapped ? state.proofMap?.hunks : [],
    report: reportOf(file, conclusion) ?? renderNotice(reason),
  };
}

/** Tasks that landed as one slice share their attempts, which are stored under the first task. */
function attemptsOf(state: State, { id }: TaskState): number {
  const [lead = id] = state.slices.find(({ tasks }) => tasks.includes(id))?.tasks ?? [];
  return spentBy(state, lead).length;
}
