// `ralph doctor`: tries all that a run needs, and calls no model.
import { CONFIG_PATH, type Config, readConfig } from "../contract/config.ts";
import { messageOf } from "../contract/errors.ts";
import { Secrets } from "../contract/secrets.ts";
import { readSettings, type Settings } from "../contract/settings.ts";
import { count, tail } from "../contract/text.ts";
import { requireBubblewrap } from "../sandbox/install.ts";
import { configAt, openProject } from "../verify/project.ts";
import { type Finding, tryAgent, tryCheck, tryGit, trySetup, tryWorkflow } from "./examinations.ts";
import { type AgentFlags, settingsOf } from "./flags.ts";
import { interruption } from "./interruption.ts";
import { type Local, openLocal, uncommittedConfig } from "./local.ts";
import { logBlock, statusLine } from "./terminal.ts";

export async function doctor(flags: AgentFlags): Promise<number> {
  const settings = readSettings(settingsOf(flags));
  await using local = await openLocal();
  const chart = new Chart();
  chart.secrets.add(settings["api-key"]);

  await examine(local, settings, chart);
  const { faults } = chart;
  console.log(faults > 0 ? `\n${count(faults, "problem")} to mend.` : "\nRalph can work here.");
  return faults > 0 ? 1 : 0;
}

async function examine(local: Local, settings: Settings, chart: Chart): Promise<void> {
  const base = (await local.head()).commit;
  await chart.record("git", () => tryGit(local.repo));
  await chart.record("workflow", () => tryWorkflow(local.root));
  const sandbox = await chart.record("sandbox", () => trySandbox(settings));
  const read = await chart.record("config", () => tryConfig(local, base));

  const site = { clone: local, machine: local.machine, secrets: chart.secrets, base };
  const opened =
    sandbox &&
    read &&
    (await chart.record("repository", async () => {
      const { config } = read;
      const project = await openProject({
        ...site,
        config,
        sandbox: settings.sandbox,
        signal: chart.signal,
      });
      return { status: "ok", text: `trying HEAD, ${base.slice(0, 7)}, in a copy`, project };
    }));
  const view = { tree: await local.repo.treeOf(base), parent: base };
  await chart.record("agent", () => tryAgent(settings, opened?.project, view));

  if (!opened || !(await chart.record("setup", () => trySetup(opened.project, view)))) {
    return chart.print("checks", { status: "note", text: "not tried, until the above is mended" });
  }
  const { project } = opened;
  for (const check of project.checks) {
    await chart.record(`check ${check.name}`, () => tryCheck(project, view, check));
  }
  if (project.checks.length === 0) {
    const text = `none is configured or inferred, so only a task's own tests gate it. Add "checks" to ${CONFIG_PATH}.`;
    chart.print("checks", { status: "note", text });
  }
}

/** Prints each finding as it comes, and counts the faults. */
class Chart {
  readonly secrets = new Secrets();
  readonly signal = interruption();
  faults = 0;

  /** Gives nothing when the examination fails. */
  async record<Found extends Finding>(
    subject: string,
    examination: () => Promise<Found>,
  ): Promise<Found | undefined> {
    try {
      const found = await examination();
      this.print(subject, found);
      return found.status === "FAIL" ? undefined : found;
    } catch (error) {
      this.signal.throwIfAborted();
      this.print(subject, { status: "FAIL", text: messageOf(error) });
      return undefined;
    }
  }

  print(subject: string, { status, text, log = "" }: Finding): void {
    if (status === "FAIL") this.faults += 1;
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
