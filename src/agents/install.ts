import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { isDiskFull, messageOf, RalphError } from "../contract/errors.ts";
import { oneLine, tail } from "../contract/text.ts";
import type { Adapter } from "./adapter.ts";

export interface Installation {
  /** Holds the package and all that it needs. */
  root: string;
  folder: string;
}

export function requireNode({ name, node }: Adapter["package"]): void {
  if (!node || process.versions.node.localeCompare(node, "en", { numeric: true }) >= 0) return;
  throw new RalphError(
    `${name} needs Node ${node} or newer, and Ralph is running on Node ${process.versions.node}. ` +
      "Run Ralph with a newer Node, or choose another agent.",
  );
}

/** Installs the package into the cache, unless it is there already. */
export async function install({ name, version }: Adapter["package"]): Promise<Installation> {
  const agents = join(cacheFolder(), "agents");
  const root = join(agents, `${name.replace(/\W+/g, "-").slice(1)}-${version}`);
  const installation = { root, folder: join(root, "node_modules", name) };
  if (existsSync(installation.folder)) return installation;

  await mkdir(agents, { recursive: true });
  // Moved into place only when whole, since another run may be installing it too.
  const partial = await mkdtemp(`${root}.partial-`);
  try {
    await npmInstall(`${name}@${version}`, partial);
    await rename(partial, root);
  } catch (error) {
    if (existsSync(installation.folder)) return installation;
    if (isDiskFull(error)) throw error;
    throw new RalphError(
      `Cannot install ${name}@${version}. Check that npm is on PATH and can reach its registry. ` +
        `It said: ${oneLine(tail(messageOf(error), 500), 500)}`,
    );
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
  return installation;
}

async function npmInstall(spec: string, prefix: string): Promise<void> {
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline"];
  const args = ["install", "--prefix", prefix, ...flags, spec];
  await promisify(execFile)("npm", args, { cwd: prefix, maxBuffer: 2 ** 28 });
}

function cacheFolder(): string {
  const { RALPH_CACHE, RUNNER_TOOL_CACHE, XDG_CACHE_HOME } = process.env;
  return (
    RALPH_CACHE || join(RUNNER_TOOL_CACHE || XDG_CACHE_HOME || join(homedir(), ".cache"), "ralph")
  );
}
