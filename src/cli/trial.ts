// `ralph trial`: puts past commits through the loop, replayed or redone by an agent.
import { readConfig } from "../contract/config.ts";
import { readSettings } from "../contract/settings.ts";
import { count } from "../contract/text.ts";
import { requireBubblewrap } from "../sandbox/install.ts";
import { configAt } from "../verify/config-file.ts";
import { interruption } from "./interruption.ts";
import { removeLeftovers } from "./leftovers.ts";
import { openLocal, uncommittedConfig } from "./local.ts";
import { chooseCommits, type PastCommit } from "./trial/commits.ts";
import { joinRecords } from "./trial/join.ts";
import { readOptions, type TrialFlags } from "./trial/options.ts";
import { print } from "./trial/print.ts";
import { redo } from "./trial/redo.ts";
import { replay, type Trial } from "./trial/replay.ts";
import { lineOf, type Result, summaryOf } from "./trial/results.ts";

export async function trial(named: string[], flags: TrialFlags): Promise<number> {
  const options = readOptions(named, flags);
  if (flags.join) return print(await joinRecords(flags.join), flags);

  const { last } = options;
  const { sandbox } = readSettings({ sandbox: flags.sandbox });
  const signal = interruption();
  await removeLeftovers();

  await using local = await openLocal();
  const head = (await local.head()).commit;
  const text = await uncommittedConfig(local, head);
  const config = text === undefined ? await configAt(local.repo, head) : readConfig(text);
  if (sandbox !== "none") await requireBubblewrap(false);

  const commits = await chooseCommits({ local, config, signal }, { head, named, last });
  if (commits.length < last) {
    console.error(`Found ${count(commits.length, "commit")} that changed both code and tests.`);
  }

  const place = { local, config, sandbox, signal };
  if (flags.replay) return await replayAll(place, commits, flags);
  return print(await redo(place, commits, options), flags);
}

async function replayAll(place: Trial, commits: PastCommit[], flags: TrialFlags): Promise<number> {
  const results: Result[] = [];
  for (const commit of commits) {
    if (place.signal.aborted) break;
    const result = await replay(place, commit);
    results.push(result);
    (flags.json ? console.error : console.log)(lineOf(result));
  }
  console.log(flags.json ? JSON.stringify({ commits: results }, null, 2) : summaryOf(results));
  return place.signal.aborted ? 1 : 0;
}
