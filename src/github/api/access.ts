import { type Account, isPerson } from "../events/event.ts";
import type { GitHub } from "./client.ts";
import { unless } from "./errors.ts";

/** Whether an account may give Ralph orders. Each person is looked up once. */
export type WriteAccessCheck = (account: Account | null | undefined) => Promise<boolean>;

/** A label proves nothing, since forms and triagers apply them. Nor does `author_association`. */
export function writeAccessCheck({ api, repo }: GitHub): WriteAccessCheck {
  const answers = new Map<string, boolean>();
  return async (account) => {
    if (!isPerson(account)) return false;
    const username = account.login;
    if (!answers.has(username)) {
      const lookup = api.repos.getCollaboratorPermissionLevel({ ...repo, username });
      const permission = (await unless([404], lookup))?.data.permission;
      answers.set(username, permission === "admin" || permission === "write");
    }
    return answers.get(username) === true;
  };
}
