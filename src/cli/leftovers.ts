// A process that is killed cannot remove its temporary folder, so the next run does. Each folder
// says itself whose it is: no path is taken from the state, which anyone who can push can write.
import { lstat, readFile, readlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { readJson } from "../contract/json.ts";
import { ProcessOwner } from "../contract/state.ts";
import { cloneFolders } from "../git/clone.ts";
import { removeFolder } from "../sandbox/folders.ts";
import { isRunning, thisProcess } from "./processes.ts";

const MARKER_FILE = "ralph-owner.json";

const Marker = ProcessOwner.extend({ started: z.string().min(1), pidNamespace: z.string() });

export async function markAsOwn(folder: string): Promise<void> {
  const marker = { ...thisProcess(), pidNamespace: await pidNamespace() };
  await writeFile(join(folder, MARKER_FILE), JSON.stringify(marker));
}

/** Never throws: a folder that stays is no reason to stop a run. */
export async function removeLeftovers(): Promise<void> {
  for (const folder of await cloneFolders().catch(() => [])) {
    if (await isLeftover(folder).catch(() => false)) await removeFolder(folder).catch(() => {});
  }
}

async function isLeftover(folder: string): Promise<boolean> {
  const stats = await lstat(folder);
  // As `mkdtemp` made it: no link, and closed to other users, who could else have put the marker.
  const isPrivate = stats.uid === process.getuid?.() && (stats.mode & 0o077) === 0;
  if (!stats.isDirectory() || !isPrivate) return false;

  const marker = readJson(await readFile(join(folder, MARKER_FILE), "utf8"), Marker);
  // A container may share this host's name and folder, while its pids mean nothing here.
  return marker?.pidNamespace === (await pidNamespace()) && isRunning(marker) === false;
}

function pidNamespace(): Promise<string> {
  return readlink("/proc/self/ns/pid").catch(() => "");
}
