import { basename } from "node:path";
import { Secrets } from "../contract/secrets.ts";
import { WORKFLOW_PATH } from "../contract/workflow.ts";
import { writeAccessCheck } from "../github/api/access.ts";
import { type Connection, connect } from "../github/api/client.ts";
import type { GitHubContext } from "../github/context.ts";
import { Renderer } from "../github/renderer.ts";
import type { Delivery } from "./payloads.ts";
import type { AppSettings } from "./settings.ts";
import { statesInApi } from "./states.ts";

export interface AppContext extends GitHubContext {
  settings: AppSettings;
}

/** It makes no request, not even for a token, until a handler does. */
export function createContext(
  connection: Connection,
  { repository }: Delivery,
  settings: AppSettings,
): AppContext {
  const repo = { owner: repository.owner.login, repo: repository.name };
  const github = { api: connect(connection), repo };
  const repoUrl = repository.html_url ?? `${settings.githubUrl}/${repo.owner}/${repo.repo}`;
  return {
    github,
    isWriter: writeAccessCheck(github),
    states: statesInApi(github),
    renderer: new Renderer(new Secrets(), { repoUrl }),
    workflow: { file: basename(WORKFLOW_PATH), branch: repository.default_branch },
    settings,
  };
}
