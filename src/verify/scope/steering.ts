// Files that configure ("steer") a test runner, linter or package manager without being named in a
// check's command. A worker that could edit them could make a failing check pass.
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { matcher } from "../../contract/globs.ts";
import { readJson } from "../../contract/json.ts";
import { oneLine } from "../../contract/text.ts";
import { ECOSYSTEMS, gathered, inAnyFolder } from "../../ecosystems/all.ts";
import { readToml } from "../../ecosystems/folder.ts";

/** Those of no one ecosystem. */
export const GENERAL_STEERING_FILES = [
  "{J,j}ustfile",
  ".tool-versions",
  ".git{attributes,modules}",
  ".lfsconfig",
];

/** Files that mix runner settings with ordinary edits. Only these keys are protected. */
export const STEERING_KEYS: Record<string, string[]> = Object.assign(
  {},
  ...ECOSYSTEMS.map(({ steeringKeys }) => steeringKeys),
);

const isListed = inAnyFolder([
  ...gathered(({ steeringFiles }) => steeringFiles),
  ...GENERAL_STEERING_FILES,
]);

/** Under `src`, build.rs is a module like any other. */
const isRustModule = matcher(["**/src/**/build.rs"]);

export function isSteeringFile(path: string): boolean {
  return isListed(path) && !isRustModule(path);
}

function hasSteeringKeys(path: string): boolean {
  return Object.hasOwn(STEERING_KEYS, basename(path));
}

/** Why this edit of a manifest steers a runner, if it does. A missing file is an empty text. */
export function steeringEdit(path: string, before: string, after: string): string | undefined {
  return hasSteeringKeys(path) ? changedKey(path, before, after) : changedText(path, before, after);
}

function changedText(path: string, before: string, after: string): string | undefined {
  const patterns = ECOSYSTEMS.flatMap(({ manifests, steeringText }) =>
    steeringText && inAnyFolder(manifests)(path) ? steeringText : [],
  );
  const partsOf = (text: string): string[] =>
    patterns.flatMap((pattern) => text.match(pattern) ?? []).map((part) => oneLine(part, Infinity));
  const [old, now] = [partsOf(before), partsOf(after)];
  const changed =
    old.find((part) => !now.includes(part)) ?? now.find((part) => !old.includes(part));
  return changed && `its "${oneLine(changed, 80)}" steers the checks`;
}

function changedKey(path: string, before: string, after: string): string | undefined {
  const [old, now] = [before, after].map((text) => readManifest(path, text));
  if (now === undefined) return "it can no longer be read";
  const keys = STEERING_KEYS[basename(path)] ?? [];
  const changed = keys.find((key) => !isDeepStrictEqual(valueAt(old, key), valueAt(now, key)));
  return changed && `its "${changed}" steers the checks`;
}

export function readManifest(path: string, text: string): unknown {
  return path.endsWith(".toml") ? readToml(text) : readJson(text || "{}", z.unknown());
}

export function valueAt(data: unknown, dottedKey: string): unknown {
  const step = (value: unknown, key: string): unknown => Object(value)[key];
  return dottedKey.split(".").reduce(step, data);
}
