// What a merger's resolution of a conflict must keep, where code can tell.
import { isManifest } from "../../ecosystems/all.ts";
import { outsideMarkers } from "../../git/conflicts.ts";
import type { Project } from "../project.ts";
import { declaredIn } from "../scope/dependencies.ts";
import type { Conflict } from "../scope/scope.ts";
import type { AutomaticMerge } from "./automatic.ts";

/** By path. */
export async function conflictsOf(
  { repo, scope }: Pick<Project, "repo" | "scope">,
  merge: AutomaticMerge,
): Promise<Map<string, Conflict>> {
  const conflicts = new Map<string, Conflict>();
  for (const path of merge.conflicts) {
    const [marked = "", ...versions] = await Promise.all(
      [merge.tree, merge.fork, merge.head, merge.base].map((side) => repo.readText(side, path)),
    );
    conflicts.set(path, {
      isOfTests: merge.tests.includes(path),
      objectionTo(now) {
        if (scope.isTest(path)) return editsOutside(marked, now);
        return isManifest(path) ? losesPackage(path, versions, now) : undefined;
      },
    });
  }
  return conflicts;
}

/** A file with no markers was deleted on one side, and may go or stay. */
function editsOutside(marked: string, now: string): string | undefined {
  const parts = outsideMarkers(marked.replaceAll("\r\n", "\n"));
  const text = now.replaceAll("\r\n", "\n");
  const isKept = parts.length === 1 ? ["", parts[0]].includes(text) : holdsInOrder(text, parts);
  return isKept ? undefined : "in a test file, only the lines between the markers may change";
}

function holdsInOrder(text: string, parts: string[]): boolean {
  let from = 0;
  for (const part of parts) {
    const at = text.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return text.startsWith(parts[0] ?? "") && text.trimEnd().endsWith(parts.at(-1)?.trimEnd() ?? "");
}

/** What only one side did to a package must stand. Checks often pass with either version. */
function losesPackage(
  path: string,
  versions: (string | undefined)[],
  now: string,
): string | undefined {
  const [fork, head, base, merged] = [...versions, now].map(
    (text = "") => new Map(declaredIn(path, text)),
  );
  for (const name of new Set([fork, head, base].flatMap((side) => [...(side?.keys() ?? [])]))) {
    const changes = [head, base]
      .map((side) => side?.get(name))
      .filter((s) => s !== fork?.get(name));
    if (changes.length === 1 && merged?.get(name) !== changes[0]) {
      return `it undoes what one side did to the package "${name}"`;
    }
  }
  return undefined;
}
