// Tells a check whose tests fail from one that never got as far as a test.
import { listFiles } from "../git/trees.ts";
import type { Project } from "./project.ts";
import { matcher } from "./scope/globs.ts";
import type { Check, CheckRun } from "./verifier.ts";

const NOT_FOUND = /(?:not|n't) (?:find|found|open)\b|no such file/i;
const PATH = /[\w@-][\w@*-]*(?:[./][\w@*-]+)+/g;

export function obstacleIn({ observed, log }: CheckRun): string | undefined {
  if (observed.exitCode === 126 || observed.exitCode === 127) return "its command was not found";
  if (observed.tests?.length === 0) return "it found no tests";
  return /^npm (?:error|ERR!) Missing script/m.test(log) ? "npm has no such script" : undefined;
}

/** Whether the command names a test file that the tree lacks, and the output complains of it. */
export async function lacksTestFile(
  { repo, scope, config }: Project,
  tree: string,
  { run }: Check,
  { observed, log }: CheckRun,
): Promise<boolean> {
  if (observed.exitCode === 0 || observed.tests?.some(({ name }) => name !== "")) return false;
  const isHidden = matcher(config.paths.hidden);
  const complaints = log.split("\n").filter((line) => NOT_FOUND.test(line));
  const suspects = (run.match(PATH) ?? [])
    .filter((word) => scope.isTest(word) || isHidden(word))
    .filter((word) => complaints.some((line) => line.includes(word)));
  if (suspects.length === 0) return false;

  // The command may have changed its folder first.
  const paths = (await listFiles(repo, tree)).map(({ path }) => path);
  return suspects.some((word) => !paths.some(matcher([`**/${word}`])));
}
