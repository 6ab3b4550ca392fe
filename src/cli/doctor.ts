// `ralph doctor`: tries all that a run needs, and calls no model.
import { CONFIG_PATH, type Config, readConfig } from "../contract/config.ts";
import { messageOf } from "../contract/errors.ts";
import { Secrets } from "../contract/secrets.ts";
import { readSettings, type Settings } from "../contract/settings.ts";
import { count, tail } from "../contract/text.ts";
import { requireBubblewrap } from "../sandbox/install.ts";
import { configAt, openProject } from "../verify/project.ts";
import { type Finding, tryAgent, tryCheck, tryGit, trySetup, tryWorkflow } from "./doctor-steps.ts";
import { type AgentFlags, settingsOf } from "./flags.ts";
import { interruption } from "./interruption.ts";
import { type Local, openLocal, uncommittedConfig } from "./local.ts";
import { logBlock, statusLine } from "./terminal.ts";

export async function doctor(flags: AgentFlags): Promise<number> {
  const settings = readSettings(settingsOf(flags));
  await using local = await openLocal();
  const findings = new Findings();
  findings.secrets.add(settings["api-key"]);

  await tryAll(local, settings, findings);
  const { problems } = findings;
  console.log(problems > 0 ? `\n${count(problems, "problem")} to fix.` : "\nRalph can work here.");
  return problems > 0 ? 1 : 0;
}

async function tryAll(local: Local, settings: Settings, findings: Findings): Promise<void> {
  const base = (await local.head()).commit;
  await findings.record("git", () => tryGit(local.repo));
  await findings.record("workflow", () => tryWorkflow(local.root));
  const sandbox = await findings.record("sandbox", () => trySandbox(settings));
  const read = await findings.record("config", () => tryConfig(local, base));

  const options = { clone: local, machine: local.machine, secrets: findings.secrets, base };
  const opened =
    sandbox &&
    read &&
    (await findings.record("repository", async () => {
      const { config } = read;
      const project = await openProject({
        ...options,
        config,
        sandbox: settings.sandbox,
        signal: findings.signal,
      });
      return { status: "ok", text: `trying HEAD, ${base.slice(0, 7)}, in a copy`, project };
    }));
  const view = { tree: await local.repo.treeOf(base), parent: base };
  await findings.record("agent", () => tryAgent(settings, opened?.project, view));

  if (!opened || !(await findings.record("setup", () => trySetup(opened.project, view)))) {
    return findings.print("checks", {
      status: "note",
      text: "not tried, until the above is fixed",
    });
  }
  const { project } = opened;
  for (const check of project.checks) {
    await findings.record(`check ${check.name}`, () => tryCheck(project, view, check));
  }
  if (project.checks.length === 0) {
    const text = `none is configured or inferred, so only a task's own tests check it. Add "checks" to ${CONFIG_PATH}.`;
    findings.print("checks", { status: "note", text });
  }
}

/** Prints each finding as it comes, and counts the problems. */
class Findings {
  readonly secrets = new Secrets();
  readonly signal = interruption();
  problems = 0;

  /** Gives nothing when the step fails. */
  async record<Found extends Finding>(
    subject: string,
    step: () => Promise<Found>,
  ): Promise<Found | undefined> {
    try {
      const found = await step();
      this.print(subject, found);
      return found.status === "FAIL" ? undefined : found;
    } catch (error) {
      this.signal.throwIfAborted();
      this.print(subject, { status: "FAIL", text: messageOf(error) });
      return undefined;
    }
  }

  print(subject: string, { status, text, log = "" }: Finding): void {
    if (status === "FAIL") this.problems += 1;
    const line = statusLine(status, this.secrets.redact(`${subject}: ${text}`));
    console.log(line + logBlock(tail(this.secrets.redact(log), 1200)));
  }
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
