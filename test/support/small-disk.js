// A disk that can really fill: a tmpfs that only one process and its children see.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { quote } from "./agent.js";
import { scratch, writeFiles } from "./machine.js";

export const DISK_FULL = "The disk is full. Free some space, or use a larger machine.";

/** `node` starts Node with the disk mounted at `folder`. `options` are those of tmpfs. */
export function smallDisk(options = "size=32m") {
  const root = scratch();
  const folder = join(root, "disk");
  mkdirSync(folder);
  const start = `mount -t tmpfs -o ${options} tmpfs ${quote(folder)} && exec "$@"`;
  const unshare = `unshare --user --map-root-user --mount bash -c ${quote(start)} sh`;
  // Dash would drop the variables of inputs, whose names have a hyphen.
  writeFiles(root, { node: `#!/bin/bash\nexec ${unshare} ${quote(process.execPath)} "$@"\n` });
  return { folder, node: join(root, "node") };
}

/** What `startWorld` takes for a job whose temporary folder is on such a disk. */
export function onSmallDisk(options) {
  const { folder, node } = smallDisk(options);
  return { node, env: { RUNNER_TEMP: folder } };
}
