import { execFile } from "node:child_process";
import { rm } from "node:fs/promises";
import { promisify } from "node:util";
import { isDiskFull } from "../contract/errors.ts";

const exec = promisify(execFile);

/** A full disk is known by its message, which must not be translated. */
function inEnglish(): NodeJS.ProcessEnv {
  return { ...process.env, LC_ALL: "C" };
}

/** Copies with times, modes and links as they are, which build caches depend on. */
export async function copyInto(folder: string, sources: string[]): Promise<void> {
  await exec("cp", ["-a", ...sources, folder], { env: inEnglish() });
}

/** Copies each of the `paths` under `from` to the same place under `to`. */
export async function copyPaths(from: string, paths: string[], to: string): Promise<void> {
  await exec("cp", ["-a", "--parents", "--", ...paths, to], { cwd: from, env: inEnglish() });
}

/** Copies what each absolute path leads to, to the same place under `to`. */
export async function copyReadable(paths: string[], to: string): Promise<void> {
  // It fails on what is missing or may not be read, and copies the rest.
  await exec("cp", ["-RH", "--parents", ...paths, to], { env: inEnglish() }).catch((error) => {
    if (isDiskFull(error)) throw error;
  });
}

/** The NUL-ended lines that `find` prints. Undefined if it failed, or if a name is not UTF-8. */
export async function findIn(cwd: string, args: string[]): Promise<string[] | undefined> {
  const found = await exec("find", args, { cwd, maxBuffer: 2 ** 28 }).catch(() => undefined);
  return found?.stdout.includes("\uFFFD") ? undefined : found?.stdout.split("\0").slice(0, -1);
}

/** Node's own `rm` takes several times as long over a large tree. */
export async function removeFolder(folder: string): Promise<void> {
  await exec("rm", ["-rf", folder]).catch(async () => {
    // Go's module cache, for one, is made of read-only folders.
    await exec("chmod", ["-R", "u+rwX", folder]);
    await exec("rm", ["-rf", folder]);
  });
}

/** For a folder of a few files, which is gone before a process could start. */
export async function removeSmallFolder(folder: string): Promise<void> {
  await rm(folder, { recursive: true, force: true }).catch(() => removeFolder(folder));
}

/** Git would wait for ever on a `.gitignore` that is a FIFO. */
export async function removeFifos(folder: string): Promise<void> {
  // It fails on a folder that it may not read, which git cannot read either.
  await exec("find", [folder, "-type", "p", "-delete"]).catch(() => {});
}

/** Lets the owner read all that the folder holds. Only root could copy it otherwise. */
export async function makeReadable(folder: string): Promise<void> {
  await exec("find", [folder, ...granting("d", "rx"), "-o", ...granting("f", "r")]);
}

/** The same, and lets the owner add and remove files anywhere in it. */
export async function makeWritable(folder: string): Promise<void> {
  await exec("find", [folder, ...granting("d", "rwx"), "-o", ...granting("f", "r")]);
}

/** One at a time, so that a folder is open before `find` enters it. */
function granting(type: string, rights: string): string[] {
  return ["-type", type, "!", "-perm", `-u=${rights}`, "-exec", "chmod", `u+${rights}`, "{}", ";"];
}
