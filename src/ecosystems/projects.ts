// What to run in a repository, read off its manifests.
import { ECOSYSTEMS } from "./all.ts";
import type { Commands, Ecosystem } from "./ecosystem.ts";
import type { Folder } from "./folder.ts";

export interface Found extends Commands {
  ecosystem: Ecosystem;
  folder: Folder;
}

export async function projectsIn(root: Folder): Promise<Found[]> {
  const found: Found[] = [];
  for (const ecosystem of ECOSYSTEMS) {
    if (found.some((other) => other.ecosystem.language === ecosystem.language)) continue;
    const commands = await ecosystem.detect(root);
    if (commands) found.push({ ...commands, ecosystem, folder: root });
  }
  return found;
}

/** The commands of all these projects, as they run from the repository's root. */
export function commandsOf(projects: Found[]): Commands {
  const checks: Record<string, string> = {};
  for (const { ecosystem, checks: own } of projects) {
    for (const [name, run] of Object.entries(own)) {
      checks[name in checks ? `${ecosystem.language}-${name}` : name] = run;
    }
  }
  const steps = projects.map(({ setup }) => setup).filter(Boolean);
  return { setup: steps.join(" && "), checks };
}

/** Whether a check of this name runs tests, and does not only lint or build. */
export function isSuite(name: string): boolean {
  return /(^|-)test(-\d+)?$/.test(name);
}
