import * as z from "zod";
import { FilledText, Glob, listOf, Name, ShellCommand, Text } from "./fields.ts";

export const MAX_TASKS = 200;

/** What a planner may say about a task. It cannot name a check: that is the tester's job. */
export const PlannedTask = z.object({
  id: Name,
  title: FilledText,
  description: Text.default(""),
  quality_standard: Text.default(""),
  success_criteria: listOf(FilledText).default([]),
  anti_patterns: listOf(FilledText).default([]),
  dependencies: listOf(Name).default([]),
  test_strategy: Text.default(""),
  skills: listOf(FilledText).default([]),
  /** The files that it is expected to change, where known. */
  paths: listOf(FilledText).default([]),
  /** The ids of the review feedback that it answers. */
  threads: listOf(FilledText).default([]),
});

export const Task = PlannedTask.extend({
  check: ShellCommand.optional(),
  protect: listOf(Glob).default([]),
});
export type Task = z.infer<typeof Task>;

export type HasCriteria = Pick<Task, "success_criteria">;

/** Those that none of the tasks has. Letter case, spacing and emphasis may differ. */
export function missingCriteria(criteria: string[], tasks: HasCriteria[]): string[] {
  const plain = (text: string): string => text.toLowerCase().replace(/[\s`*_.]+/g, "");
  const kept = new Set(tasks.flatMap((task) => task.success_criteria).map(plain));
  return criteria.filter((criterion) => !kept.has(plain(criterion)));
}

type Node = Pick<Task, "id" | "dependencies">;

/** Why these tasks cannot be worked through, if they cannot. They may depend on `earlier` ones. */
export function planProblem(tasks: Node[], earlier: Node[] = []): string | undefined {
  if (tasks.length + earlier.length > MAX_TASKS) {
    return `A run holds at most ${MAX_TASKS} tasks. Split the issue.`;
  }
  const ids = new Set(earlier.map((task) => task.id));
  for (const { id } of tasks) {
    if (ids.has(id)) return `The task id "${id}" is used twice. Give each task its own.`;
    ids.add(id);
  }
  for (const task of tasks) {
    const unknown = task.dependencies.find((id) => !ids.has(id));
    if (unknown) {
      return `Task "${task.id}" has an unknown dependency, "${unknown}". The ids are: ${[...ids].join(", ")}.`;
    }
  }
  const cycle = findCycle(tasks);
  return cycle && `The dependencies form a cycle: ${cycle.join(" → ")}. Remove one of them.`;
}

/** A path of ids that ends where it starts. */
function findCycle(nodes: Node[]): string[] | undefined {
  const dependenciesOf = new Map(nodes.map((node) => [node.id, node.dependencies]));
  const cleared = new Set<string>();

  function search(ids: string[], path: string[]): string[] | undefined {
    for (const id of ids) {
      if (path.includes(id)) return [...path.slice(path.indexOf(id)), id];
      if (cleared.has(id)) continue;
      const cycle = search(dependenciesOf.get(id) ?? [], [...path, id]);
      if (cycle) return cycle;
      cleared.add(id);
    }
    return undefined;
  }
  return search([...dependenciesOf.keys()], []);
}
