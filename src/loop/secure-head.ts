// Checks the head of the branch as a whole, and gives a failure one repair task.
import { checksOf, isDone, newTask, type State, type TaskState } from "../contract/state.ts";
import { Task } from "../contract/task.ts";
import { hasFailed, type Verdict } from "../verify/verifier.ts";
import type { Run } from "./run.ts";
import { summaryOf } from "./task/feedback.ts";
import { workOn } from "./task/work-on.ts";
import { withHiddenDue } from "./trunk/gates.ts";
import type { Trunk } from "./trunk/trunk.ts";

type Stage = "before-work" | "final";

export async function secureHead(run: Run, trunk: Trunk, stage: Stage): Promise<void> {
  const { state } = run;
  const hasWork = planned(state).some(({ status }) => status === "pending");
  const isDue = stage === "final" ? state.head || isComplete(state) : state.head && hasWork;
  if (!isDue) return;

  const verdict = await checkHead(run, trunk, stage);
  const id = `repair-${state.round}${stage === "final" ? "" : "-first"}`;
  const isStale = (task: TaskState): boolean =>
    isOpenRepair(task) && (verdict.passed || (task.status === "pending" && task.id !== id));
  state.tasks = state.tasks.filter((task) => !isStale(task));
  if (verdict.passed) return;

  const repair = state.tasks.find((task) => task.id === id || isOpenRepair(task));
  if (repair && repair.status !== "pending") return;
  const task = repair ?? repairTask(id, verdict);
  if (!repair) state.tasks.push(task);
  await workOn(run, trunk, [task]);
  if (task.landed) await checkHead(run, trunk, stage);
}

async function checkHead(run: Run, trunk: Trunk, stage: Stage): Promise<Verdict> {
  const { state, journal } = run;
  const fresh = stage === "final";
  journal.say(fresh ? "Running every check on a new checkout" : "Checking the branch again");

  const { commit, tree, gates } = trunk.refresh();
  const all = gates.map((gate) => ({ ...gate, mayBeCovered: gate.mayBeCovered && !fresh }));
  const due = withHiddenDue(all, isComplete(state));
  const verdict = await run.verifier.verify({ tree, parent: commit, fresh }, due);

  trunk.confirm(verdict, { final: fresh && isComplete(state) });
  const failing = verdict.results.filter(hasFailed).map(({ record }) => record.run);
  for (const task of state.tasks) {
    if (!task.landed) continue;
    const isBroken = checksOf(task).some((check) => failing.includes(check));
    if (isBroken) Object.assign(task, { status: "failed", reason: "Its check fails on the head." });
    else if (task.status === "failed")
      Object.assign(task, { status: task.landed.status, reason: undefined });
  }
  return verdict;
}

function planned({ tasks }: State): TaskState[] {
  return tasks.filter(({ origin }) => origin !== "repair");
}

function isComplete(state: State): boolean {
  return planned(state).every((task) => task.landed || isDone(task));
}

function isOpenRepair({ origin, landed }: TaskState): boolean {
  return origin === "repair" && !landed;
}

function repairTask(id: string, verdict: Verdict): TaskState {
  const task = Task.parse({
    id,
    title: "Repair the failing checks",
    description: `The head of the branch fails its checks. ${summaryOf(verdict)}`,
    success_criteria: ["Every check passes"],
  });
  return newTask(task, "repair");
}
