import * as z from "zod";
import { Name, Script, ShellCommand } from "../contract/fields.ts";
import { tail } from "../contract/text.ts";
import { opening, section, yaml } from "./prompt.ts";

const MOST_CHECKS = 8;
const MAX_LOG_LENGTH = 6000;

const DUTIES = `Find the commands that build this repository and run its tests. Ralph's own guesses did not work.

## The contract

Read the README, the contributing guide, the manifests and the workflows. Ralph runs your "setup" once
with \`sh\`, from the root of a new checkout, and then each check in a copy of the result. Your answer
counts only if a test of the repository passes, and fails once the source files are taken away. So a
check must build what it tests, and setup must not install a copy of the project's own code.

## Your bounds

Change nothing: edits are thrown away. Setup reaches package registries and no other host. It is not
root, and can write only to the checkout and to $HOME, whose .local/bin and .venv/bin are on PATH.
Checks have no network, and must not change tracked files. Give no command that publishes or deploys.
What the config sets stays as it is, whatever you answer.

## Your answer

    {"setup": "command, or an empty string", "checks": {"test": "command"}}

If the repository has no tests, give no checks.`;

export const SetupAnswer = z.object({
  setup: Script.default(""),
  checks: z
    .record(Name, ShellCommand)
    .default({})
    .refine(
      (checks) => Object.keys(checks).length <= MOST_CHECKS,
      `must hold at most ${MOST_CHECKS}`,
    ),
});

export interface FailedRecipe {
  setup: string;
  checks: Record<string, string>;
  problem: string;
  log: string;
}

/** It holds nothing of the issue, so that no issue can choose its own checks. */
export function setupPrompt(
  configured: string[],
  missing: string[],
  tried: FailedRecipe[],
): string {
  const all = [
    opening("setup", DUTIES),
    section("What the config sets", "configured", yaml(configured)),
    section("What this machine lacks", "missing", yaml(missing)),
    ...tried.flatMap(({ log, ...recipe }, i) => [
      section(`Guess ${i + 1}`, "recipe", yaml(recipe)),
      section(`Guess ${i + 1}: the end of its output`, "output", tail(log, MAX_LOG_LENGTH)),
    ]),
  ];
  return `${all.filter(Boolean).join("\n\n")}\n`;
}
