import pLimit from "p-limit";
import { stateRefOf } from "../contract/refs.ts";
import type { Secrets } from "../contract/secrets.ts";
import { readState, type State } from "../contract/state.ts";
import { commitFiles, type Files } from "./fast-import.ts";
import { RefsMoved, type RefUpdate, type Remote } from "./remote.ts";
import type { Repository } from "./repository.ts";

/** Another job or process has written the state, so this one must write nothing more. */
export class LeaseLost extends Error {}

/** Someone pushed to the branch. Nothing was written. */
export class BranchMoved extends Error {}

export interface Saving {
  /** Applied to the state only if the write succeeds. */
  change?: (state: State) => void;
  /** Written only with this save, and exactly as given. */
  files?: Files;
  /** Moves the branch in the same atomic push, or asserts where it is. */
  branch?: { from: string | undefined; to: string };
}

/** A run's state ref. Every write is a compare-and-swap. */
export class RunStore {
  private readonly repo: Repository;
  private readonly remote: Remote;
  private readonly secrets: Secrets;
  private readonly ref: string;
  private readonly oneAtATime = pLimit(1);
  private readonly staged: Files = new Map();
  private commit: string | undefined;
  private lost = false;

  constructor(repo: Repository, remote: Remote, secrets: Secrets, name: string) {
    this.secrets = secrets;
    this.repo = repo;
    this.remote = remote;
    this.ref = stateRefOf(name);
  }

  async load(): Promise<State | undefined> {
    this.commit = await this.remote.fetchOne(this.ref);
    if (!this.commit) return undefined;
    return readState((await this.repo.readText(this.commit, "state.json")) ?? "", this.ref);
  }

  async read(path: string): Promise<Buffer | undefined> {
    const staged = this.staged.get(path);
    if (staged !== undefined) return staged === null ? undefined : Buffer.from(staged);
    return this.commit ? this.repo.readFile(this.commit, path) : undefined;
  }

  /**
   * Adds a file to the next save, or deletes it there. Text is redacted; bytes stay as they are.
   */
  stage(path: string, content: string | Buffer | null): void {
    this.staged.set(path, typeof content === "string" ? this.secrets.redact(content) : content);
  }

  save(state: State, message: string, saving: Saving = {}): Promise<void> {
    const { change, branch } = saving;
    return this.oneAtATime(async () => {
      if (this.lost) throw new LeaseLost();
      const next = structuredClone(state);
      change?.(next);
      this.stage("state.json", `${JSON.stringify(next, null, 1)}\n`);
      const staged = new Map(this.staged);
      const files = new Map([...staged, ...(saving.files ?? [])]);
      const commit = await commitFiles(this.repo, { parent: this.commit, message, files });

      const updates = [{ ref: this.ref, from: this.commit, to: commit }];
      if (branch) updates.push({ ref: `refs/heads/${state.branch}`, ...branch });
      await this.push(updates);

      this.commit = commit;
      change?.(state);
      for (const [path, content] of staged) {
        if (this.staged.get(path) === content) this.staged.delete(path);
      }
    });
  }

  private async push(updates: RefUpdate[]): Promise<void> {
    try {
      await this.remote.push(updates);
    } catch (error) {
      if (!(error instanceof RefsMoved)) throw error;
      this.lost = error.refs.includes(this.ref);
      throw this.lost ? new LeaseLost() : new BranchMoved();
    }
  }
}
