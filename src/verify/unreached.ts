// In `a && b`, an old failure in `a` keeps `b` from running, so `b` guards nothing. To find such
// parts, the check runs once more, with each part made to write down that it was reached.
import { basename, join } from "node:path/posix";
import type { Observation } from "../contract/evidence.ts";
import { isShell, scriptFileOf, shellQuote } from "../contract/shell.ts";
import { failedIn, labelOf } from "../contract/test-result.ts";
import type { Check } from "./check.ts";
import { flatten, isPackageManager, type Step, stepsOf } from "./command-tree.ts";
import type { Project } from "./project.ts";
import type { View } from "./workspace/workspaces.ts";

/** Shell built-ins that check nothing. */
const CHECKS_NOTHING = /^(?:|:|cd|echo|exit|export|printf|set|shift|trap|true|umask|unset|wait)$/;

/** Programs that run other commands, and may stop at the first that fails. */
const TASK_RUNNERS =
  /^(?:g?make|just|task|rake|tox|nox|npm-run-all2?|run-[sp]|concurrently|turbo|nx|lerna|wireit|grunt|gulp|gradlew?|mvnw?|bun|composer|xargs)$/;
const FAIL_FAST = /^(?:-x|--exitfirst|--maxfail|--bail|--?fail-?fast)(?:=|$)/;

const STRING_OR_PAIR = /("(?:[^"\\]|\\.)*")(?:(\s*:\s*)("(?:[^"\\]|\\.)*"))?/g;
const REACHED = /^ralph-reached:(.*)$/m;

/**
 * The parts of a failing check that never ran. When that is not certain, they are the parts that
 * may not have run, which may be none that can be named.
 */
export async function unreachedIn(
  project: Project,
  view: View,
  check: Check,
): Promise<{ commands: string[]; isCertain: boolean } | undefined> {
  // A fresh view would run setup again, and forget what the check has just shown.
  const known = { ...view, fresh: false };
  const { observed } = await project.verifier.observe(known, check);
  if (observed.exitCode === 0) return undefined;

  const steps = await stepsOf(project.repo, view.tree, check.run);
  const inOrder = flatten(steps).filter(checksSomething);
  const surely = inOrder.slice(0, inOrder.findIndex(({ children }) => children.length === 0) + 1);
  const reached =
    surely.length === inOrder.length
      ? surely
      : await trace(project, known, check, { steps: inOrder, observed });

  const commands = skipped(steps, reached ?? surely);
  if (commands.length > 0) return { commands, isCertain: reached !== undefined };
  const last = reached?.at(-1);
  return last && mayStopEarly(project, last) ? { commands, isCertain: false } : undefined;
}

function checksSomething({ commands, isCompound }: Step): boolean {
  return isCompound || commands.some(([program = ""]) => !CHECKS_NOTHING.test(program));
}

/** A script that never started is named once, and not part by part. */
function skipped(steps: Step[], reached: Step[]): string[] {
  return steps
    .filter(checksSomething)
    .flatMap((step) => (reached.includes(step) ? skipped(step.children, reached) : [step.text]));
}

function mayStopEarly({ scope }: Project, { commands, folder, isCompound }: Step): boolean {
  return (
    isCompound ||
    commands.some((words) => {
      const [program = ""] = words;
      if (isShell(program) || isPackageManager(program)) return true;
      if (TASK_RUNNERS.test(basename(program))) return true;
      if (words.some((word) => FAIL_FAST.test(word))) return true;

      const file = scriptFileOf(words);
      if (!file || /node_modules\/|venv\//.test(file)) return false;
      return file.endsWith(".sh") || !scope.isTest(join(folder, file));
    })
  );
}

/** The steps that run. Gives nothing unless the traced check fails just as the real one did. */
async function trace(
  project: Project,
  view: View,
  check: Check,
  { steps, observed }: { steps: Step[]; observed: Observation },
): Promise<Step[] | undefined> {
  if (observed.killed) return undefined;
  const run = await tracedCommand(project, view, check, steps);
  const traced = await project.verifier.observe(view, { ...check, run });
  const [, marks] = REACHED.exec(traced.log) ?? [];
  if (marks === undefined || failureOf(traced.observed) !== failureOf(observed)) return undefined;

  const numbers = marks.trim().split(" ");
  return steps.filter((step) => !canMark(step) || numbers.includes(String(numberOf(step, steps))));
}

function failureOf({ exitCode, tests }: Observation): string {
  return JSON.stringify([exitCode, failedIn(tests).map(labelOf).sort()]);
}

/** A mark would overwrite the exit code that the step reads. */
function canMark({ text }: Step): boolean {
  return !text.includes("$?");
}

function isSameScript({ script }: Step, { script: other }: Step): boolean {
  return script?.manifest === other?.manifest && script?.name === other?.name;
}

/** A script that is started from two places has its steps twice, and they share a number. */
function numberOf(step: Step, steps: Step[]): number {
  return steps.findIndex((other) => isSameScript(step, other) && other.offset === step.offset);
}

/** Edits the scripts in the throwaway checkout, so that the real package manager runs them. */
async function tracedCommand(
  { repo }: Project,
  { tree }: View,
  { run }: Check,
  steps: Step[],
): Promise<string> {
  const marked = steps.filter((step, i) => canMark(step) && numberOf(step, steps) === i);
  const withMarks = (text: string, within: Step[]): string =>
    within.reduceRight((result, step) => {
      const mark = `echo ${numberOf(step, steps)} >> "$RALPH_REACHED" && `;
      return result.slice(0, step.offset) + mark + result.slice(step.offset);
    }, text);

  const manifests = new Map<string, string>();
  for (const step of marked) {
    const siblings = marked.filter((other) => isSameScript(step, other));
    if (!step.script || siblings[0] !== step) continue;
    const { manifest, name, text } = step.script;
    const json = manifests.get(manifest) ?? (await repo.readText(tree, manifest)) ?? "";
    manifests.set(manifest, withScript(json, name, text, withMarks(text, siblings)));
  }

  const own = marked.filter(({ script }) => !script);
  return [
    'export RALPH_REACHED="$(mktemp)"',
    ...[...manifests].map(([path, json]) => `printf %s ${shellQuote(json)} > ${shellQuote(path)}`),
    `sh -c ${shellQuote(withMarks(run, own))}`,
    "code=$?",
    'echo; echo ralph-reached: $(sort -u "$RALPH_REACHED")',
    'exit "$code"',
  ].join("\n");
}

/** Keeps the file's layout, since one of the steps may be a formatter's check. */
function withScript(json: string, name: string, before: string, after: string): string {
  return json.replace(STRING_OR_PAIR, (all, key, colon, value) =>
    value && JSON.parse(key) === name && JSON.parse(value) === before
      ? key + colon + JSON.stringify(after)
      : all,
  );
}
