// What a change of a lockfile means, in a line for each package.
import { movedIn } from "./scope/dependencies.ts";
import { lockedSources, type Packages } from "./scope/locked-sources.ts";
import { lockedVersions } from "./scope/locked-versions.ts";

/** As in "changed chai 5.0.0 to 5.1.0". Undefined if either text cannot be read. */
export function lockfileChanges(path: string, before: string, after: string): string[] | undefined {
  const [old, now] = [before, after].map((text) => lockedVersions(path, text));
  if (!old || !now) return undefined;

  const [had, has] = [versionsByName(old), versionsByName(now)];
  const names = [...new Set([...had.keys(), ...has.keys()])].sort();
  const versions = names.flatMap((name) => {
    const [was, is] = [had.get(name), has.get(name)];
    if (was === is) return [];
    if (was === undefined) return `added ${name} ${is}`;
    return is === undefined ? `removed ${name} ${was}` : `changed ${name} ${was} to ${is}`;
  });
  // A long list is cut at its end, and an unusual source matters most.
  return [...newSources(path, before, after), ...versions];
}

function versionsByName(packages: Packages): Map<string, string> {
  const sets = new Map<string, Set<string>>();
  for (const [name, version] of packages) {
    sets.set(name, (sets.get(name) ?? new Set<string>()).add(version));
  }
  return new Map([...sets].map(([name, versions]) => [name, [...versions].sort().join(" and ")]));
}

function newSources(path: string, before: string, after: string): string[] {
  const [old = [], now = []] = [before, after].map((text) => lockedSources(path, text));
  // An alias from the configured registry has no address after its "at".
  const lines = movedIn(now, old).map(([name, source]) => `takes ${name} from ${source}`);
  return [...new Set(lines.map((line) => line.replace(/ at $/, "")))];
}
