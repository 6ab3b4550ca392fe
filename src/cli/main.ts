#!/usr/bin/env node
import { Command, CommanderError, Option } from "commander";
import { messageOf } from "../contract/errors.ts";
import { printable } from "../contract/text.ts";
import { RALPH_VERSION } from "../contract/version.ts";
import { DEFAULT_USES } from "../contract/workflow.ts";
import { sendFetchThroughProxy } from "../sandbox/fetch-proxy.ts";
import { doctor } from "./doctor.ts";
import { withAgentFlags, withRemoteFlag, withSandboxFlag } from "./flags.ts";
import { helpFor } from "./help.ts";
import { init } from "./init.ts";
import { learnings } from "./learnings.ts";
import { prove } from "./prove.ts";
import { run } from "./run.ts";
import { serve } from "./serve.ts";
import { PARTS, show } from "./show.ts";
import { stats } from "./stats.ts";
import { trial } from "./trial.ts";
import { verify } from "./verify.ts";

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
  .version(RALPH_VERSION)
  .showHelpAfterError("Add --help for the usage, with examples.")
  .hook("preAction", sendFetchThroughProxy)
  .exitOverride();

withAgentFlags(program.command("init"))
  .description("write the workflow and a config, and list the steps that remain")
  .option("--uses <action>", `where the Action is hosted, in place of ${DEFAULT_USES}`)
  .option("--app-url <url>", "a Ralph App to get tokens from")
  .action(exitingWith(init));

withAgentFlags(program.command("doctor"))
  .description("try the sandbox, config, agent, setup and checks, for free")
  .option("--online", "also ask the model for one word, and read the settings on GitHub")
  .option("--json", "print the findings as one JSON object")
  .action(exitingWith(doctor));

withAgentFlags(program.command("trial"))
  .description("have the agent redo past commits, and judge it by their own tests")
  .argument("[commit...]", "the commits to try")
  .option(
    "--replay",
    "use no model: play each commit's tests as the tester, and the rest as the worker",
  )
  .option("--last <n>", "try the last n commits that changed code and tests (default 10)")
  .option("--compare <config...>", "try each of these configs on the same commits")
  .option("--baseline", "also try one bare call of the agent")
  .option("--repeats <n>", "trials of each commit (default 1, or 3 in a comparison)")
  .option("--usd <amount>", "the cap on the cost of all trials (default 50)")
  .option("--shard <i/n>", "take only the i-th of n shares of the commits")
  .option("--results <file>", "where to keep the results; running it again resumes")
  .option("--join <file...>", "report on these results together, and run nothing")
  .option("--json", "print the results as one JSON object")
  .action(exitingWith(trial));

withAgentFlags(program.command("run"))
  .description("work on the issue in a file; running it again resumes")
  .argument("<file>", "the issue, in prose or as a list of tasks")
  .option("--retry", "resume with fresh attempts and time")
  .option("--guidance <text>", "retry, and tell the agents something more")
  .option("--usd <amount>", "retry with a new cap on the run's whole cost")
  .option(
    "--allow <path>",
    "retry, and let the run change this steering file (may repeat)",
    (path: string, earlier: string[] = []) => [...earlier, path],
  )
  .option("--update", "merge HEAD into the run's branch, and check the result")
  .option("--reproduce", "stop at failing tests, which a later --retry starts from")
  .option("--brainstorm", "start by asking questions")
  .option("--json", "print the result as one JSON object")
  .action(exitingWith(run));

withRemoteFlag(withSandboxFlag(program.command("verify")))
  .description("reproduce a branch's evidence, with no model")
  .argument("<branch>", "the run's branch, here or on the remote")
  .option("--config-from <branch>", "read the config there, in place of the run's base")
  .action(exitingWith(verify));

withSandboxFlag(program.command("prove"))
  .description("see what any branch's tests prove, with no model")
  .argument("<branch>", "a branch, a remote's branch or a commit")
  .option("--base <branch>", "what it would be merged into, in place of the default branch")
  .option("--json", "print the result as one JSON object")
  .action(exitingWith(prove));

withRemoteFlag(program.command("show"))
  .description("list the runs, or show one's timeline, or one attempt")
  .argument("[run]", "its name, its branch or its issue's number")
  .argument("[attempt]", "as the timeline names it")
  .option("--report", "print the run's report")
  .addOption(
    new Option("--evidence", "print the file that the Action's evidence output named").conflicts(
      "report",
    ),
  )
  .addOption(
    new Option("--only <part>", "print one part of the attempt").choices(Object.keys(PARTS)),
  )
  .action(exitingWith(show));

withRemoteFlag(program.command("stats"))
  .description("sum up what all runs have cost and achieved")
  .option("--json", "print the figures as JSON")
  .action(exitingWith(stats));

program
  .command("learnings")
  .description("list or remove the lessons that runs have shared")
  .option("--remove <id...>", "remove these lessons")
  .option("--clear", "remove them all")
  .option("--json", "list them as JSON")
  .action(exitingWith(learnings));

program.command("serve").description("run the GitHub App's server").action(exitingWith(serve));

for (const command of [program, ...program.commands]) {
  command.addHelpText("after", helpFor(command.name()));
}

// A reader that has gone, such as `head` or a closed terminal, must not end the work.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE" && error.code !== "EIO") throw error;
  });
}

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(printable(messageOf(error)));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
