// The tester's one call about the mutants that survived.
import * as z from "zod";
import { ShellCommand } from "../contract/fields.ts";
import { diffOf, type PlacedSurvivor } from "../contract/mutants.ts";
import type { Task } from "../contract/task.ts";
import { type Briefing, compose, lessonsSection, section, taskSection, yaml } from "./prompt.ts";
import { boundsSections, type TesterBounds } from "./tester.ts";

const DUTIES = `The work is done, and your checkout holds it. Ralph then planted small faults in the changed lines,
one at a time. The tasks' tests still passed with each of the surviving mutants below. Add tests that
catch them.

## The contract

Your tests must pass on the code as it is, every time, and at least one must fail on a mutant. Test
behaviour that the issue asks for, the way a caller would see it. Never read the source's text. Leave
a mutant alone if it changes no behaviour, if an older test catches it, or if the issue leaves the
matter open. If you think that the mutant is right and the code is wrong, add no test for it.

Use the repository's own test runner and style, put the tests where it keeps such tests, and run its
formatter on your files. Every check of the repository must still pass.

## Your bounds

Only add: new test files, or new tests at the end of a file. Change and remove nothing that is there,
and write no code, snapshot, runner config or package. If you break one of these rules, all of your
work is dropped. There is no second try. Do not commit.

## Your answer

    {"check": "the command that runs the tests that you added, and not the whole suite"}

It runs with sh at the repository's root. If no mutant is worth a test, change nothing and answer {}.`;

export const MutantTesterAnswer = z.object({ check: ShellCommand.optional() });

interface Findings extends TesterBounds {
  survivors: PlacedSurvivor[];
  /** The commands that missed them. */
  checks: string[];
  /** Test files that it may not add to. */
  reserved: string[];
}

export function mutantTesterPrompt(briefing: Briefing, tasks: Task[], findings: Findings): string {
  const { survivors, checks, reserved } = findings;
  const diffs = survivors.map((one) => `${one.path}:${one.line}\n${diffOf(one)}`);
  return compose("tester", DUTIES, briefing, [
    ...boundsSections(findings),
    taskSection(tasks),
    lessonsSection(briefing),
    section("The commands that run the tasks' tests", "checks", yaml(checks)),
    section("Files that you may not add to: use other names", "reserved", yaml(reserved)),
    section("The surviving mutants", "mutants", diffs.join("\n\n")),
  ]);
}
