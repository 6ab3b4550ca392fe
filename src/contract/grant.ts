// A maintainer's leave to change a file that steers the checks. It holds for one run.
import * as z from "zod";

export const Grant = z.object({
  path: z.string(),
  /** The one version that is allowed, as a git blob, or `null` for none. Without it, any is. */
  to: z.object({ mode: z.string(), id: z.string() }).nullable().optional(),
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

/** Where a question showed a change to a path, the grant covers that change and no other. */
export function grantsFor(paths: string[], shown: Grant[]): Grant[] {
  return paths.flatMap((path) => {
    const asked = shown.filter((grant) => grant.path === path);
    return asked.length > 0 ? asked : { path };
  });
}
