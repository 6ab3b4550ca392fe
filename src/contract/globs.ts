import picomatch from "picomatch";

export type Matcher = (path: string) => boolean;

/** A glob that names a folder takes in all that is under it. */
export function matcher(globs: string[]): Matcher {
  if (globs.length === 0) return () => false;
  const patterns = globs.flatMap((glob) => [glob, `${glob}/**`]);
  // Without the `s` flag, a line break in a name would slip past `**`.
  const isMatch = picomatch(patterns, { dot: true, flags: "s" });
  return (path) => isMatch(path);
}

/** A glob that fits this path, and that the config takes. */
export function globOf(path: string): string {
  return path.replace(/[^\p{L}\p{N}_./-]/gu, "?");
}
