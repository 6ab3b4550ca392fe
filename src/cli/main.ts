#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { messageOf } from "../contract/errors.ts";
import { printable } from "../contract/text.ts";
import { withAgentFlags } from "./flags.ts";
import { learnings } from "./learnings.ts";
import { run } from "./run.ts";

const EXAMPLES = `
Examples:
  RALPH_API_KEY=... ralph run fix-parser.md
  ralph run fix-parser.md --retry --guidance "Keep the old flag working"
  ralph run fix-parser.md --agent command --agent-command my-agent --json`;

/** Each command gives its exit code. */
function exitingWith<Args extends unknown[]>(
  command: (...args: Args) => Promise<number>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    process.exitCode = await command(...args);
  };
}

const program = new Command("ralph")
  .description("Turns an issue into commits that carry their own proof.")
  .version(manifest.version)
  .addHelpText("after", EXAMPLES)
  .exitOverride();

withAgentFlags(program.command("run"))
  .description("work on the issue in a file; running it again resumes")
  .argument("<file>", "the issue, in prose or as a list of tasks")
  .option("--retry", "resume with fresh attempts and time")
  .option("--guidance <text>", "retry, and tell the agents something more")
  .option("--usd <amount>", "retry with a new cap on the run's whole cost")
  .option("--brainstorm", "start by asking questions")
  .option("--json", "print the result as one JSON object")
  .action(exitingWith(run));

program
  .command("learnings")
  .description("list or remove the lessons that runs have shared")
  .option("--remove <id...>", "remove these lessons")
  .option("--clear", "remove them all")
  .option("--json", "list them as JSON")
  .action(exitingWith(learnings));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(printable(messageOf(error)));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
