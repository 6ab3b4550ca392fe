import { basename } from "node:path";
import { Secrets } from "../contract/secrets.ts";
import { WORKFLOW_PATH } from "../contract/workflow.ts";
import { writerTest } from "../github/api/access.ts";
import { type Connection, connect } from "../github/api/client.ts";
import type { Desk } from "../github/desk.ts";
import { Voice } from "../github/voice.ts";
import type { Delivery } from "./payloads.ts";
import type { Settings } from "./settings.ts";
import { statesInApi } from "./states.ts";

export interface AppDesk extends Desk {
  settings: Settings;
}

/** It makes no request, not even for a token, until a handler does. */
export function openDesk(
  connection: Connection,
  { repository }: Delivery,
  settings: Settings,
): AppDesk {
  const repo = { owner: repository.owner.login, repo: repository.name };
  const github = { api: connect(connection), repo };
  const repoUrl = repository.html_url ?? `${settings.githubUrl}/${repo.owner}/${repo.repo}`;
  return {
    github,
    isWriter: writerTest(github),
    states: statesInApi(github),
    voice: new Voice(new Secrets(), { repoUrl }),
    workflow: { file: basename(WORKFLOW_PATH), branch: repository.default_branch },
    settings,
  };
}
