// A maintainer's leave to change a file that steers the checks. It holds for one run.
import * as z from "zod";

/** A version of a file, as a git blob. `null` if the file does not exist. */
const Version = z.object({ mode: z.string(), id: z.string() }).nullable();

export const Grant = z.object({
  path: z.string(),
  /** The one change that is allowed. Without these, any is. */
  from: Version.optional(),
  to: Version.optional(),
});
export type Grant = z.infer<typeof Grant>;

/** The paths in what a person typed after `allow`. Quotes or backticks keep a space in one. */
export function pathsIn(words: string): string[] {
  const found = words.matchAll(/`([^`]+)`|["“]([^"”]+)["”]|'([^']+)'|([^\s,]+)/g);
  return Array.from(found, ([, ...forms]) => forms.find(Boolean) ?? "")
    .map((path) => path.replace(/(?<=\w)[.;]$/, ""))
    .filter((path) => path !== "and" && path !== ".");
}

export function plainPath(path: string): string {
  return path.trim().replace(/^(\.?\/)+/, "");
}

/** Why no run can be allowed to change this, whatever its config. */
export function objectionToAllowing(path: string): string | undefined {
  if (isGitHubPath(path)) {
    return `Ralph never changes .github/, so it cannot allow ${path}. It puts such a change in the report, as a patch.`;
  }
  const isOneFile = /^[^*?\\]*[^*?\\/]$/.test(path) && !path.split("/").includes("..");
  if (isOneFile) return undefined;
  return `"${path}" is not the path of one file. Name each from the repository's root, like tsconfig.json.`;
}

export function isGitHubPath(path: string): boolean {
  return /^(\.\/)?\.github(\/|$)/i.test(path);
}

/**
 * The grants to add. Where a question showed a change to a path, they cover that change and no
 * other, however often the command is repeated.
 */
export function grantsFor(paths: string[], shown: Grant[], earlier: Grant[]): Grant[] {
  return paths.flatMap((path) => {
    const asked = shown.filter((grant) => grant.path === path);
    if (asked.length > 0) return asked;
    return earlier.some((grant) => grant.path === path) ? [] : { path };
  });
}
