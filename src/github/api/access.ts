import { type Account, isPerson } from "../events/event.ts";
import type { GitHub } from "./client.ts";
import { unless } from "./errors.ts";

/** Whether an account has write access, and so may give commands. Each is looked up once. */
export type WriteAccessCheck = (account: Account | null | undefined) => Promise<boolean>;

/**
 * Asks for the permission itself. A label is no proof of it, since issue forms and triagers can add
 * labels, and nor is `author_association`.
 */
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
