import pRetry from "p-retry";
import { messageOf, RalphError } from "../contract/errors.ts";
import { oneLine } from "../contract/text.ts";
import { connect } from "./connect.ts";
import { remedyForGit, WORKFLOW_REFUSAL } from "./faults.ts";
import type { Origin } from "./origin.ts";
import { requireFiles } from "./partial-clone.ts";
import type { Repository } from "./repository.ts";

/** Moves `ref` to `to`, only if it is at `from`. No `from` means that it must not exist. */
export interface RefUpdate {
  ref: string;
  from: string | undefined;
  to: string;
}

/** Someone else moved these refs first, so nothing was written. */
export class RefsMoved extends Error {
  readonly refs: string[];

  constructor(refs: string[]) {
    super(`${refs.join(" and ")} changed meanwhile.`);
    this.refs = refs;
  }
}

export class WorkflowRefused extends RalphError {}

const RETRIES = 4;

function isTransient(error: Error): boolean {
  const isSettled = error instanceof RefsMoved || error instanceof RalphError;
  return !isSettled && remedyForGit(error.message) === undefined;
}

function fits(ref: string, pattern: string): boolean {
  return pattern.endsWith("*") ? ref.startsWith(pattern.slice(0, -1)) : ref === pattern;
}

/** The repository that the run belongs to. Transient errors are retried. */
export class Remote {
  private readonly repo: Repository;
  private readonly url: string;
  private readonly token: Origin["token"];

  constructor(repo: Repository, origin: Origin) {
    this.repo = repo;
    this.url = origin.url;
    this.token = origin.token;
  }

  /** The commits of the refs that exist. A pattern may end in `*`. */
  async list(patterns: string[]): Promise<Map<string, string>> {
    // HEAD is always asked for, since simple-git sleeps after a command that prints nothing.
    const args = ["ls-remote", this.url, "HEAD", ...patterns];
    const lines = (await this.retrying("read", () => this.git(args))).split("\n");
    const refs = lines.map((line) => line.split("\t").reverse() as [string, string]);
    return new Map(refs.filter(([ref]) => patterns.some((pattern) => fits(ref, pattern))));
  }

  /** Undefined for a repository with no commit. */
  async defaultBranch(): Promise<string | undefined> {
    const args = ["ls-remote", "--symref", this.url, "HEAD"];
    const listing = await this.retrying("read", () => this.git(args));
    return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listing)?.[1];
  }

  /** Fetches those of `refs` that exist, and gives their commits. */
  async fetch(refs: string[]): Promise<Map<string, string>> {
    const listed = await this.list(refs);
    const present = refs.filter((ref) => listed.has(ref));
    if (present.length === 0) return new Map();

    const localName = (ref: string): string => `refs/fetched/${ref}`;
    const specs = present.map((ref) => `+${ref}:${localName(ref)}`);
    // The tags of a branch's history come in the same request. Ralph's own refs have none.
    const tags = present.every((ref) => ref.startsWith("refs/ralph")) ? ["--no-tags"] : [];
    const flags = ["--verbose", ...tags, "--update-shallow", "--no-auto-gc"];
    await this.retrying("fetch from", () => this.git(["fetch", ...flags, this.url, ...specs]));

    const commits = (await this.repo.git(["rev-parse", ...present.map(localName)])).split("\n");
    await requireFiles(this.repo, commits);
    return new Map(present.map((ref, i) => [ref, commits[i] ?? ""]));
  }

  async fetchOne(ref: string): Promise<string | undefined> {
    return (await this.fetch([ref])).get(ref);
  }

  /** Makes every update or none. */
  async push(updates: RefUpdate[]): Promise<void> {
    const leases = updates.map(({ ref, from = "" }) => `--force-with-lease=${ref}:${from}`);
    const specs = updates.map(({ ref, to }) => `${to}:${ref}`);
    const flags = ["--atomic", "--porcelain", "--no-verify", "--no-follow-tags", "--no-signed"];

    await this.retrying("push to", async () => {
      try {
        await this.git(["push", ...flags, ...leases, this.url, ...specs]);
      } catch (error) {
        // The push may have succeeded with only its reply lost, so look at where the refs are now.
        // That also tells a lost race from a busy server, which both say "cannot lock ref".
        const now = await this.list(updates.map(({ ref }) => ref));
        const changes = updates.filter(({ from, to }) => from !== to);
        if (changes.some(({ ref, to }) => now.get(ref) === to)) {
          // Git refuses a hidden ref before its transaction starts, and then writes the others.
          if (changes.some(({ ref, from }) => now.get(ref) === from)) throw error;
          return;
        }
        const moved = updates.filter(({ ref, from }) => now.get(ref) !== from);
        throw moved.length > 0 ? new RefsMoved(moved.map(({ ref }) => ref)) : error;
      }
    });
  }

  /** Deletes a ref that only Ralph uses. */
  async remove(ref: string): Promise<void> {
    await this.retrying("push to", () => this.git(["push", "--no-verify", this.url, `:${ref}`]));
  }

  private async git(args: string[]): Promise<string> {
    return connect(this.repo, this.url, { token: await this.token?.() }).raw(args);
  }

  private async retrying<Result>(verb: string, action: () => Promise<Result>): Promise<Result> {
    try {
      return await pRetry(action, {
        retries: RETRIES,
        minTimeout: 500,
        randomize: true,
        shouldRetry: ({ error }) => isTransient(error),
      });
    } catch (error) {
      if (error instanceof RefsMoved || error instanceof RalphError) throw error;
      const said = messageOf(error);
      const remedy = remedyForGit(said) ?? `Ralph tried ${RETRIES + 1} times.`;
      // Long enough for the link that ends a refusal by GitHub's push protection.
      const message = `Cannot ${verb} the repository. ${remedy} Git said: ${oneLine(said, 1200)}`;
      throw WORKFLOW_REFUSAL.test(said) ? new WorkflowRefused(message) : new RalphError(message);
    }
  }
}
