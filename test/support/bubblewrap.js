import { spawnSync } from "node:child_process";

/** Why bubblewrap does not work on this machine, if it does not. */
export function sandboxFault() {
  const args = ["--unshare-all", "--ro-bind", "/", "/", "true"];
  const { error, status, stderr } = spawnSync("bwrap", args, { encoding: "utf8" });
  if (status === 0) return undefined;
  return error?.message ?? (stderr.trim() || `bwrap exited with ${status}`);
}
