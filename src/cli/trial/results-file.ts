// Keeps a trial's record on disk, so that a kill loses only the trial that was under way.
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import pLimit from "p-limit";
import { fingerprint } from "../../contract/digest.ts";
import { messageOf, RalphError } from "../../contract/errors.ts";
import { isRunning, thisProcess } from "../processes.ts";
import { type Entry, keyOf, readRecord, type TrialRecord } from "./record.ts";

/** Outside the repository, and the same for the same command. */
export function usualPath(root: string, { id, shard }: TrialRecord): string {
  const state = process.env.XDG_STATE_HOME || join(homedir(), ".local/state");
  return join(state, "ralph/trials", `${fingerprint([root, id, shard])}.json`);
}

export class ResultsFile {
  readonly path: string;
  readonly record: TrialRecord;
  private readonly oneAtATime = pLimit(1);

  private constructor(path: string, record: TrialRecord) {
    this.path = path;
    this.record = record;
  }

  /** `plan` has no results. It gets those that the file already holds. */
  static async open(path: string, plan: TrialRecord): Promise<ResultsFile> {
    const text = await readFile(path, "utf8").catch((error) =>
      error.code === "ENOENT" ? "" : cannotKeep(path, error),
    );
    const { id, owner, commits, keyCheckUsd } = text ? readRecord(text, path) : plan;
    if (id !== plan.id) {
      throw new RalphError(
        `${path} holds a trial of other commits, configs or settings. Run it as before, or give --results another file.`,
      );
    }
    if (owner && isRunning(owner)) {
      throw new RalphError(`Process ${owner.pid} is running this trial. Wait for it, or stop it.`);
    }
    // A skip cost nothing, and may have been down to this machine, so it is looked at again.
    const kept = commits.filter(({ outcome }) => outcome !== "skipped");
    const file = new ResultsFile(path, { ...plan, commits: kept, keyCheckUsd });
    await file.save();
    return file;
  }

  /** Replaces an earlier start of the same trial. */
  async put(entry: Entry): Promise<void> {
    const others = this.record.commits.filter((other) => keyOf(other) !== keyOf(entry));
    this.record.commits = [...others, entry];
    await this.save();
  }

  save(): Promise<void> {
    return this.write({ ...this.record, owner: thisProcess() });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.write(this.record);
  }

  private write(record: TrialRecord): Promise<void> {
    const text = `${JSON.stringify(record, null, 1)}\n`;
    const partial = `${this.path}.partial`;
    return this.oneAtATime(async () => {
      await mkdir(dirname(this.path), { recursive: true });
      await writeFile(partial, text);
      await rename(partial, this.path);
    }).catch((error) => cannotKeep(this.path, error));
  }
}

function cannotKeep(path: string, error: unknown): never {
  throw new RalphError(
    `Cannot keep the results in ${path}. Give --results a file that you can write. ${messageOf(error)}`,
  );
}
