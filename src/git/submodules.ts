// Fetches the commit of a submodule into a repository of its own.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import pRetry from "p-retry";
import { isDiskFull, messageOf } from "../contract/errors.ts";
import { oneLine } from "../contract/text.ts";
import { type Connection, connect } from "./connect.ts";
import { lacksCommit, remedyForGit } from "./faults.ts";
import { type Origin, tokenFor, webAddress, withoutCredentials } from "./origin.ts";
import { Repository } from "./repository.ts";
import { configIn } from "./trees.ts";

export const SUBMODULE_LIST = ".gitmodules";

const WEB = "http:https";

/** What .gitmodules says of a submodule. */
export interface Listing {
  name: string;
  path: string;
  url: string;
  /** It has `update = none`, so a clone leaves it empty. */
  isSkipped: boolean;
}

export type Fetched = { repo: Repository; origin: Origin } | { why: string };

export async function listingsIn(repo: Repository, tree: string): Promise<Listing[]> {
  const config = await configIn(repo, tree, SUBMODULE_LIST);
  return [...config].flatMap(([key, path]) => {
    const name = /^submodule\.(.+)\.path$/.exec(key)?.[1];
    if (!name) return [];
    const url = config.get(`submodule.${name}.url`) ?? "";
    return { name, path, url, isSkipped: config.get(`submodule.${name}.update`) === "none" };
  });
}

export async function fetchSubmodule(
  parent: { repo: Repository; origin: Origin },
  listing: Listing,
  commit: string,
): Promise<Fetched> {
  const repo = await Repository.create(join(parent.repo.dir, "submodules", randomUUID()));
  const web = webAddress(parent.origin, listing.url);
  const gitDirs = parent.origin.gitDirs?.flatMap((gitDir) => gitDirsOf(gitDir, listing));
  const origin = { ...parent.origin, address: web ?? listing.url, gitDirs };

  const fetchFrom = (address: string, connection: Connection): Promise<string> => {
    const flags = ["--verbose", "--depth=1", "--no-tags", "--no-auto-gc"];
    const args = ["fetch", ...flags, address, `+${commit}:refs/fetched`];
    return connect(repo, address, connection).raw(args);
  };
  const download = async (address: string): Promise<string> => {
    const token = await tokenFor(origin, address);
    // A repository that has moved answers with a redirect, which the token must not follow.
    const anonymously = (): Promise<string> => fetchFrom(address, { protocols: WEB });
    if (!token) return retrying(anonymously);
    return retrying(() => fetchFrom(address, { token, protocols: WEB })).catch((error) =>
      anonymously().catch(() => Promise.reject(error)),
    );
  };

  for (const gitDir of gitDirs?.filter(existsSync) ?? []) {
    if (
      await fetchFrom(gitDir, { protocols: "file" }).then(
        () => true,
        () => false,
      )
    ) {
      return { repo, origin };
    }
  }
  const remedy = gitDirs
    ? 'Run "git submodule update --init --recursive" in your clone.'
    : `Check its address in ${SUBMODULE_LIST}, and that its commit is pushed. A private one must be on this host, and the "github-token" must be able to read it.`;
  if (!web) {
    const address = oneLine(withoutCredentials(listing.url));
    return { why: `It is a submodule at "${address}", which is no web address. ${remedy}` };
  }
  try {
    await download(web);
    return { repo, origin };
  } catch (error) {
    if (isDiskFull(error)) throw error;
    const said = oneLine(messageOf(error));
    return { why: `It is a submodule, and Ralph cannot fetch ${web}. ${remedy} Git said: ${said}` };
  }
}

/** Where git keeps a submodule: under its name, or in its own folder if it was added in place. */
function gitDirsOf(gitDir: string, { name, path }: Listing): string[] {
  if (`${name}/${path}`.split("/").includes("..")) return [];
  const inPlace = basename(gitDir) === ".git" ? [join(dirname(gitDir), path, ".git")] : [];
  return [join(gitDir, "modules", name), ...inPlace];
}

function retrying(action: () => Promise<string>): Promise<string> {
  const shouldRetry = ({ error }: { error: Error }): boolean =>
    !isDiskFull(error) && remedyForGit(error.message) === undefined && !lacksCommit(error.message);
  return pRetry(action, { retries: 2, minTimeout: 500, randomize: true, shouldRetry });
}
