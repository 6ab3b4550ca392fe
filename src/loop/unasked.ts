// What agents may not change in work that nobody asked for, and on a bot's pull request.
import type { Matcher } from "../contract/globs.ts";
import { type State, tipOf } from "../contract/state.ts";
import { oneLine } from "../contract/text.ts";
import { unaskedRound } from "../contract/unasked.ts";
import { isLockfile, isManifest } from "../ecosystems/all.ts";
import type { Repository } from "../git/repository.ts";
import { changesBetween } from "../git/trees.ts";
import type { OriginalCheck } from "../verify/check.ts";
import type { Project } from "../verify/project.ts";
import { onlyAddsTests } from "../verify/scope/only-adds.ts";
import { withTestsFrom } from "../verify/scope/test-parts.ts";
import type { Rejection } from "./agents/ask.ts";
import type { Candidate, Span } from "./candidate.ts";

/** Stops at a tester's change to a test that the branch has already. */
export async function objectionToEditing(
  { repo }: Pick<Project, "repo">,
  state: State,
  { from, to }: Span,
): Promise<Rejection | undefined> {
  if (!unaskedRound(state)) return undefined;
  const written = (await changesBetween(repo, from, to)).map(({ path }) => path);
  const edited: string[] = [];
  for (const change of await changesBetween(repo, tipOf(state), to)) {
    const isOld = change.before && written.includes(change.path);
    if (isOld && !(await onlyAddsTests(repo, change))) edited.push(change.path);
  }
  return edited.length > 0 ? askFirst(edited) : undefined;
}

/** Whether an edit only adds tests is told from its text. So the old files must pass as well. */
export async function oldTestsOn(
  project: Project,
  state: State,
  { head, frozen, tree }: Candidate,
): Promise<OriginalCheck[]> {
  if (!unaskedRound(state)) return [];
  const changes = await changesBetween(project.repo, head.tree, frozen.tree);
  const files = changes.filter(({ before }) => before).map(({ path }) => path);
  if (files.length === 0) return [];

  const restored = await withTestsFrom(project, tree, { source: head.tree, files });
  return head.required
    .filter(({ kind, expectation }) => kind === "repository" && !expectation.excused.exit)
    .map(({ expectation, ...check }) => ({
      ...check,
      tree: restored,
      tests: expectation.required,
    }));
}

export function askFirst(tests: string[]): Rejection {
  return {
    problem: "It takes a change to an existing test, which Ralph does not make unasked.",
    question: {
      rule: "The tester finds that an existing test must change, and Ralph changes none unasked. Once you answer, it may, as on a retry. So if the tests are right, say what the code should do instead.",
      source: oneLine(tests.join(", "), 1000),
      options: ["Yes: change the tests"],
      decision: "May Ralph change these tests?",
    },
  };
}

/**
 * There are too many ways to get an old version back, such as an override, an alias or an edit of
 * the lockfile. So every manifest and lockfile stays as it is, and all else that the bot changed,
 * unless a maintainer allows that file.
 */
export async function pinnedByBot(repo: Repository, state: State): Promise<Matcher | undefined> {
  if (!state.bot) return undefined;
  const [first] = state.adopted;
  const changes = first ? await changesBetween(repo, `${first}^`, first) : [];
  const pinned = changes.map(({ path }) => path);
  const allowed = state.grants?.map(({ path }) => path) ?? [];
  return (path) =>
    !allowed.includes(path) && (isManifest(path) || isLockfile(path) || pinned.includes(path));
}
