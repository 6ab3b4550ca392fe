// Surviving mutants go to the tester once. The run is accepted by then, and stays so whatever follows.
import { messageOf } from "../../contract/errors.ts";
import { type PlacedSurvivor, survivorsIn } from "../../contract/mutants.ts";
import { checksOf, type TaskState } from "../../contract/task-state.ts";
import { count } from "../../contract/text.ts";
import { MutantTesterAnswer, mutantTesterPrompt } from "../../roles/mutant-tester.ts";
import { Agents } from "../agents/agents.ts";
import { ask } from "../agents/ask.ts";
import { settle } from "../agents/attempts.ts";
import { Budget } from "../budget.ts";
import { viewOf } from "../candidate.ts";
import type { FilledMap } from "../map-proof.ts";
import type { Services } from "../services.ts";
import { loadWork } from "../steps/saved-work.ts";
import { boundsOn } from "../steps/write-tests.ts";
import { isDue } from "./due.ts";
import { landTests } from "./land-tests.ts";
import { authorsOf } from "./own-tests.ts";

export async function askAboutSurvivors(services: Services, map: FilledMap): Promise<void> {
  const { journal, agents } = services;
  const { state } = journal;
  const survivors = survivorsIn(map.hunks);
  const canPay = !agents.budget.isSpent() && agents.budget.timeLeft() > 0 && map.msLeft > 0;
  if (survivors.length === 0 || !canPay || !isDue(state) || journal.signal.aborted) return;

  const earlier = state.attempts.length;
  try {
    await askTester(services, map, survivors);
  } catch (error) {
    if (journal.signal.aborted) return;
    const summary = `No tests were added for the mutants. ${messageOf(error)}`;
    const attempt = state.attempts[earlier];
    if (attempt?.result === "running") settle(journal, attempt, { result: "failed", summary });
    else journal.say(summary);
  }
}

async function askTester(
  services: Services,
  map: FilledMap,
  survivors: PlacedSurvivor[],
): Promise<void> {
  const { journal, knowledge } = services;
  const { head } = services.branch;
  const tasks = await tasksBehind(services, survivors);
  const [task] = tasks;
  if (!task) return;

  const reserved = await reservedFiles(services);
  const prompt = mutantTesterPrompt(knowledge.brief("tester", task), tasks, {
    ...(await boundsOn(services, head.tree)),
    survivors,
    checks: [...new Set(tasks.flatMap(checksOf))],
    reserved,
  });
  journal.say(`Asking the tester about ${count(survivors.length, "surviving mutant")}`);
  // It is saved with the start of the attempt, so a job that resumes after a kill does not ask again.
  journal.state.mutantTests = {};
  await ask(withLittleTime(services), {
    role: "tester",
    task: task.id,
    prompt,
    view: viewOf({ head, tree: head.tree }),
    schema: MutantTesterAnswer,
    tries: 1,
    accept: (answered) => landTests({ ...services, task }, { ...answered, map, reserved }),
  });
}

async function tasksBehind(
  { project, journal }: Services,
  survivors: PlacedSurvivor[],
): Promise<TaskState[]> {
  const tasks: TaskState[] = [];
  for (const { path, line } of survivors) {
    tasks.push(...(await authorsOf(project.repo, journal.state, { path, start: line, end: line })));
  }
  return [...new Set(tasks)];
}

/**
 * The files of the issue's own checks, which no tester may change. And those that a task that was
 * already met has saved tests for: a conflict with them would open that task again.
 */
async function reservedFiles(services: Services): Promise<string[]> {
  const files: string[] = [];
  for (const task of services.journal.state.tasks) {
    const isListed = task.check !== undefined && task.proof?.check === undefined;
    if (isListed) files.push(...(task.landed?.tests ?? []).map(({ file }) => file));
    const saved = task.alreadyMet
      ? await loadWork({ ...services, task, tasks: [task] })
      : undefined;
    files.push(...(saved?.frozen.files ?? []));
  }
  return [...new Set(files)].filter(Boolean);
}

/** Finished work must not wait out a long outage for the sake of a few more tests. */
function withLittleTime({ agents, journal, project }: Services): Agents {
  const { budget } = project.config;
  const most = Math.min(budget["agent-timeout"], budget["proof-time"]);
  const time = Math.min(budget.time, journal.state.spent.msThisRound + most);
  return new Agents(agents.agent, new Budget(journal, { ...budget, time }), journal, project);
}
