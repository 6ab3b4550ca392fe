// A folder that untrusted code works in. Git is only ever run on it from outside, with the
// controller's own repository and index, so nothing written there can configure git.
import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { AUTHOR, type Repository } from "./repository.ts";

export interface WorkTree {
  workTree: string;
  index: string;
}

// Left behind by ordinary tools, in repositories whose .gitignore does not mention them.
const LITTER = [
  ...["node_modules/", ".nyc_output/"],
  ...["__pycache__/", ".pytest_cache/", "*.egg-info/", ".venv/"],
  ...["/target/debug/", "/target/tmp/", "/target/CACHEDIR.TAG", "/target/.rustc_info.json"],
];

/** Makes the tracked files match `tree`, rewriting only those that differ. */
export async function checkOut(repo: Repository, at: WorkTree, tree: string): Promise<void> {
  await repo.run(["update-index", "-q", "--refresh"], { ...at, answers: [1] });
  await repo.git(["read-tree", "--reset", "-u", tree], at);
}

/** Files and whole folders that are not tracked, ignored ones too. */
export function untrackedPaths(repo: Repository, at: WorkTree): Promise<string[]> {
  return repo.fields(["ls-files", "-z", "--others", "--directory", "--no-empty-directory"], at);
}

export async function modifiedFiles(repo: Repository, at: WorkTree): Promise<string[]> {
  return [...new Set(await repo.fields(["ls-files", "-z", "--modified"], at))];
}

/** The tree that the folder now holds, leaving out ignored files and the `generated` paths. */
export async function snapshot(
  repo: Repository,
  at: WorkTree,
  generated: string[],
): Promise<string> {
  const excludes = `${at.index}.excludes`;
  const literal = generated.map((path) => `/${path.replace(/[\\*?[ ]/g, "\\$&")}`);
  await writeFile(excludes, [...LITTER, ...literal].join("\n"));
  // A file that git cannot add, such as a FIFO, must not cost the agent the rest of its work.
  const add = ["-c", `core.excludesFile=${excludes}`, "add", "--all", "--ignore-errors"];
  await repo.run(add, { ...at, answers: [1] });
  return repo.git(["write-tree"], at);
}

/** Objects that every work tree's own repository may read. */
export interface History {
  objects: string;
  commit: string;
  /** The commits at which the history is cut off. */
  shallow: string;
}

/** Copies `commit` and its ancestors, and nothing else, into a new object folder. */
export async function exportHistory(
  repo: Repository,
  commit: string,
  objects: string,
): Promise<History> {
  await pack(repo, objects, [commit]);
  const shallow = join(repo.dir, "shallow");
  return { objects, commit, shallow: existsSync(shallow) ? await readFile(shallow, "utf8") : "" };
}

/** Gives the folder a repository of its own, at `commit`, for agents and checks to use. */
export async function addOwnRepository(
  repo: Repository,
  workTree: string,
  history: History,
  commit: string,
): Promise<void> {
  const gitDir = join(workTree, ".git");
  await rm(gitDir, { recursive: true, force: true });
  await mkdir(join(gitDir, "refs/heads"), { recursive: true });
  await mkdir(join(gitDir, "objects/info"), { recursive: true });
  const files = {
    HEAD: "ref: refs/heads/work\n",
    "refs/heads/work": `${commit}\n`,
    "objects/info/alternates": `${history.objects}\n`,
    config: `[user]\nname = ${AUTHOR.name}\nemail = ${AUTHOR.email}\n`,
    ...(history.shallow && { shallow: history.shallow }),
  };
  await Promise.all([
    ...Object.entries(files).map(([path, content]) => writeFile(join(gitDir, path), content)),
    repo.git(["read-tree", commit], { index: join(gitDir, "index") }),
    commit !== history.commit &&
      pack(repo, join(gitDir, "objects"), [commit, `^${history.commit}`]),
  ]);
}

async function pack(repo: Repository, objects: string, revisions: string[]): Promise<void> {
  await mkdir(join(objects, "pack"), { recursive: true });
  const args = ["pack-objects", "--quiet", "--revs", "--window=0", join(objects, "pack/pack")];
  await repo.git(args, { input: `${revisions.join("\n")}\n` });
}
