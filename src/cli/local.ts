// The user's repository. Ralph fetches from it and pushes its own refs to it, and does no more.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { simpleGit } from "simple-git";
import { CONFIG_PATH } from "../contract/config.ts";
import { RalphError } from "../contract/errors.ts";
import { type Clone, openClone } from "../git/clone.ts";
import type { Machine } from "../verify/project.ts";
import { markAsOwn } from "./leftovers.ts";

export interface Local extends Clone {
  /** The top of the user's work tree. */
  root: string;
  machine: Machine;
  /** The user's HEAD, fetched. */
  head(): Promise<{ branch: string; commit: string }>;
  /** The branches that some work tree has checked out. */
  checkedOut(): Promise<string[]>;
}

export async function openLocal(): Promise<Local> {
  const git = simpleGit();
  const asked = ["--show-toplevel", "--git-dir", "--git-common-dir", "--show-object-format"];
  const [answers, address] = await Promise.all([
    git.raw(["rev-parse", "--path-format=absolute", ...asked]),
    git.raw(["config", "--default=", "--get", "remote.origin.url"]),
  ]).catch(() => {
    throw new RalphError("This is not a git repository. Run Ralph inside the one to work on.");
  });
  const [root = "", gitDir = "", commonDir = "", format] = answers.trim().split("\n");
  if (format !== "sha1") {
    throw new RalphError(
      "This repository names its objects by SHA-256, which Ralph does not support. Run Ralph in a SHA-1 repository.",
    );
  }
  const gitDirs = [...new Set([commonDir, gitDir])];
  const clone = await openClone({ url: gitDir, address: address.trim() || undefined, gitDirs });
  await markAsOwn(clone.folder);

  return {
    ...clone,
    root,
    machine: { isDisposable: false, closed: [root, gitDir] },

    async head() {
      const commit = await clone.remote.fetchOne("HEAD");
      if (!commit) throw new RalphError("This repository has no commit yet. Make one first.");
      return { branch: await git.revparse(["--abbrev-ref", "HEAD"]), commit };
    },

    async checkedOut() {
      const listing = await git.raw(["worktree", "list", "--porcelain"]);
      return listing.match(/(?<=^branch refs\/heads\/).+/gm) ?? [];
    },
  };
}

/** The config in the work tree, if it is not the one that `commit` holds. */
export async function uncommittedConfig(local: Local, commit: string): Promise<string | undefined> {
  const onDisk = await readFile(join(local.root, CONFIG_PATH)).catch(() => undefined);
  const text = onDisk && new TextDecoder().decode(onDisk);
  return text === (await local.repo.readText(commit, CONFIG_PATH)) ? undefined : text;
}
