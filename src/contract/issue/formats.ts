// Ralph's own task list and those of other Ralph tools, each as a schema that gives drafts.
import { distance } from "fastest-levenshtein";
import { stringify } from "yaml";
import * as z from "zod";
import { FilledText, listOf, numeric, Switch, Text } from "../fields.ts";
import { isMapping } from "../json.ts";
import { Task } from "../task.ts";
import { unknownKey } from "../yaml.ts";
import { respelled } from "./spellings.ts";
import { refuseListKeys, refuseSkipped } from "./unread-keys.ts";

/** A task with its ids as they were written. It waits for the groups before its own. */
export type Draft = Partial<Task> & { title: string; group?: number };

const Texts = listOf(FilledText).default([]);
const Id = FilledText.optional();

/** A "done" flag from another tool. It is accepted and ignored: only checks decide that. */
const Claim = Switch.optional();

const ENTRY = {
  ...Task.shape,
  id: Id,
  title: FilledText.optional(),
  dependencies: Texts,
  task_id: Id,
  skills_to_use: Texts,
  completed: Claim,
  parallel_group: numeric(z.int().min(0)).default(0),
};

const STORY = {
  id: Id,
  title: FilledText,
  description: Text.default(""),
  acceptanceCriteria: Texts,
  priority: numeric(z.number()).default(Number.MAX_VALUE),
  passes: Claim,
  dependsOn: Texts,
};

const PLAN_ITEM = {
  task_id: FilledText,
  title: FilledText,
  description: Text.default(""),
  quality_standard: Text.default(""),
  success_criteria: Texts,
  anti_patterns: Texts,
  dependencies: Texts,
  test_strategy: Text.default(""),
  skills_to_use: Texts,
};

/** These bear on order or scope, so they are read in every tool's format. */
const SHARED = {
  priority: z.unknown().optional(),
  parallel_group: ENTRY.parallel_group,
  protect: Task.shape.protect,
};

type Fields<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;
type Item<Shape extends z.ZodRawShape> = Fields<typeof SHARED> & Fields<Shape>;

const PRIORITIES = ["critical", "high", "medium", "low"];

/** Of 2, "P2" or "medium". A task with no such priority comes last. */
function rankOf({ priority }: { priority?: unknown }): number {
  const word = String(priority).toLowerCase();
  if (PRIORITIES.includes(word)) return PRIORITIES.indexOf(word);
  const rank = Number(word.replace(/^p(?=\d)/, ""));
  return word === "" || Number.isNaN(rank) ? Number.MAX_VALUE : rank;
}

/** Other tools have keys that Ralph lacks. Those join the description, unless they are typos. */
function withNotes<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<Item<Shape>> {
  const known = Object.keys(shape);
  const isTypo = (key: string): boolean =>
    known.some((name) => distance(key.toLowerCase(), name.toLowerCase()) <= name.length / 4);
  const isRead = (key: string, item: Record<string, unknown>): boolean =>
    known.includes(key) ||
    (key === "priority" ? rankOf(item) < Number.MAX_VALUE : Object.hasOwn(SHARED, key));
  const fields = z.object({ ...SHARED, ...shape }) as z.ZodType<Item<Shape>>;

  return z.preprocess((item, context) => {
    if (!isMapping(item)) return item;
    refuseSkipped(item, context);
    const extras = Object.entries(item).filter(([key]) => !isRead(key, item));
    for (const [key] of extras.filter(([name]) => isTypo(name))) {
      context.addIssue({ code: "unrecognized_keys", keys: [key], message: unknownKey(key, known) });
    }
    const notes = extras.filter(([, value]) => value !== "");
    if (notes.length === 0 || typeof item.description === "object") return item;
    const text = stringify(Object.fromEntries(notes), { lineWidth: 0 });
    return { ...item, description: `${item.description ?? ""}\n\n${text}` };
  }, fields);
}

/** Another tool's items, in the order of their priority. */
function itemsOf<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<Item<Shape>[]> {
  const keys = Object.keys({ ...SHARED, ...shape });
  const items = z.array(withNotes(shape));
  return z
    .preprocess((list) => respelled(list, keys), items)
    .transform((list) => list.toSorted((a, b) => rankOf(a) - rankOf(b)));
}

/** A list that is held under `key`, beside keys that Ralph does not read. */
function under(key: string, list: z.ZodType<Draft[]>): z.ZodType<Draft[]> {
  return z
    .preprocess(
      (file, context) => {
        if (isMapping(file)) refuseListKeys(file, key, context);
        return file;
      },
      z.object({ [key]: list }),
    )
    .transform((file) => file[key] ?? []);
}

function entriesOf(entries: z.ZodType<Fields<typeof ENTRY>[]>): z.ZodType<Draft[]> {
  return entries.transform((tasks, context) =>
    tasks.map((task, i) => {
      const id = task.id ?? task.task_id;
      const title = task.title ?? id ?? "";
      if (!title) {
        context.addIssue({ code: "custom", path: [i], message: "needs an id or a title" });
      }
      const skills = [...task.skills, ...task.skills_to_use];
      return { ...task, id, title, skills, group: task.parallel_group };
    }),
  );
}

function missingList({ input }: z.core.$ZodRawIssue): string | undefined {
  const remedy = 'must list its tasks under "tasks", like "tasks: [{ title: Add login }]"';
  if (!isMapping(input)) return remedy;
  // A single task with no list around it. Any other key may be a typo of "tasks".
  const isTask = !("tasks" in input) && Object.keys(input).some((key) => key in ENTRY);
  return isTask ? `the text ${remedy}.` : undefined;
}

const OwnEntries = z.preprocess(
  (list) => respelled(list, Object.keys(ENTRY)),
  z.array(z.strictObject(ENTRY)),
);

/** What a `ralph` block normally holds. Here every unknown key is an error. */
export const OwnList = z
  .strictObject({ tasks: entriesOf(OwnEntries).default([]) }, { error: missingList })
  .transform(({ tasks }) => tasks);

export interface Format {
  /** The key that holds the list; none when the list is the whole text. */
  listKey?: string;
  /** An item has one of these keys. */
  marks: string[];
  /** Keys that an ordinary data sample is unlikely to have. */
  distinctiveKeys: string[];
  schema: z.ZodType<Draft[]>;
}

export const TASKS: Format = {
  listKey: "tasks",
  marks: ["title", "check", "parallel_group"],
  distinctiveKeys: ["parallel_group"],
  schema: under("tasks", entriesOf(itemsOf(ENTRY)).default([])),
};

const Stories = itemsOf(STORY).transform((stories) =>
  stories.map((story) => ({
    ...story,
    success_criteria: story.acceptanceCriteria,
    dependencies: story.dependsOn,
    group: story.parallel_group,
  })),
);

function storiesUnder(listKey: string): Format {
  return {
    listKey,
    marks: ["title", "acceptanceCriteria", "passes"],
    distinctiveKeys: ["acceptanceCriteria", "acceptance_criteria", "passes", "dependsOn"],
    schema: under(listKey, Stories),
  };
}

const PLAN: Format = {
  marks: ["task_id"],
  distinctiveKeys: ["success_criteria", "quality_standard", "anti_patterns", "skills_to_use"],
  schema: itemsOf(PLAN_ITEM).transform((items) =>
    items.map((item) => ({
      ...item,
      id: item.task_id,
      skills: item.skills_to_use,
      group: item.parallel_group,
    })),
  ),
};

export const FORMATS = [
  storiesUnder("userStories"),
  TASKS,
  ...["user_stories", "user-stories", "UserStories", "stories"].map(storiesUnder),
  PLAN,
];
