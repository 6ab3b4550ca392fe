// Keeps the future of a past commit out of an agent's reach.
import { realpathSync } from "node:fs";
import { delimiter, isAbsolute } from "node:path";
import type { Config } from "../../contract/config.ts";
import { RalphError } from "../../contract/errors.ts";
import { type Clone, openClone } from "../../git/clone.ts";
import { systemView } from "../../sandbox/system-view.ts";
import type { Machine } from "../../verify/project.ts";
import { markAsOwn } from "../leftovers.ts";
import type { Local } from "../local.ts";

const REF = "refs/trial";

/** A new clone with `commit`, its ancestors and their tags. Its remote is `source`. */
export async function cloneUpTo(local: Local, source: Clone, commit: string): Promise<Clone> {
  const clone = await openClone({ ...local.origin, url: source.repo.dir });
  try {
    await markAsOwn(clone.folder);
    await source.repo.git(["update-ref", REF, commit]);
    await clone.remote.fetchOne(REF);
    return clone;
  } catch (error) {
    await clone[Symbol.asyncDispose]();
    throw error;
  }
}

export function machineOf({ machine, origin, folder }: Local): Machine {
  return { ...machine, closed: [...machine.closed, ...(origin.gitDirs ?? []), folder] };
}

/**
 * The sandbox shows what is on PATH, and the `lib` beside it. In the user's checkout, that is
 * today's code. Gives a warning for each way to it that Ralph cannot close.
 */
export async function closeCheckout(
  local: Local,
  sandbox: string,
  configs: Config[],
): Promise<string[]> {
  if (sandbox === "none") return ["With no sandbox, an agent can read the commit and its tests."];
  const isInside = (path: string): boolean =>
    isAbsolute(path) && `${realPathOf(path)}/`.startsWith(`${realPathOf(local.root)}/`);

  const folders = (process.env.PATH ?? "").split(delimiter);
  process.env.PATH = folders.filter((folder) => !isInside(folder)).join(delimiter);
  const view = await systemView(machineOf(local).closed, local.folder);
  const shown = view.find(
    (path, i) =>
      view[i - 1] === "--ro-bind-try" && isInside(path) && !path.startsWith(local.folder),
  );
  if (shown) {
    throw new RalphError(
      `An agent could read ${shown} in your checkout, since a program on PATH or a toolchain's variable leads there. Run the trial in another clone.`,
    );
  }

  const hosts = [...new Set(configs.flatMap(({ network }) => network))];
  const dropped = folders.filter((one) => isInside(one) && !one.endsWith("node_modules/.bin"));
  return [
    ...dropped.map((folder) => `${folder} is in your checkout, so it is left off PATH.`),
    ...(hosts.length > 0
      ? [`An agent can reach ${hosts.join(", ")}, and any later code there.`]
      : []),
  ];
}

function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return path;
  }
}
