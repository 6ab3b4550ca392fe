// Every ecosystem, and what the rest of Ralph asks of them all at once.
import { basename } from "node:path/posix";
import { type Matcher, matcher } from "../contract/globs.ts";
import { bundler } from "./bundler.ts";
import { cargo } from "./cargo.ts";
import { cmake } from "./cmake.ts";
import { composer } from "./composer.ts";
import { dotnet } from "./dotnet.ts";
import type { Ecosystem, Lockfile } from "./ecosystem.ts";
import { go } from "./go.ts";
import { gradle } from "./gradle.ts";
import { make } from "./make.ts";
import { maven } from "./maven.ts";
import { NODE } from "./node/managers.ts";
import { PYTHON } from "./python/managers.ts";

/** Within a language, the first to find a project in a folder has it. */
export const ECOSYSTEMS: Ecosystem[] = [
  ...NODE,
  ...PYTHON,
  go,
  cargo,
  maven,
  gradle,
  bundler,
  composer,
  dotnet,
  cmake,
  make,
];

/** One list from those of every ecosystem, without repeats. */
export function gathered<Item>(
  listOf: (ecosystem: Ecosystem) => Item | Item[] | undefined,
): Item[] {
  return [...new Set(ECOSYSTEMS.flatMap((ecosystem) => listOf(ecosystem) ?? []))];
}

export function inAnyFolder(globs: string[]): Matcher {
  return matcher(globs.map((glob) => `**/${glob}`));
}

/** Whether a change to this file calls for setup to run again. */
export const isManifest = inAnyFolder(gathered(({ manifests }) => manifests));

export const LOCKFILES = gathered(({ lockfile }) => lockfile);

export function namesOf({ name, otherNames = [] }: Lockfile): string[] {
  return [name, ...otherNames];
}

/** Whether Ralph itself may bring this file up to date. */
export function isLockfile(path: string): boolean {
  return LOCKFILES.flatMap(namesOf).includes(basename(path));
}
