// Agents and checks get a git repository of their own, which holds only what they may see.
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { memoize } from "../contract/memoize.ts";
import { AUTHOR, type Repository } from "./repository.ts";

export interface History {
  /** The folder that each of those repositories reads its objects from. */
  objects: string;
  /** Gives the work tree a new repository, at `commit`. */
  initRepository(workTree: string, commit: string): Promise<void>;
}

/**
 * The objects are those of `root` and its ancestors, and of each commit that is given to
 * `initRepository`. An agent can read no others.
 */
export async function exportHistory(
  repo: Repository,
  root: string,
  objects: string,
): Promise<History> {
  await mkdir(join(objects, "pack"), { recursive: true });
  const cut = join(repo.dir, "shallow");
  const shallow = existsSync(cut) ? await readFile(cut, "utf8") : "";
  let newest = root;

  async function pack(revisions: string[]): Promise<void> {
    const args = ["pack-objects", "--quiet", "--revs", "--window=0", join(objects, "pack/pack")];
    await repo.git(args, { input: `${revisions.join("\n")}\n` });
  }

  const indexOf = memoize(async (commit: string): Promise<string> => {
    const index = join(repo.dir, `index-of-${commit}`);
    await Promise.all([
      repo.git(["read-tree", commit], { index }),
      commit !== root && pack([commit, `^${root}`, `^${newest}`]),
    ]);
    newest = commit;
    return index;
  });

  async function initRepository(workTree: string, commit: string): Promise<void> {
    const gitDir = join(workTree, ".git");
    await mkdir(join(gitDir, "refs/heads"), { recursive: true });
    await mkdir(join(gitDir, "objects/info"), { recursive: true });
    const files = {
      HEAD: "ref: refs/heads/work\n",
      "refs/heads/work": `${commit}\n`,
      "objects/info/alternates": `${objects}\n`,
      config: `[user]\nname = ${AUTHOR.name}\nemail = ${AUTHOR.email}\n`,
      ...(shallow && { shallow }),
    };
    await Promise.all([
      ...Object.entries(files).map(([path, content]) => writeFile(join(gitDir, path), content)),
      indexOf(commit).then((index) => copyFile(index, join(gitDir, "index"))),
    ]);
  }

  await pack([root]);
  return { objects, initRepository };
}
