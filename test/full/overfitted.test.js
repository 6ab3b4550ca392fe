import { expect, it } from "vitest";
import { fillGoCache } from "../system/gauntlet/grounds.js";
import { projectFor, solutions, workerOf } from "../system/gauntlet/overfitted.js";
import { overfittedCases } from "../system/gauntlet/overfitted-cases.js";

overfittedCases((_, i) => i > 0);

// The control: a solution that the visible tests caught would say nothing about held-back ones.
it.each(solutions("overfitted"))(
  "with none held back, accepts $name for $about",
  async (solution) => {
    const problem = { ...solution.problem, held: undefined };
    if (problem.language === "go") await fillGoCache();

    const result = await projectFor(problem, { worker: workerOf(problem, solution.body) }).run();

    expect(result.outcome, result.stderr).toBe("accepted");
  },
);
