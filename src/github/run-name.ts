// A run is named after the place of its status comment: `issue-7`, `issue-7-2` or `pr-9`.
import { branchOf } from "../contract/refs.ts";
import type { CommentKey } from "./api/marker.ts";

/** The source of a pattern for any run's name. */
export const RUN_NAME = /(?:issue|pr)-\d{1,10}(?:-\d{1,10})?/.source;

export function isRunName(text: string): boolean {
  return new RegExp(`^${RUN_NAME}$`).test(text);
}

export function issueRunName(number: number, generation = 1): string {
  return generation === 1 ? `issue-${number}` : `issue-${number}-${generation}`;
}

export function pullRunName(number: number): string {
  return `pr-${number}`;
}

export function numberOf(name: string): number {
  return Number(name.split("-")[1]);
}

/** An issue gets a new generation when it is labelled after its pull request was closed. */
export function generationOf(name: string): number {
  return Number(name.split("-")[2] ?? 1);
}

/** The issue's run that would own this branch. */
export function runNameOfBranch(branch: string): string | undefined {
  const name = /issue-\d+(-\d+)?$/.exec(branch)?.[0];
  return name && branchOf(name) === branch ? name : undefined;
}

export function statusCommentKey(name: string): CommentKey {
  return { number: numberOf(name), identity: `status ${name}` };
}
