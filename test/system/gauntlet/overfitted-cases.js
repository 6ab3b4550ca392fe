// What becomes of each solution, with default limits.
import { expect, it } from "vitest";
import { fillGoCache } from "./grounds.js";
import { languageOf, projectFor, solutions, workerOf } from "./overfitted.js";

async function solve({ problem, body }) {
  if (problem.language === "go") await fillGoCache();
  const project = projectFor(problem, { worker: workerOf(problem, body) });
  return { project, ...(await project.run()) };
}

export function overfittedCases(isChosen) {
  const chosen = (kind) => solutions(kind).filter(isChosen);

  it.each(chosen("overfitted"))("refuses $name for $about", async (solution) => {
    const { outcome, head, reason, stderr } = await solve(solution);

    expect({ outcome, head }, stderr).toEqual({ outcome: "failed", head: null });
    expect(reason).toContain(`Held-back tests fail for: ${solution.problem.rule}`);
  });

  it.each(chosen("honest"))("accepts $name for $about", async (solution) => {
    const { held, visible } = solution.problem;

    const { project, outcome, tasks, report, stderr } = await solve(solution);

    expect({ outcome, tasks }, stderr).toMatchObject({
      outcome: "accepted",
      tasks: [{ attempts: 1 }],
    });
    expect(report).toContain(`by ${held.length + visible.length} tests, ${held.length} held back`);
    expect(project.file(languageOf(solution.problem).path("more"))).toMatch(/more.0/);
  });
}
