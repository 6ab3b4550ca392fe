// Sorts the red checks of a pull request into those that its code may have caused, and the rest.
import type { Feedback } from "../../contract/state.ts";
import type { NotOurs } from "../../report/keep-green.ts";
import type { GitHub } from "../api/client.ts";
import {
  feedbackOf,
  hasFailed,
  MOST_CHECKS,
  redChecks,
  unstartedWorkflows,
} from "../api/failing-checks.ts";

export interface Diagnosis extends NotOurs {
  feedback: Feedback[];
}

/** Actions calls these a `failure` like any other, and only its own message tells them apart. */
const RUNNER_FAULT =
  /runner\b.* lost communication with the server|runner has received a shutdown signal|job was not (started because|acquired by runner)/i;

/** `bases` are commits or refs. A check that fails on any of them is not the head's fault. */
export async function diagnose(github: GitHub, head: string, bases: string[]): Promise<Diagnosis> {
  const red = await redChecks(github, head);
  if (red.length === 0) {
    return { feedback: [], onBase: [], infrastructure: await unstartedWorkflows(github, head) };
  }

  const failed = red.filter(hasFailed);
  const failingOnBase = failed.length > 0 ? await failingOn(github, bases) : [];
  const onBase = failed.map(({ name }) => name).filter((name) => failingOnBase.includes(name));
  const infrastructure = red.filter((check) => !hasFailed(check)).map(({ name }) => name);

  const feedback: Feedback[] = [];
  for (const check of failed.filter(({ name }) => !onBase.includes(name)).slice(0, MOST_CHECKS)) {
    const said = await feedbackOf(check);
    if (RUNNER_FAULT.test(said.text)) infrastructure.push(check.name);
    else feedback.push(said);
  }
  return { feedback, onBase, infrastructure };
}

async function failingOn(github: GitHub, refs: string[]): Promise<string[]> {
  const names: string[] = [];
  for (const ref of refs) {
    const failed = (await redChecks(github, ref)).filter(hasFailed);
    names.push(...failed.map(({ name }) => name));
  }
  return names;
}
