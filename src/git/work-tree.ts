// A folder that untrusted code works in. Git is only ever run on it from outside, with the
// controller's own repository and index, so nothing written there can configure git.
import { lstat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { LEAST_FILE_BYTES } from "../sandbox/free-space.ts";
import type { Repository } from "./repository.ts";

export interface WorkTree {
  workTree: string;
  index: string;
}

const UNTRACKED = ["ls-files", "-z", "--others", "--directory", "--no-empty-directory"];

// Left behind by ordinary tools, in repositories whose .gitignore does not mention them.
const TOOL_CACHES = [
  ...["node_modules/", ".nyc_output/"],
  ...["__pycache__/", ".pytest_cache/", "*.egg-info/", ".venv/"],
  ...["/target/debug/", "/target/tmp/", "/target/CACHEDIR.TAG", "/target/.rustc_info.json"],
];

// Build output and the like. An agent is not warned that these were left out of its work.
const OUTPUT = [
  ".*",
  "/dist/",
  "/build/",
  "/out/",
  "/target/",
  "coverage/",
  "*.log",
  "*.tsbuildinfo",
];

/** Makes the tracked files match `tree`, rewriting only those that differ. */
export async function checkOut(repo: Repository, at: WorkTree, tree: string): Promise<void> {
  await refreshIndex(repo, at);
  await repo.git(["read-tree", "--reset", "-u", tree], at);
}

/**
 * For a folder that is known to hold `from`, or nothing. It looks at no file that stays the same.
 */
export async function switchTrees(
  repo: Repository,
  at: WorkTree,
  from: string | undefined,
  to: string,
): Promise<void> {
  if (from !== to) await repo.git(["read-tree", "--reset", "-u", ...(from ? [from] : []), to], at);
}

/** Notes each file's size and times, so that git need not read it again. */
export async function refreshIndex(repo: Repository, at: WorkTree): Promise<void> {
  await repo.run(["update-index", "-q", "--refresh"], { ...at, answers: [1] });
}

/** Files and whole folders that are not tracked, ignored ones too. */
export function untrackedPaths(repo: Repository, at: WorkTree): Promise<string[]> {
  return repo.fields(UNTRACKED, at);
}

export async function modifiedFiles(repo: Repository, at: WorkTree): Promise<string[]> {
  return [...new Set(await repo.fields(["ls-files", "-z", "--modified"], at))];
}

export interface Snapshot {
  tree: string;
  /** New files and whole folders that the tree lacks, since git ignores them. */
  ignored: string[];
}

/** What the folder now holds, leaving out ignored files and the `generated` paths. */
export async function snapshot(
  repo: Repository,
  at: WorkTree,
  generated: string[],
): Promise<Snapshot> {
  const excludes = await writeExcludes(at, generated);
  // A file that git cannot add, such as a FIFO, must not cost the agent the rest of its work.
  const add = ["-c", `core.excludesFile=${excludes}`, "add", "--all", "--ignore-errors"];
  await repo.run(add, { ...at, answers: [1] });

  const quiet = [`--exclude-from=${excludes}`, ...OUTPUT.map((glob) => `--exclude=${glob}`)];
  const [tree, ignored] = await Promise.all([
    repo.git(["write-tree"], at),
    repo.fields([...UNTRACKED, ...quiet], at),
  ]);
  return { tree, ignored };
}

/** Whether a snapshot would have to store more than `bytes`. */
export async function hasChangedBy(
  repo: Repository,
  at: WorkTree,
  { generated, bytes }: { generated: string[]; bytes: number },
): Promise<boolean> {
  const excludes = ["--exclude-standard", `--exclude-from=${await writeExcludes(at, generated)}`];
  let sum = 0;
  for (const path of await repo.fields(
    ["ls-files", "-z", "--others", "--modified", ...excludes],
    at,
  )) {
    const file = await lstat(join(at.workTree, path)).catch(() => undefined);
    if (file) sum += Math.max(file.size, LEAST_FILE_BYTES);
    if (sum > bytes) return true;
  }
  return false;
}

async function writeExcludes(at: WorkTree, generated: string[]): Promise<string> {
  const file = `${at.index}.excludes`;
  const literal = generated.map((path) => `/${path.replace(/[\\*?[ ]/g, "\\$&")}`);
  await writeFile(file, [...TOOL_CACHES, ...literal].join("\n"));
  return file;
}
