// Keys that say which tasks to do, or in which order, and that Ralph cannot obey. Passing over one
// would do work that the author has ruled out, so the list is refused.
import type * as z from "zod";
import type { Mapping } from "../json.ts";
import { isMapping } from "../json.ts";
import { oneLine } from "../text.ts";
import { nameOf, plainKey } from "./spellings.ts";

const SKIPS: [key: RegExp, value: RegExp][] = [
  [/^(skip(ped)?|disabled|ignored?|deferred|cancell?ed|outofscope)$/, /^(true|yes)$/],
  [/^(enabled|inscope)$/, /^(false|no)$/],
  [/^(status|state)$/, /^(skip(ped)?|deferred|cancell?ed|dropped|won'?t(do|fix)|outofscope)$/],
];

const TASK_LIST = /^(tasks|(user)?stories)$/;
const ARRANGES = /order|depend|sequence|phases|waves|groups|skip|exclude|only|outofscope/;

export function refuseSkipped(item: Mapping, context: z.RefinementCtx): void {
  for (const [key, value] of Object.entries(item)) {
    const said = plainKey(String(value));
    if (!SKIPS.some(([name, word]) => name.test(plainKey(key)) && word.test(said))) continue;
    const problem = `"${key}: ${value}" rules this task out, but Ralph does every task in the list.`;
    refuse(context, key, `${problem} Remove the task, or that key.`);
  }
}

/** Looks at the keys beside the list, which `file` holds under `listKey`. */
export function refuseListKeys(file: Mapping, listKey: string, context: z.RefinementCtx): void {
  const names = new Set([file[listKey]].flat().filter(isMapping).map(nameOf));
  for (const [key, value] of Object.entries(file).filter(([name]) => name !== listKey)) {
    const holdsTasks = [value].flat().some((item) => isMapping(item) && "title" in item);
    if (TASK_LIST.test(plainKey(key)) && holdsTasks) {
      refuse(context, key, `"${key}" is a second task list. List all tasks under "${listKey}".`);
    } else if (ARRANGES.test(plainKey(key)) && wordsIn(value).some((word) => names.has(word))) {
      const remedy = 'List only the tasks to do, and give each its own "dependencies".';
      refuse(context, key, `Ralph does not read "${key}" beside the list. ${remedy}`);
    }
  }
}

/** Every key and value, at any depth. */
function wordsIn(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(wordsIn);
  return isMapping(value) ? Object.entries(value).flatMap(wordsIn) : [String(value)];
}

function refuse(context: z.RefinementCtx, key: string, message: string): void {
  context.addIssue({ code: "unrecognized_keys", keys: [key], message: oneLine(message) });
}
