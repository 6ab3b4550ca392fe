// A job remembers its own runs of a check. Across jobs, only the attempts can show a test flaky.

import type { Attempt } from "../contract/attempt.ts";
import { fingerprint } from "../contract/digest.ts";
import { labelOf, passedIn } from "../contract/test-result.ts";
import type { CheckResult } from "./check.ts";
import type { Project } from "./project.ts";
import type { Verdict } from "./verifier.ts";

const MOST_REMEMBERED = 20;

type Settings = Pick<Project, "config" | "sandbox">;

/** What an attempt keeps of its failures. A check that names no tests is named by its command. */
export function toRemember(
  project: Settings,
  failures: CheckResult[],
): Pick<Attempt, "failedTests" | "environment"> {
  const names = failures.flatMap(({ record, observed, failing }) => {
    if (!observed || observed.killed) return [];
    return observed.tests ? failing.map(labelOf) : (record.run ?? []);
  });
  return {
    failedTests: [...new Set(names)].slice(0, MOST_REMEMBERED),
    environment: environmentOf(project),
  };
}

/** What has passed now, though an earlier attempt saw it fail on this very tree. */
export function failedBefore(
  project: Settings,
  attempts: Attempt[],
  { tree, results }: Verdict,
): string[] {
  const now = environmentOf(project);
  const failed = attempts
    .filter((attempt) => attempt.tree === tree && (attempt.environment ?? now) === now)
    .flatMap(({ failedTests = [] }) => failedTests);
  const passed = results.flatMap(({ record, observed }) =>
    observed?.tests ? passedIn(observed.tests).map(labelOf) : (record.run ?? []),
  );
  return failed.filter((name) => passed.includes(name));
}

function environmentOf({ config, sandbox }: Settings): string {
  const { setup, env, network, services, limits } = config;
  // Stored attempts hold this hash. The disk limit can only kill a check, and that is not remembered.
  const { disk: _, ...others } = limits;
  return fingerprint([setup, env, network, services, others, sandbox.name]);
}
