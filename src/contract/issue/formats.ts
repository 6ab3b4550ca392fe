// Ralph's own task list and those of other Ralph tools, each as a schema that gives drafts.
import { distance } from "fastest-levenshtein";
import { stringify } from "yaml";
import * as z from "zod";
import { FilledText, listOf, numeric, Switch, Text } from "../fields.ts";
import { Task } from "../task.ts";
import { unknownKey } from "../yaml.ts";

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

type Fields<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** Other tools have keys that Ralph lacks. Those join the description, unless they are typos. */
function withNotes<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<Fields<Shape>> {
  const known = Object.keys(shape);
  const isTypo = (key: string): boolean =>
    known.some((name) => distance(key.toLowerCase(), name.toLowerCase()) <= name.length / 4);

  return z.preprocess((item, context) => {
    if (!isMapping(item)) return item;
    const extras = Object.entries(item).filter(([key]) => !known.includes(key));
    for (const [key] of extras.filter(([name]) => isTypo(name))) {
      context.addIssue({ code: "unrecognized_keys", keys: [key], message: unknownKey(key, known) });
    }
    const notes = extras.filter(([, value]) => value !== "");
    if (notes.length === 0 || typeof item.description === "object") return item;
    const text = stringify(Object.fromEntries(notes), { lineWidth: 0 });
    return { ...item, description: `${item.description ?? ""}\n\n${text}` };
  }, z.object(shape));
}

function isMapping(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function entriesOf(entry: z.ZodType<Fields<typeof ENTRY>>): z.ZodType<Draft[]> {
  const draft = entry
    .transform((task) => ({ ...task, id: task.id ?? task.task_id }))
    .refine(({ id, title }) => id ?? title, "needs an id or a title")
    .transform((task) => ({
      ...task,
      skills: [...task.skills, ...task.skills_to_use],
      title: task.title ?? task.id ?? "",
      group: task.parallel_group,
    }));
  return z.array(draft).default([]);
}

function missingList({ input }: z.core.$ZodRawIssue): string | undefined {
  const remedy = 'must list its tasks under "tasks", like "tasks: [{ title: Add login }]"';
  if (!isMapping(input)) return remedy;
  // A single task with no list around it. Any other key may be a typo of "tasks".
  const isTask = !("tasks" in input) && Object.keys(input).some((key) => key in ENTRY);
  return isTask ? `the text ${remedy}.` : undefined;
}

/** What a `ralph` block normally holds. Here every unknown key is an error. */
export const OwnList = z
  .strictObject({ tasks: entriesOf(z.strictObject(ENTRY)) }, { error: missingList })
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
  schema: z.object({ tasks: entriesOf(withNotes(ENTRY)) }).transform(({ tasks }) => tasks),
};

const USER_STORIES: Format = {
  listKey: "userStories",
  marks: ["title", "acceptanceCriteria", "passes"],
  distinctiveKeys: ["acceptanceCriteria", "passes", "dependsOn"],
  schema: z.object({ userStories: z.array(withNotes(STORY)) }).transform(({ userStories }) =>
    userStories
      .toSorted((a, b) => a.priority - b.priority)
      .map((story) => ({
        ...story,
        success_criteria: story.acceptanceCriteria,
        dependencies: story.dependsOn,
      })),
  ),
};

const PLAN: Format = {
  marks: ["task_id"],
  distinctiveKeys: ["success_criteria", "quality_standard", "anti_patterns", "skills_to_use"],
  schema: z.array(
    withNotes(PLAN_ITEM).transform((item) => ({
      ...item,
      id: item.task_id,
      skills: item.skills_to_use,
    })),
  ),
};

export const FORMATS = [USER_STORIES, TASKS, PLAN];
