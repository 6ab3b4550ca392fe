// `ralph doctor`: tries all that a run needs. Only `--online` asks a model anything.
import { CONFIG_PATH, type Config, readConfig } from "../contract/config.ts";
import { readSettings, type Settings, secretsIn } from "../contract/settings.ts";
import { count, short } from "../contract/text.ts";
import { requireBubblewrap } from "../sandbox/install.ts";
import { configAt } from "../verify/config-file.ts";
import { type Opener, openerOf, type Project } from "../verify/project.ts";
import { tryAgent } from "./doctor/agent.ts";
import { NOT_TRIED, tryRepository } from "./doctor/checks.ts";
import { type Finding, Findings } from "./doctor/findings.ts";
import { tryGitHub } from "./doctor/github.ts";
import { tryGit, tryWorkflow } from "./doctor/steps.ts";
import { type AgentFlags, settingsOf } from "./flags.ts";
import { type Local, openLocal, uncommittedConfig } from "./local.ts";

export interface DoctorFlags extends AgentFlags {
  json?: boolean;
  online?: boolean;
}

export async function doctor(flags: DoctorFlags): Promise<number> {
  const settings = readSettings(settingsOf(flags));
  await using local = await openLocal();
  const findings = new Findings(flags.json ? console.error : console.log);
  findings.secrets.add(...secretsIn(settings));

  const opener = await tryMachine(local, settings, findings, Boolean(flags.online));
  const tried = opener ? await tryRepository(local, opener, findings) : { setup: "", checks: [] };
  if (!opener) findings.print("checks", NOT_TRIED);
  if (flags.online) await tryGitHub(local, findings);

  const { problems } = findings;
  findings.write(
    problems > 0 ? `\n${count(problems, "problem")} to fix.` : "\nRalph can work here.",
  );
  if (flags.json) {
    console.log(findings.secrets.redact(JSON.stringify({ ok: problems === 0, ...tried }, null, 2)));
  }
  return problems > 0 ? 1 : 0;
}

/** Gives nothing if the repository cannot be opened. */
async function tryMachine(
  local: Local,
  settings: Settings,
  findings: Findings,
  isOnline: boolean,
): Promise<Opener | undefined> {
  const base = (await local.head()).commit;
  await findings.record("git", () => tryGit(local.repo));
  await findings.record("workflow", () => tryWorkflow(local.root));
  const sandbox = await findings.record("sandbox", () => trySandbox(settings));
  const read = await findings.record("config", () => tryConfig(local, base));

  const { secrets, signal } = findings;
  const options = { clone: local, machine: local.machine, secrets, signal, base };
  const opened =
    sandbox &&
    read &&
    (await findings.record("repository", async () => {
      const opener = await openerOf({ ...options, config: read.config, sandbox: settings.sandbox });
      return { status: "ok", text: `trying HEAD, ${short(base)}, in a copy`, opener };
    }));
  const view = { tree: await local.repo.treeOf(base), parent: base };
  const config = read?.config ?? readConfig("");
  const open = async (): Promise<Project | undefined> => opened?.opener.open();
  await tryAgent({ settings, config, open, view, isOnline }, findings);
  return opened?.opener;
}

async function trySandbox({ sandbox }: Settings): Promise<Finding> {
  if (sandbox === "none") {
    return { status: "note", text: "none, so agents and checks can reach all that you can" };
  }
  await requireBubblewrap(false);
  return { status: "ok", text: "bubblewrap starts" };
}

/** The file as it is on disk, so that it can be tried before it is committed. */
async function tryConfig(local: Local, head: string): Promise<Finding & { config: Config }> {
  const text = await uncommittedConfig(local, head);
  if (text !== undefined) {
    const words = `${CONFIG_PATH} is valid. Runs will use it once it is committed.`;
    return { status: "note", text: words, config: readConfig(text) };
  }
  const committed = await local.repo.readText(head, CONFIG_PATH);
  const words = committed === undefined ? "none, so setup and checks are inferred" : "valid";
  return { status: "ok", text: words, config: await configAt(local.repo, head) };
}
