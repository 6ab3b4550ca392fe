// How the CLI reaches the user's repository on GitHub.
import { type Origin, webAddress } from "../git/origin.ts";
import type { GitHub } from "../github/api/client.ts";

interface Access {
  apiUrl: string;
  token: string | undefined;
  /** Undefined unless the remote is on the server that this API belongs to. */
  repo: GitHub["repo"] | undefined;
  /** The repository's page. */
  url: string;
}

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
