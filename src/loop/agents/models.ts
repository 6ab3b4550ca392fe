import type { Attempt } from "../../contract/attempt.ts";

/** Each failed attempt of a role on a task moves on to the next model. The last one stays. */
export function modelFor(models: string[] | undefined, earlier: Attempt[]): string | undefined {
  const failures = earlier.filter(({ result, isFree }) => result === "failed" && !isFree).length;
  return models?.[failures] ?? models?.at(-1);
}
