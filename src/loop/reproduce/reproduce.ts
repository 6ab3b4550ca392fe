// A run that stops at frozen, failing tests. Nothing in this folder calls a worker or lands a slice.
import type { Question } from "../../contract/question.ts";
import { type Finding, textOf } from "../../contract/reproduction.ts";
import type { Ending, State } from "../../contract/state.ts";
import { isSetAside, type TaskState } from "../../contract/task-state.ts";
import { Halt } from "../halt.ts";
import { plan } from "../plan/plan.ts";
import type { Services } from "../services.ts";
import { findingOf } from "./task.ts";

type Group = [TaskState, ...TaskState[]];

export async function reproduce(services: Services): Promise<Ending> {
  const { journal, branch } = services;
  const { state } = journal;
  const question = await plan(services).then(() => undefined, questionIn);
  if (question) return asking(question);

  const findings: Finding[] = [];
  state.reproduction = { text: textOf(state.issue), commit: branch.head.commit, findings };
  for (const tasks of inOrder(state.tasks.filter((task) => !isSetAside(task)))) {
    const finding =
      waiting(tasks, findings) ?? (await findingOf({ ...services, tasks, task: tasks[0] }));
    findings.push(finding);
    journal.say(`${tasks[0].id}: ${PROGRESS[finding.result]}`, { isMilestone: true });
  }
  state.unanswered = [];
  return endingOfReproduction(state, findings);
}

const PROGRESS: Record<Finding["result"], string> = {
  fails: "its tests fail",
  passes: "its tests pass",
  untested: "it has no test",
  waits: "its tests must wait for another task",
};

function questionIn(error: unknown): Question {
  if (error instanceof Halt && error.ending.question) return error.ending.question;
  throw error;
}

/** Dependencies come first. Listed tasks with the same check share their tests, as in a fix. */
export function inOrder(tasks: TaskState[]): Group[] {
  const seen = new Set<TaskState>();
  const groups: Group[] = [];
  function visit(task: TaskState): void {
    if (seen.has(task)) return;
    const group = task.check ? tasks.filter(({ check }) => check === task.check) : [task];
    for (const member of group) seen.add(member);
    const needed = group.flatMap(({ dependencies }) => dependencies);
    for (const other of tasks.filter(({ id }) => needed.includes(id))) visit(other);
    groups.push(group as Group);
  }
  for (const task of tasks) visit(task);
  return groups;
}

/** Until its dependency is fixed, a task's tests would fail for that one's reason. */
export function waiting(tasks: Group, earlier: Finding[]): Finding | undefined {
  const unfixed = earlier.flatMap(({ result, tasks: ids }) =>
    result === "fails" || result === "waits" ? ids : [],
  );
  const cause = tasks.flatMap((task) => task.dependencies).find((id) => unfixed.includes(id));
  if (!cause) return undefined;
  const reason = `It depends on \`${cause}\`, so its tests are written once that is fixed.`;
  return { tasks: tasks.map(({ id }) => id), result: "waits", reason, checks: [], tests: [] };
}

export function endingOfReproduction({ tasks }: Pick<State, "tasks">, findings: Finding[]): Ending {
  const results = findings.map(({ result }) => result);
  if (results.includes("fails")) {
    const reason = "Ralph saw a test of this issue fail, and changed no code.";
    return { outcome: "reproduced", reason };
  }
  const question = tasks.find(({ status }) => status === "blocked")?.question;
  if (question) return asking(question);

  if (!results.includes("passes")) return notReproduced("No test could be written for the issue.");
  return notReproduced(
    results.includes("untested")
      ? "The tests that could be written pass, but part of the issue has none."
      : "The tests written for the issue pass. The bug is gone, or takes something that the issue does not say.",
  );
}

function asking(question: Question): Ending {
  return { ...notReproduced("Ralph needs to know more to write a test."), question };
}

function notReproduced(reason: string): Ending {
  return { outcome: "not-reproduced", reason };
}
