import * as z from "zod";
import { FilledText, listOf, numeric, ShellCommand } from "../contract/fields.ts";
import type { Task } from "../contract/task.ts";
import { Learnings } from "./answer.ts";
import { type Briefing, compose, lessonsSection, section, taskSection, yaml } from "./prompt.ts";

/** The planner gets these too, since it may write the tests of a small task. */
export const TEST_RULES = `Ralph runs your command several times, so make it run your own tests and not the whole suite. It
must fail every time, because the behaviour is missing and for no other reason. Your tests are then
frozen, and the task is done when they pass. So cover every success criterion, with inputs varied
enough that only a real solution passes, and assert only what the task asks. Use the repository's
own test runner and style, so that each test is reported by name, and run its formatter on your files.

Your command runs with sh at the repository's root, and must not change tracked files. If the tests
load build output, it must build first. For a change to types alone, let it run the type checker on a
type test. Do not test package scripts, tool config or .github/, or rely on a script that does not
exist yet: the checks must pass without those changes too.

A worker can fit its code to tests that it reads. So write a second set, which is held back until the
first passes: the same criteria with other inputs, and every edge that the task implies. Put it in test
files of its own, named and placed as the repository's others are, since they land with the change. It
must fail without the code too, and assert nothing that the task and the first set leave open. The
first set must not need its files. If the repository has a library for property tests, such as
fast-check, Hypothesis or proptest, make one of them a property test with a fixed seed. Repeat their
inputs nowhere in your answer.`;

export const TESTS_FORM = `"check": "the command that runs your tests",
     "held_back": {"files": ["the second set"], "check": "the command that runs it"},
     "covers": [{"criterion": 1, "tests": ["the name of each test of the first criterion, in both sets"]}]`;

const DUTIES = `Write the tests for one task. Someone else will write the code.

## The contract

${TEST_RULES}

If the task is already met, write the tests that show it and let them pass.

## Your bounds

Write only under the test paths. Any other change is undone and costs an attempt, so never write the
fix, and add no package. Change or remove an existing test only if the task calls for it: the
reviewer is shown that first. Do not commit.

## Your answer

    {${TESTS_FORM},
     "learnings": ["a short fact about testing this repository that would help the next tester"]}

Add one of these if it applies:

- "untestable": "why", if no test can fail for the task, as with docs, a refactor or an upgrade. A
  worker then does it. Give a "check" only if you have tests that must keep passing.
- "tests_only": true, if the task is to add or rework tests, and needs no code. You do all of it.
- "flaky": true, if the task is to mend a flaky test. Let "check" run that test, under its old name.
  Mend it if the fault is in the test. Ralph runs it many times, before and after.`;

const Covers = z.array(z.object({ criterion: numeric(z.int()), tests: listOf(FilledText) }));

/** A tester that upholds its tests need give no JSON. */
export const DisputeAnswer = z.object({
  check: ShellCommand.optional(),
  held_back: z
    .object({ files: listOf(FilledText), check: ShellCommand })
    .optional()
    .catch(undefined),
  untestable: FilledText.optional(),
  tests_only: z.boolean().catch(false),
  flaky: z.boolean().optional().catch(undefined),
  covers: Covers.catch([]),
  retire: listOf(FilledText).catch([]),
  learnings: Learnings,
});

export const TesterAnswer = DisputeAnswer.refine(
  ({ check, untestable }) => check !== undefined || untestable !== undefined,
  'give "check" or "untestable"',
);
export type TesterAnswer = z.infer<typeof TesterAnswer>;

const UNPROVEN_CHECK = `The task's own check shows no failing test yet, so it proves nothing. It must pass in the end, as
must yours. If it runs a test file that does not exist, write that file.`;

/** How the tester's bounds differ from the test paths of the config. */
export interface TesterBounds {
  added?: string[];
  except?: string[];
  protect?: string[];
  mayWriteInline?: boolean;
}

interface Surroundings extends TesterBounds {
  /** The frozen tests of the task that this one was split from. */
  reserved: string[];
  /** The files with the tests that prove landed tasks. */
  locked: string[];
  /** Tests that were frozen for this task, and no longer fit the branch or were flaky. */
  outdated: string | undefined;
  /** Why the planner's tests were refused. */
  refusal?: string;
  flaky: string[];
}

const INLINE_TESTS = `## Tests inside source files

In a Rust source file that exists, you may also add to and change the \`#[cfg(test)]\` modules and
\`#[test]\` functions. Put a test there if that is the repository's habit, or if it needs a private
item. Change nothing else in the file, doc comments included. Nothing that you write there may act
on the code around it: no \`impl\` for one of its types, no exported macro or symbol, no \`include!\`.`;

export function testerPrompt(
  briefing: Briefing,
  tasks: Task[],
  surroundings: Surroundings,
): string {
  const { reserved, locked, outdated, refusal, flaky } = surroundings;
  return compose("tester", DUTIES, briefing, [
    ...boundsSections(surroundings),
    taskSection(tasks),
    tasks[0]?.check !== undefined && UNPROVEN_CHECK,
    section("Files that hold another task's tests: use other names", "reserved", yaml(reserved)),
    section(
      "Files whose tests prove earlier tasks: add to them, but change none",
      "locked",
      yaml(locked),
    ),
    lessonsSection(briefing),
    section("These tests no longer serve: write them again", "outdated", outdated),
    section("Why the planner's tests were refused", "refusal", refusal),
    section("Tests that were flaky, and so prove nothing", "flaky", yaml(flaky)),
  ]);
}

interface Dispute extends TesterBounds {
  claim: string;
  /** The tester's command so far. */
  check: string | undefined;
  heldBack?: { files: string[]; check: string };
  diff: string;
  feedback: string;
}

const JUDGE_HELD_BACK = `Code that is fitted to the visible tests fails the held-back ones, and that is their purpose. Change
one only if it asserts what the task does not ask, or cannot run. Tell the worker nothing of them.`;

export function disputePrompt(briefing: Briefing, tasks: Task[], dispute: Dispute): string {
  const { heldBack } = dispute;
  return compose("tester", DUTIES, briefing, [
    ...boundsSections(dispute),
    taskSection(tasks),
    lessonsSection(briefing),
    section("The command that runs its tests", "check", dispute.check),
    section(
      "Its tests that are held back",
      "held-back",
      yaml(heldBack && { files: heldBack.files, check: heldBack.check }),
    ),
    section("The worker's change, which is in your checkout", "diff", dispute.diff),
    section("How it fails", "evidence", dispute.feedback),
    section("A test is disputed", "claim", dispute.claim),
    `Judge the claim against the issue, not against the worker's code. If a test is wrong or a snapshot
is out of date, fix it: the task's tests must still fail without the worker's change. If the tests
are right, change nothing, and tell the worker why. If an old test is "not seen passing" because the
task rightly removes or renames the code that it comes from, answer {"retire": ["part of its name"]}.
If the task itself is to change tests and needs no code, do all of it, and answer {"tests_only": true}.`,
    heldBack && JUDGE_HELD_BACK,
  ]);
}

export function boundsSections(bounds: TesterBounds): string[] {
  const { added, except, protect, mayWriteInline } = bounds;
  return [
    section("Files that define a check, which you may not change", "protected", yaml(protect)),
    section("More test paths", "tests", yaml(added)),
    section("Source files, though they are named like tests", "source", yaml(except)),
    mayWriteInline ? INLINE_TESTS : "",
  ];
}
