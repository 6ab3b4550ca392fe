// Linux gives every write a change time (ctime), which no program in the sandbox can set back.
import { lstat, writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

export async function changedAt(path: string): Promise<bigint> {
  return (await lstat(path, { bigint: true }).catch(() => undefined))?.ctimeNs ?? 0n;
}

/** Writes a marker, and waits for the file system's clock to move on: every later write is newer. */
export async function markTime(marker: string): Promise<bigint> {
  const marked = await touch(marker);
  while ((await touch(`${marker}.clock`)) <= marked) await sleep(1);
  return marked;
}

async function touch(path: string): Promise<bigint> {
  await writeFile(path, "now");
  return changedAt(path);
}
