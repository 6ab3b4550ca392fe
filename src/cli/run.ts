// `ralph run FILE`
import { homedir } from "node:os";
import { parse } from "node:path";
import { CONFIG_PATH } from "../contract/config.ts";
import { messageOf, RalphError } from "../contract/errors.ts";
import { objectionToAllowing, plainPath } from "../contract/grant.ts";
import type { Issue } from "../contract/issue.ts";
import { Secrets } from "../contract/secrets.ts";
import { secretsIn } from "../contract/settings.ts";
import { printable } from "../contract/text.ts";
import type { Command, Conclusion, Job } from "../loop/host.ts";
import { runJob } from "../loop/job.ts";
import { openConversation } from "./conversation.ts";
import { type AgentFlags, dollarsIn, settingsOf } from "./flags.ts";
import { interruption } from "./interruption.ts";
import { readIssue } from "./issue-file.ts";
import { removeLeftovers } from "./leftovers.ts";
import { openLocal, uncommittedConfig } from "./local.ts";
import { preflight } from "./preflight.ts";
import { exitCodeOf, jsonOf, reportOf } from "./result.ts";
import { terminalHost } from "./terminal-host.ts";

export interface RunFlags extends AgentFlags {
  retry?: boolean;
  guidance?: string;
  usd?: string;
  allow?: string[];
  update?: boolean;
  reproduce?: boolean;
  brainstorm?: boolean;
  json?: boolean;
}

const UNCOMMITTED = `Note: ${CONFIG_PATH} is not committed as it stands. This run reads the config from HEAD.\n`;

export async function run(file: string, flags: RunFlags): Promise<number> {
  const secrets = new Secrets();
  const conclusion = await runAndAsk(file, flags, secrets).catch(
    (error): Conclusion => ({ outcome: "error", reason: messageOf(error) }),
  );
  const output = flags.json
    ? JSON.stringify(jsonOf(runNameOf(file), file, conclusion), null, 2)
    : reportOf(file, conclusion);
  process.stderr.write(secrets.redact(`${conclusion.outcome}: ${printable(conclusion.reason)}\n`));
  if (output) process.stdout.write(secrets.redact(`${output}\n`));
  return exitCodeOf(conclusion);
}

/** `Fix the thing.md` is `Fix-the-thing`. The name must be fit for a git ref. */
export function runNameOf(file: string): string {
  const words = parse(file).name.match(/[\p{L}\p{M}\p{N}_]+([.-][\p{L}\p{M}\p{N}_]+)*/gu) ?? [];
  return (
    words
      .join("-")
      .replace(/^_+/, "")
      .replace(/\.lock$/, "-lock") || "issue"
  );
}

async function runAndAsk(file: string, flags: RunFlags, secrets: Secrets): Promise<Conclusion> {
  const settings = settingsOf(flags);
  secrets.add(...secretsIn(settings));
  let command: Command | undefined = commandOf(await readIssue(file), flags);
  const signal = interruption();
  using conversation = openConversation(signal);
  await removeLeftovers();

  let latest: Conclusion | undefined;
  for (;;) {
    await using local = await openLocal();
    const base = await local.head();
    const job: Job = {
      clone: local,
      host: terminalHost(base),
      request: { name: runNameOf(file), base, trusted: base.commit, command },
      settings,
      secrets,
      machine: { ...local.machine, home: homedir() },
      signal,
    };
    // A command with no issue is an answer, and by then the user has already seen this note.
    if (command.issue && (await uncommittedConfig(local, base.commit)) !== undefined) {
      process.stderr.write(UNCOMMITTED);
    }
    await preflight(local, job);
    const conclusion = await runJob(job);
    // When an answer is refused, the earlier result stands and its question is asked again.
    if (latest && conclusion.outcome === "ignored") process.stderr.write(`${conclusion.reason}\n`);
    else latest = conclusion;

    command =
      latest.outcome === "blocked" ? await conversation.nextCommand(conclusion.state) : undefined;
    if (!command) return latest;
  }
}

function commandOf(issue: Issue, flags: RunFlags): Command {
  const { retry, guidance, usd, allow, update, reproduce, brainstorm } = flags;
  const objection = allow?.map(plainPath).map(objectionToAllowing).find(Boolean);
  if (objection) throw new RalphError(objection);
  const hasTerms = guidance !== undefined || usd !== undefined || allow !== undefined;
  if (brainstorm && hasTerms) {
    throw new RalphError(
      '--brainstorm takes no --guidance, --usd or --allow. Put the guidance in the file, and the cap under "budget" in the config.',
    );
  }
  if (reproduce && (brainstorm || allow)) {
    throw new RalphError("--reproduce takes no --brainstorm or --allow. Give those with the fix.");
  }
  if (update && (brainstorm || reproduce)) {
    throw new RalphError("--update takes no --brainstorm or --reproduce. Give one of them.");
  }
  if (brainstorm) return { kind: "brainstorm", issue };
  if (!retry && !update && !reproduce && !hasTerms) return { kind: "resume", issue };
  const cap = dollarsIn(usd);
  if (reproduce) return { kind: "reproduce", issue, guidance, usd: cap };
  return { kind: update ? "update" : "retry", issue, guidance, usd: cap, allow };
}
