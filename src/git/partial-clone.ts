// A clone made with `--filter` lacks old files, so git cannot fetch from it. Ralph reads its objects
// in place, and has the user's own git download those that a checkout needs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { copyFile, readdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { DiskFull, RalphError, saysDiskFull } from "../contract/errors.ts";
import { oneLine } from "../contract/text.ts";
import type { Origin } from "./origin.ts";
import type { Repository } from "./repository.ts";

/** Does nothing unless the origin is a partial clone. */
export async function borrowObjects(repo: Repository, { gitDirs = [] }: Origin): Promise<void> {
  const [gitDir] = gitDirs;
  if (!gitDir) return;
  const packs = await readdir(join(gitDir, "objects/pack")).catch(() => []);
  if (!packs.some((name) => name.endsWith(".promisor"))) return;

  await writeFile(join(repo.dir, "objects/info/alternates"), `${join(gitDir, "objects")}\n`);
  const shallow = join(gitDir, "shallow");
  if (existsSync(shallow)) await copyFile(shallow, join(repo.dir, "shallow"));
  repo.borrowsFrom = gitDir;
}

/** Afterwards every file of these commits or trees can be read. */
export async function requireFiles(repo: Repository, treeishes: string[]): Promise<void> {
  if (!repo.borrowsFrom) return;
  let asked: string[] = [];
  let said = "";
  // A folder that arrives may name more that is missing.
  while (true) {
    const args = ["rev-list", "--objects", "--no-walk", "--missing=print", ...treeishes];
    const missing: string[] = (await repo.git(args)).match(/(?<=^\?)\w+/gm) ?? [];
    if (missing.length === 0) return;
    if (missing.join() === asked.join()) {
      throw new RalphError(
        `This partial clone lacks files that Ralph needs, and git cannot download them. Check that "git fetch" works here, or use a full clone. Git said: ${oneLine(said)}`,
      );
    }
    said = await download(repo.borrowsFrom, missing);
    asked = missing;
  }
}

/** Asked to pack objects that it lacks, git first fetches them all in one request. */
async function download(gitDir: string, ids: string[]): Promise<string> {
  const child = spawn("git", ["--git-dir", gitDir, "pack-objects", "--quiet", "--stdout"], {
    stdio: ["pipe", "ignore", "pipe"],
  });
  child.stdin.on("error", () => {}).end(`${ids.join("\n")}\n`);
  const [said] = await Promise.all([text(child.stderr), once(child, "close")]);
  if (saysDiskFull(said)) throw new DiskFull();
  return said;
}
