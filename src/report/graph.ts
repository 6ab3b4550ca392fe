import type { State } from "../contract/state.ts";
import type { TaskState } from "../contract/task-state.ts";
import type { Section } from "./layout.ts";
import { ICONS } from "./tasks.ts";

/** Mermaid's default `maxEdges`. Past it, an error is drawn in place of the graph. */
const MOST_EDGES = 500;

export function graphSection({ tasks }: State): Section {
  // Nodes are numbered, since a task's id may be one of Mermaid's keywords.
  const nodeOf = new Map(tasks.map(({ id }, index) => [id, `t${index}`]));
  const nodes = tasks.map((task) => `  ${nodeOf.get(task.id)}["${labelOf(task)}"]`);
  const edges = tasks.flatMap(({ id, dependencies }) =>
    dependencies
      .filter((dependency) => nodeOf.has(dependency))
      .map((dependency) => `  ${nodeOf.get(dependency)} --> ${nodeOf.get(id)}`),
  );
  const graph = ["```mermaid", "flowchart LR", ...nodes, ...edges, "```"].join("\n");
  return {
    title: "Task graph",
    priority: "detail",
    folded: true,
    entries: [edges.length > 0 && edges.length < MOST_EDGES && graph],
  };
}

function labelOf({ id, status }: TaskState): string {
  return `${ICONS[status]} ${id.replace(/[^\p{L}\p{N}_.-]/gu, "-")}`;
}
