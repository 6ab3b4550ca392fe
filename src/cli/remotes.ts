// The remotes of the user's repository.

import { simpleGit } from "simple-git";
import { messageOf, RalphError } from "../contract/errors.ts";
import { type Origin, webAddress } from "../git/origin.ts";
import type { GitHub } from "../github/api/client.ts";
import type { Local } from "./local.ts";
import { warn } from "./terminal.ts";

export interface RemoteFlags {
  remote?: string;
}

/** The remote to read, if the repository has one. */
export async function remoteOf(local: Local, { remote }: RemoteFlags): Promise<string | undefined> {
  const names = (await simpleGit(local.root).getRemotes()).map(({ name }) => name);
  if (remote === undefined) return names.includes("origin") ? "origin" : names[0];
  if (names.includes(remote)) return remote;
  throw new RalphError(`This repository has no remote "${remote}". "git remote" lists them.`);
}

/** Fetches with the user's own git, which knows their credentials. Offline, the last copy serves. */
export async function fetchInto(local: Local, remote: string, refspec: string): Promise<void> {
  const flags = ["--quiet", "--prune", "--no-tags", "--no-write-fetch-head", "--refmap="];
  await simpleGit(local.root)
    .raw(["fetch", ...flags, remote, refspec])
    .catch((error) => warn(`Cannot fetch from ${remote}. ${messageOf(error)}`));
}

/**
 * The prefix of the copies of a remote's state refs. It is apart from `refs/ralph-state/`, so that
 * a copy is never taken for a run to resume here.
 */
export function copiesOf(remote: string | undefined): string {
  return `refs/ralph-remotes/${remote}/`;
}

/** The name of origin's default branch. Only a clone knows it. */
export async function defaultBranchOfOrigin({ root }: Local): Promise<string | undefined> {
  const ref = await simpleGit(root)
    .raw(["symbolic-ref", "--short", "refs/remotes/origin/HEAD"])
    .catch(() => "");
  return ref.trim().replace(/^origin\//, "") || undefined;
}

interface Access {
  apiUrl: string;
  token: string | undefined;
  /** Undefined unless the remote is on the server that this API belongs to. */
  repo: GitHub["repo"] | undefined;
  /** The repository's page. */
  url: string;
}

/** How the CLI reaches the user's repository on GitHub. */
export function gitHubOf(origin: Origin): Access {
  const token = process.env.GITHUB_TOKEN?.trim() || process.env.GH_TOKEN?.trim();
  const apiUrl = process.env.GITHUB_API_URL?.replace(/\/+$/, "") || "https://api.github.com";
  const url = (webAddress(origin, origin.address ?? "") ?? "").replace(/\.git$/, "");
  const [host, apiHost] = [url, apiUrl].map((each) =>
    URL.parse(each)?.hostname.replace(/^(api|ssh|www)\./, ""),
  );
  const [, owner, repo] = /^\/([^/]+)\/([^/]+)$/.exec(URL.parse(url)?.pathname ?? "") ?? [];
  const isThere = host === apiHost && owner && repo;
  return { apiUrl, token, url, repo: isThere ? { owner, repo } : undefined };
}
