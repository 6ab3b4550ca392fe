// What could make a green result mean less than it seems to.
import { type Feedback, type Hunk, type Notice, type State, tipOf } from "../contract/state.ts";
import { isSetAside, type TaskState } from "../contract/task-state.ts";
import { labelOf, without } from "../contract/test-result.ts";
import { flakyLine, flakyTests, hunksOnHead } from "./checks.ts";
import type { Section } from "./layout.ts";
import { bullet, code, few, fewNames, text } from "./markdown.ts";
import { survivorLines } from "./survivors.ts";
import { nameOf } from "./tasks.ts";
import { commitLink, fileLink, linesLink, type Venue } from "./venue.ts";

const NOTICES: Record<Notice["kind"], string> = {
  "test-removed": "Existing test removed",
  "test-changed": "Existing test changed",
  "inline-test": "Inline tests edited",
  "runner-config": "Runner config changed",
  dependency: "Dependency change",
  binary: "Binary file added",
};

const FEEDBACK: Record<Feedback["kind"], string> = {
  thread: "a review thread",
  review: "a request for changes",
  comment: "a comment",
  ci: "failing CI",
};

export function readFirstSection(state: State, venue: Venue): Section {
  const noticed = (kind: Notice["kind"]): string[] => notices(state, kind, venue);
  const items = [
    ...noticed("runner-config"),
    ...state.tasks.flatMap(setAside),
    ...addedByJudge(state),
    ...state.feedback.flatMap(passedOver),
    ...flakyTests(state)
      .filter((name) => !state.flakyOnBase.includes(name))
      .map(
        (name) =>
          `${flakyLine(name)} It was not seen to do so on the base, so the change may have brought a race.`,
      ),
    ...state.tasks.flatMap((task) => editsByPeople(task, tipOf(state), venue)),
    ...removedTests(state),
    ...noticed("test-removed"),
    ...noticed("test-changed"),
    ...noticed("inline-test"),
    ...state.tasks.filter((task) => !isSetAside(task)).flatMap(amendments),
    ...noticed("dependency"),
    ...noticed("binary"),
    ...(state.brief?.assumptions ?? []).map(
      (assumption) => `**Assumption:** ${text(assumption, 600)}`,
    ),
    ...unprovenCode(state).map(
      (hunk) =>
        `**Unproven:** no check fails when ${linesLink(venue, tipOf(state), hunk)} is undone`,
    ),
    ...survivorLines(hunksOnHead(state), tipOf(state), venue),
  ];
  return { title: "Read these first", priority: "warning", entries: items.map(bullet) };
}

function notices(state: State, kind: Notice["kind"], venue: Venue): string[] {
  return state.slices.flatMap(({ commit, notices }) =>
    notices
      .filter((notice) => notice.kind === kind && !notice.isUndone)
      .map(({ subject, keys = [] }) => {
        const isFile = kind !== "dependency" && kind !== "test-removed";
        const what = isFile ? fileLink(venue, commit, subject) : code(subject, 1000);
        const isAllowed =
          kind === "runner-config" && state.grants?.some(({ path }) => path === subject);
        const leave = isAllowed ? ", as a maintainer allowed" : "";
        const which = keys.length > 0 ? ` (${fewNames(keys, 8)})` : "";
        return `**${NOTICES[kind]}:** ${what}${which} in ${commitLink(venue, commit)}${leave}`;
      }),
  );
}

/** A steering file has a line of its own, and the checks are meant to pass without its change. */
function unprovenCode(state: State): Hunk[] {
  const noticed = state.slices.flatMap(({ notices }) => notices);
  return hunksOnHead(state, "unproven").filter(
    ({ path }) =>
      !noticed.some(({ kind, subject }) => kind === "runner-config" && subject === path),
  );
}

function setAside(task: TaskState): string[] {
  const { status, supersededBy = "" } = task;
  if (status === "dropped") return [`**Dropped** on a maintainer's guidance: ${nameOf(task)}`];
  if (status !== "superseded") return [];
  return [`**Superseded** by ${code(supersededBy)}, on a maintainer's guidance: ${nameOf(task)}`];
}

function addedByJudge({ tasks, wholeChange }: State): string[] {
  return tasks
    .filter(({ id }) => id === wholeChange?.task)
    .map(
      ({ id, description }) =>
        `**Missing from the plan,** said the judge of the whole change, so ${code(id)} was added: ${text(description, 600)}`,
    );
}

function passedOver({ kind, text: words, declined, isOutdated }: Feedback): string[] {
  if (declined === undefined || isOutdated) return [];
  const [opening = ""] = words.trim().split("\n");
  return [`**No task for ${FEEDBACK[kind]}:** “${text(opening, 200)}” ${text(declined, 600)}`];
}

function editsByPeople({ id, landed }: TaskState, head: string, venue: Venue): string[] {
  return (landed?.edited ?? []).map(
    (path) => `**Edited by a person** after it proved ${code(id)}: ${fileLink(venue, head, path)}`,
  );
}

/** Those of a superseded task came and went within this run, as its own line says. */
function removedTests({ retired, tasks }: State): string[] {
  const own = tasks.filter(isSetAside).flatMap(({ landed }) => landed?.tests ?? []);
  const names = [...new Set(without(retired, own).map((test) => code(labelOf(test))))];
  return names.length > 0 ? [`**Tests that no longer run:** ${few(names)}`] : [];
}

function amendments({ id, disputes }: TaskState): string[] {
  return disputes
    .filter(({ amended }) => amended)
    .map(({ claim, isHeldBack }) =>
      isHeldBack
        ? `**Held-back test amended** in ${code(id)}, by a tester who had seen the code fail it.`
        : `**Test amended** after a dispute in ${code(id)}: ${text(claim, 600)}`,
    );
}
