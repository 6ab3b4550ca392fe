// The remote's lessons, reached with the user's own git, which knows their credentials.
import { basename } from "node:path";
import { simpleGit } from "simple-git";
import { messageOf, RalphError } from "../contract/errors.ts";
import { oneLine } from "../contract/text.ts";
import type { Store } from "../git/learnings-store.ts";
import type { RefUpdate } from "../git/remote.ts";
import type { Local } from "./local.ts";
import { copiesOf, fetchInto } from "./remotes.ts";

export function storeAt(local: Local, remote: string): Store {
  const copyOf = (ref: string): string => copiesOf(remote) + basename(ref);

  async function fetchOne(ref: string): Promise<string | undefined> {
    // A pattern, because git fails on a plain ref that the remote does not have.
    await fetchInto(local, remote, `+${ref}*:${copyOf(ref)}*`);
    return local.remote.fetchOne(copyOf(ref));
  }

  async function push(updates: RefUpdate[]): Promise<void> {
    // The user's git can push only what their repository holds.
    const copies = updates.map((update) => ({ ...update, ref: copyOf(update.ref) }));
    await local.remote.push(copies);

    // Each commit builds on the one fetched, so git refuses it if a run has written since.
    const specs = updates.map(({ ref, to }) => `${to}:${ref}`);
    try {
      await simpleGit(local.root).raw([
        "push",
        "--no-verify",
        "--no-follow-tags",
        remote,
        ...specs,
      ]);
    } catch (error) {
      // Left as it is, the copy would show an offline user a change that never happened.
      await local.remote.push(
        copies.map(({ ref, from = "", to }) => ({ ref, from: to, to: from })),
      );
      throw new RalphError(
        `Cannot change the lessons on ${remote}. Check that you may push there, and try again. Git said: ${oneLine(messageOf(error))}`,
      );
    }
  }

  return { repo: local.repo, remote: { fetchOne, push } };
}
