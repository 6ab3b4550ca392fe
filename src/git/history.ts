// Agents and checks get a git repository of their own, which holds only what they may see.
import { existsSync } from "node:fs";
import { copyFile, lstat, mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { memoize } from "../contract/memoize.ts";
import { removeSmallFolder } from "../sandbox/folders.ts";
import type { Contents, Layout } from "./contents.ts";
import { withoutCredentials } from "./origin.ts";
import { AUTHOR, type Repository } from "./repository.ts";

export interface History {
  contents: Contents;
  /** The folder that each of those repositories reads its objects from. */
  objects: string;
  /** Gives the work tree a new repository, at `commit`. */
  initRepository(workTree: string, commit: string): Promise<void>;
  /** Does the same for each submodule of `commit`, once the files are there. */
  initSubmodules(workTree: string, commit: string): Promise<void>;
}

/**
 * The objects are those of `root`, its ancestors and their tags, and of each commit that is given
 * to `initRepository`, with its submodules. An agent can read no others.
 */
export async function exportHistory(
  contents: Contents,
  root: string,
  objects: string,
): Promise<History> {
  const { repo } = contents;
  await mkdir(join(objects, "pack"), { recursive: true });
  const cut = join(repo.dir, "shallow");
  const shallow = existsSync(cut) ? await readFile(cut, "utf8") : "";
  const [tags] = await Promise.all([exportTags(repo, root, objects), repo.pack([root], objects)]);
  const inner = new Map<Contents, Promise<History>>();
  let newest = root;

  const layoutAt = async (commit: string): Promise<Layout> =>
    contents.layoutOf(await repo.treeOf(commit));

  const indexOf = memoize(async (commit: string): Promise<string> => {
    const index = join(repo.dir, `index-of-${commit}`);
    const [{ lfs }] = await Promise.all([
      layoutAt(commit),
      repo.git(["read-tree", commit], { index }),
      commit !== root && repo.pack([commit, `^${root}`, `^${newest}`], objects),
    ]);
    // With no LFS filter, git would take each of these files for a change to its pointer.
    const skip = ["update-index", "--skip-worktree", "-z", "--stdin"];
    if (lfs.length > 0) await repo.git(skip, { index, workTree: repo.dir, input: lfs.join("\0") });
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
      ...(tags && { "packed-refs": `${tags}\n` }),
      ...(shallow && { shallow }),
    };
    await Promise.all([
      ...Object.entries(files).map(([path, content]) => writeFile(join(gitDir, path), content)),
      indexOf(commit).then((index) => copyFile(index, join(gitDir, "index"))),
      layoutAt(commit).then((layout) =>
        writeFile(join(gitDir, "config"), configOf(contents, layout)),
      ),
    ]);
  }

  async function initSubmodules(workTree: string, head: string): Promise<void> {
    for (const { path, commit, filled } of (await layoutAt(head)).submodules) {
      if (!(await makeFolder(workTree, path)) || !filled) continue;
      const history = inner.get(filled.contents) ?? exportHistory(filled.contents, commit, objects);
      inner.set(filled.contents, history);
      const folder = join(workTree, path);
      // Setup may have left anything there, such as a link that leads out of the checkout.
      await removeSmallFolder(join(folder, ".git"));
      await (await history).initRepository(folder, commit);
      await (await history).initSubmodules(folder, commit);
    }
  }

  return { contents, objects, initRepository, initSubmodules };
}

/** Gives the lines of `packed-refs`. Any other tag would lead beyond the ancestors of `root`. */
async function exportTags(repo: Repository, root: string, objects: string): Promise<string> {
  const format = "--format=%(objectname) %(refname)";
  const tags = await repo.git(["for-each-ref", `--merged=${root}`, format, "refs/tags"]);
  const ids = tags.match(/^\w+/gm);
  if (ids) await repo.pack([...ids, `^${root}`], objects);
  return tags;
}

function configOf({ origin }: Contents, { submodules, lfs }: Layout): string {
  const lines = ["[user]", `name = ${AUTHOR.name}`, `email = ${AUTHOR.email}`];
  if (origin.address) {
    lines.push(
      '[remote "origin"]',
      `url = ${quoted(withoutCredentials(origin.address))}`,
      "fetch = +refs/heads/*:refs/remotes/origin/*",
      // With no sandbox, an agent's `git push` could otherwise succeed.
      "pushurl = /dev/null",
    );
  }
  for (const { filled } of submodules) {
    if (!filled) continue;
    const url = withoutCredentials(filled.contents.origin.address ?? "");
    lines.push(`[submodule ${quoted(filled.name)}]`, `url = ${quoted(url)}`);
  }
  // The files are there, so `git lfs pull` in setup has nothing to ask a server for.
  if (lfs.length > 0) lines.push("[lfs]", "fetchexclude = *");
  return `${lines.join("\n")}\n`;
}

function quoted(value: string): string {
  return `"${value.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`;
}

/** False if a file or link is in the way. */
async function makeFolder(root: string, path: string): Promise<boolean> {
  let folder = root;
  for (const name of path.split("/")) {
    folder = join(folder, name);
    const stats = await lstat(folder).catch(() => undefined);
    if (!stats) await mkdir(folder);
    else if (!stats.isDirectory()) return false;
  }
  return true;
}
