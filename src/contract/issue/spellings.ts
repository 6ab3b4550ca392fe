// Task lists spell the same key in many ways. Each is read as the one that the format knows.
import { isMapping, type Mapping } from "../json.ts";

/** Each row has one meaning. Letter case, dashes and underscores do not count. */
const DEPENDENCIES = ["dependencies", "dependsOn", "depends", "deps", "blockedBy"];
const CRITERIA = ["success_criteria", "acceptanceCriteria", "acceptance", "criteria"];
const PRIORITY = ["priority", "order"];
const GROUP = ["parallel_group"];

/** These may as well hold prose, such as "Node 20". They count only when they name a task. */
const WAITS_FOR = ["after", "needs", "requires", "prerequisites"];
const COMES_BEFORE = ["before", "blocks"];
/** These are groups when every task has a number for them. */
const STAGES = ["phase", "wave"];

export function plainKey(key: string): string {
  return key.toLowerCase().replace(/[-_ ]/g, "");
}

/** What other tasks call this one. */
export function nameOf(item: Mapping): string {
  return String(item.id ?? item.task_id ?? item.title);
}

/** The list, with each key that means one of the `known` ones renamed to it. */
export function respelled(list: unknown, known: string[]): unknown {
  if (!Array.isArray(list) || !list.every(isMapping)) return list;
  const names = new Set(list.map(nameOf));
  const namesTask = (value: unknown): boolean => textsIn(value).some((text) => names.has(text));
  const knownAmong = (row: string[]): string | undefined => row.find((key) => known.includes(key));
  const dependencies = knownAmong(DEPENDENCIES) ?? "";
  const stages = STAGES.filter((key) => list.every((item) => /^\d+$/.test(String(item[key]))));

  function meaningOf(key: string, value: unknown): string | undefined {
    if (known.includes(key)) return key;
    if (isAmong(DEPENDENCIES, key)) return dependencies;
    if (isAmong(WAITS_FOR, key) && namesTask(value)) return dependencies;
    if (isAmong(CRITERIA, key) && textsIn(value).length > 0) return knownAmong(CRITERIA);
    if (isAmong(PRIORITY, key) && typeof value === "number") return knownAmong(PRIORITY);
    return isAmong(GROUP, key) || stages.includes(key) ? knownAmong(GROUP) : undefined;
  }

  const blocks = (key: string, value: unknown): boolean =>
    isAmong(COMES_BEFORE, key) && namesTask(value);
  const blockers = list.flatMap((item) =>
    Object.entries(item)
      .filter(([key, value]) => blocks(key, value))
      .map(([, value]) => ({ name: nameOf(item), blocked: new Set(textsIn(value)) })),
  );

  return list.map((item) => {
    const fields = new Map<string, unknown>();
    const append = (key: string, value: unknown): void =>
      void fields.set(key, fields.has(key) ? [fields.get(key), value].flat() : value);

    for (const [key, value] of Object.entries(item)) {
      if (blocks(key, value)) continue;
      const meant = meaningOf(key, value) ?? key;
      const isList = meant === dependencies || meant === knownAmong(CRITERIA);
      if (isList) append(meant, value);
      // Of two numbers with one meaning, the known key's counts. The other keeps its own name.
      else fields.set(meant in item || fields.has(meant) ? key : meant, value);
    }
    for (const { name, blocked } of blockers) {
      if (blocked.has(nameOf(item))) append(dependencies, [name]);
    }
    return Object.fromEntries(fields);
  });
}

function isAmong(row: string[], key: string): boolean {
  return row.some((spelling) => plainKey(spelling) === plainKey(key));
}

/** Empty unless the value is a text or a list of texts. */
function textsIn(value: unknown): string[] {
  const values = [value].flat();
  const isText = (one: unknown): boolean => typeof one !== "object" && one !== "";
  return values.every(isText) ? values.map(String) : [];
}
