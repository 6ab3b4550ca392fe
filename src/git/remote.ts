import pRetry from "p-retry";
import { messageOf, RalphError } from "../contract/errors.ts";
import { oneLine } from "../contract/text.ts";
import { connect } from "./connect.ts";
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

// Errors that a retry cannot fix. A rejection for a timeout or a lock is transient, so it is left
// out. GitHub sends one when its check of workflow files times out.
const PERMANENT_ERROR =
  /remote rejected(?!.*(timeout|lock|internal|failed to update))|error: 40[134]|Authentication failed|could not read Username|not found|does not appear/i;

function isTransient(error: Error): boolean {
  const isPermanent = error instanceof RefsMoved || error instanceof RalphError;
  return !isPermanent && !PERMANENT_ERROR.test(error.message);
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
        const now = await this.list(updates.map(({ ref }) => ref));
        if (updates.some(({ ref, from, to }) => from !== to && now.get(ref) === to)) return;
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
    return connect(this.repo, { token: await this.token?.() }).raw(args);
  }

  private async retrying<Result>(verb: string, action: () => Promise<Result>): Promise<Result> {
    try {
      return await pRetry(action, {
        retries: 4,
        minTimeout: 500,
        randomize: true,
        shouldRetry: ({ error }) => isTransient(error),
      });
    } catch (error) {
      if (error instanceof RefsMoved || error instanceof RalphError) throw error;
      const remedy = this.url.startsWith("http")
        ? 'Check that the job has the permission "contents: write", and that no rule protects ralph/* branches.'
        : "Check that the repository is writable, and that the run's branch is not checked out.";
      throw new RalphError(
        `Cannot ${verb} the repository. ${remedy} Git said: ${oneLine(messageOf(error), 600)}`,
      );
    }
  }
}
