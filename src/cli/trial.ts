// `ralph trial --replay`: puts past commits through the loop, to see if Ralph suits a repository.
import { readConfig } from "../contract/config.ts";
import { RalphError } from "../contract/errors.ts";
import { readSettings } from "../contract/settings.ts";
import { count } from "../contract/text.ts";
import { requireBubblewrap } from "../sandbox/install.ts";
import { configAt } from "../verify/config-file.ts";
import { interruption } from "./interruption.ts";
import { removeLeftovers } from "./leftovers.ts";
import { openLocal, uncommittedConfig } from "./local.ts";
import { chooseCommits } from "./trial/commits.ts";
import { replay } from "./trial/replay.ts";
import { lineOf, type Result, summaryOf } from "./trial/results.ts";

const USUAL_COUNT = 10;

export interface TrialFlags {
  replay?: boolean;
  last?: string;
  sandbox?: string;
  json?: boolean;
}

export async function trial(named: string[], flags: TrialFlags): Promise<number> {
  if (!flags.replay) {
    throw new RalphError(
      "A trial with a real agent is not available yet. Add --replay, which needs no model.",
    );
  }
  const last = countIn(flags.last) ?? (named.length > 0 ? 0 : USUAL_COUNT);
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

  const results: Result[] = [];
  for (const commit of commits) {
    if (signal.aborted) break;
    const result = await replay({ local, config, sandbox, signal }, commit);
    results.push(result);
    (flags.json ? console.error : console.log)(lineOf(result));
  }
  console.log(flags.json ? JSON.stringify({ commits: results }, null, 2) : summaryOf(results));
  return signal.aborted ? 1 : 0;
}

function countIn(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new RalphError(`--last must be a whole number above 0, like 20, not "${text}".`);
}
