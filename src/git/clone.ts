import { mkdtemp, readdir, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { removeFolder } from "../sandbox/folders.ts";
import type { Origin } from "./origin.ts";
import { borrowObjects } from "./partial-clone.ts";
import { Remote } from "./remote.ts";
import { Repository } from "./repository.ts";

/** Ralph's own copy of a repository, in a folder that is thrown away afterwards. */
export interface Clone extends AsyncDisposable {
  folder: string;
  origin: Origin;
  repo: Repository;
  remote: Remote;
}

/** It starts empty: each caller fetches the refs that it needs. */
export async function openClone(origin: Origin): Promise<Clone> {
  const folder = await realpath(await mkdtemp(join(parentFolder(), "ralph-")));
  const repo = await Repository.create(join(folder, "git"));
  await borrowObjects(repo, origin);
  return {
    folder,
    origin,
    repo,
    remote: new Remote(repo, origin),
    [Symbol.asyncDispose]: () => removeFolder(folder),
  };
}

/** Every path that is named and placed like a clone's folder, whoever made it. */
export async function cloneFolders(): Promise<string[]> {
  const names = await readdir(parentFolder());
  return names
    .filter((name) => /^ralph-\w{6}$/.test(name))
    .map((name) => join(parentFolder(), name));
}

function parentFolder(): string {
  return process.env.RUNNER_TEMP || tmpdir();
}
