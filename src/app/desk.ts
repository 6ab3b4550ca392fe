import { basename } from "node:path";
import { Secrets } from "../contract/secrets.ts";
import { WORKFLOW_PATH } from "../contract/workflow.ts";
import { writerTest } from "../github/access.ts";
import { type Connection, connect } from "../github/api.ts";
import type { Desk } from "../github/site.ts";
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
  const api = connect(connection);
  const github = { api, repo: { owner: repository.owner.login, repo: repository.name } };
  return {
    github,
    isWriter: writerTest(github),
    states: statesInApi(github),
    voice: new Voice(new Secrets(), { repoUrl: repository.html_url }),
    workflow: { file: basename(WORKFLOW_PATH), branch: repository.default_branch },
    settings,
  };
}
