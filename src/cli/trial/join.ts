// `ralph trial --join`: one record from those of the shards.
import { readFile } from "node:fs/promises";
import { messageOf, RalphError } from "../../contract/errors.ts";
import { type Entry, keyOf, readRecord, type TrialRecord } from "./record.ts";

export async function joinRecords(files: string[]): Promise<TrialRecord> {
  const records = await Promise.all(files.map(recordIn));
  const [first] = records as [TrialRecord];
  const odd = records.findIndex(({ id }) => id !== first.id);
  if (odd >= 0) {
    throw new RalphError(
      `${files[0]} and ${files[odd]} are trials of different commits, configs or settings. Join only the shards of one trial.`,
    );
  }

  // A trial that two files hold counts once. Which one must not depend on its verdict.
  const entries = new Map<string, Entry>();
  for (const entry of records.flatMap(({ commits }) => commits)) {
    const known = entries.get(keyOf(entry));
    if (!known || !("verdict" in known)) entries.set(keyOf(entry), entry);
  }
  const byShard = new Map(records.map(({ shard, keyCheckUsd }) => [shard.join(), keyCheckUsd]));
  return {
    ...first,
    shard: first.planned,
    repeats: Math.max(...records.map(({ repeats }) => repeats)),
    keyCheckUsd: [...byShard.values()].reduce((sum, usd) => sum + usd, 0),
    commits: [...entries.values()],
    owner: undefined,
  };
}

async function recordIn(file: string): Promise<TrialRecord> {
  const text = await readFile(file, "utf8").catch((error) => {
    throw new RalphError(
      `Cannot read ${file}. Give --join the files that --results wrote. ${messageOf(error)}`,
    );
  });
  return readRecord(text, file);
}
