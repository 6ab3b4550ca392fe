// Files that configure ("steer") a test runner, linter or package manager without being named in a
// check's command. An edit of one could make a failing check pass.
import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { stringify as stringifyToml } from "smol-toml";
import * as z from "zod";
import { matcher } from "../../contract/globs.ts";
import { readJson } from "../../contract/json.ts";
import { oneLine } from "../../contract/text.ts";
import { ECOSYSTEMS, gathered, inAnyFolder } from "../../ecosystems/all.ts";
import { readToml } from "../../ecosystems/folder.ts";

/** Those of no one ecosystem. */
export const GENERAL_STEERING_FILES = ["{J,j}ustfile", ".tool-versions", ".gitattributes"];

/** With git's own, which say where the controller fetches from. */
export const REFUSED_FILES = [
  ...gathered(({ refusedFiles }) => refusedFiles),
  ".gitmodules",
  ".lfsconfig",
];

export const isRefusedFile = inAnyFolder(REFUSED_FILES);

/** Files that mix runner settings with ordinary edits. Only these keys steer. */
export const STEERING_KEYS: Record<string, string[]> = Object.assign(
  {},
  ...ECOSYSTEMS.map(({ steeringKeys }) => steeringKeys),
);

const isListed = inAnyFolder([
  ...gathered(({ steeringFiles }) => steeringFiles),
  ...GENERAL_STEERING_FILES,
  ...REFUSED_FILES,
]);

/** Under `src`, build.rs is a module like any other. */
const isRustModule = matcher(["**/src/**/build.rs"]);

export function isSteeringFile(path: string): boolean {
  return isListed(path) && !isRustModule(path);
}

function hasSteeringKeys(path: string): boolean {
  return Object.hasOwn(STEERING_KEYS, basename(path));
}

/** All that steers in a file, to compare with another version. A missing file is an empty text. */
export function steeringPartOf(path: string, text: string): unknown[] {
  if (hasSteeringKeys(path)) {
    const data = readManifest(path, text);
    return (STEERING_KEYS[basename(path)] ?? []).map((key) => valueAt(data, key));
  }
  const patterns = ECOSYSTEMS.flatMap(({ manifests, steeringText }) =>
    steeringText && inAnyFolder(manifests)(path) ? steeringText : [],
  );
  const parts = patterns.flatMap((pattern) => text.match(pattern) ?? []);
  return [...new Set(parts.map((part) => oneLine(part, Infinity)))].sort();
}

/** Whether this edit of a manifest changes a part that steers. */
export function isSteeringEdit(path: string, before: string, after: string): boolean {
  return !isDeepStrictEqual(steeringPartOf(path, before), steeringPartOf(path, after));
}

/** As in "scripts.test". Empty for a manifest that has no keys. */
export function changedKeys(path: string, before: string, after: string): string[] {
  const keys = hasSteeringKeys(path) ? (STEERING_KEYS[basename(path)] ?? []) : [];
  const [old, now] = [readManifest(path, before), readManifest(path, after)];
  return keys.flatMap((key) => {
    const [was, is] = [valueAt(old, key), valueAt(now, key)];
    if (isDeepStrictEqual(was, is)) return [];
    if (typeof (is ?? was) !== "object" || Array.isArray(is ?? was)) return key;
    const names = Object.keys({ ...Object(was), ...Object(is) });
    const changed = names.filter((name) => !isDeepStrictEqual(Object(was)[name], Object(is)[name]));
    return changed.map((name) => `${key}.${name}`);
  });
}

export function isUnreadable(path: string, text: string): boolean {
  return hasSteeringKeys(path) && readManifest(path, text) === undefined;
}

/**
 * The manifest `own`, with the steering keys of `other` and its own dependencies. One that has no
 * keys cannot be taken apart, and gives `other`.
 */
export function withSteeringOf(path: string, own: string, other: string): string {
  const [data, wanted] = [readManifest(path, own), readManifest(path, other)];
  if (!hasSteeringKeys(path) || !data) return other;

  for (const key of STEERING_KEYS[basename(path)] ?? []) {
    setAt(Object(data), key.split("."), valueAt(wanted, key));
  }
  // A formatter may check the manifest too, so its layout is kept as far as can be.
  if (other && isDeepStrictEqual(data, wanted)) return other;
  if (path.endsWith(".toml")) return `${stringifyToml(data)}\n`;
  return `${JSON.stringify(data, null, /^[ \t]+/m.exec(own)?.[0])}\n`;
}

function setAt(
  table: Record<string, unknown>,
  [key = "", ...rest]: string[],
  value: unknown,
): void {
  if (isDeepStrictEqual(valueAt(table, [key, ...rest].join(".")), value)) return;
  const inner = rest.length > 0 ? { ...Object(table[key]) } : undefined;
  if (inner) setAt(inner, rest, value);

  const isGone = inner ? Object.keys(inner).length === 0 : value === undefined;
  if (isGone) delete table[key];
  else table[key] = inner ?? value;
}

export function readManifest(path: string, text: string): unknown {
  return path.endsWith(".toml") ? readToml(text) : readJson(text || "{}", z.unknown());
}

export function valueAt(data: unknown, dottedKey: string): unknown {
  const step = (value: unknown, key: string): unknown => Object(value)[key];
  return dottedKey.split(".").reduce(step, data);
}
