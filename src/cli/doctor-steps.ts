// What `ralph doctor` tries. Each finding that is not "ok" says what to do.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { chooseAgent } from "../agents/choose.ts";
import { CONFIG_PATH } from "../contract/config.ts";
import type { Settings } from "../contract/settings.ts";
import { failedIn, passedIn } from "../contract/test-result.ts";
import { count, duration } from "../contract/text.ts";
import { DEFAULT_USES, WORKFLOW_PATH } from "../contract/workflow.ts";
import type { Repository } from "../git/repository.ts";
import { few } from "../report/markdown.ts";
import { obstacleIn } from "../verify/cannot-run.ts";
import type { Check } from "../verify/check.ts";
import { assess, isGreen, STRICT } from "../verify/expectation.ts";
import type { Project } from "../verify/project.ts";
import { SetupFailed, type View } from "../verify/workspace/workspaces.ts";

/** The first with `git merge-tree --write-tree`. */
const OLDEST_GIT = "2.38";

export interface Finding {
  status: "ok" | "note" | "FAIL";
  text: string;
  log?: string;
}

export async function tryGit(repo: Repository): Promise<Finding> {
  const [version = ""] = /\d[\d.]*/.exec(await repo.git(["version"])) ?? [];
  return version.localeCompare(OLDEST_GIT, "en", { numeric: true }) >= 0
    ? { status: "ok", text: version }
    : { status: "FAIL", text: `${version} is too old. Install ${OLDEST_GIT} or newer.` };
}

export async function tryWorkflow(root: string): Promise<Finding> {
  const text = await readFile(join(root, WORKFLOW_PATH), "utf8").catch(() => undefined);
  if (text === undefined) {
    return { status: "note", text: `no ${WORKFLOW_PATH}. For GitHub, "ralph init" writes it.` };
  }
  return text.includes(DEFAULT_USES)
    ? {
        status: "note",
        text: `it still says ${DEFAULT_USES}. Put in the account that hosts Ralph.`,
      }
    : { status: "ok", text: `${WORKFLOW_PATH} is there` };
}

/** No agent is ever called, since any call may cost money. */
export async function tryAgent(
  settings: Settings,
  project: Project | undefined,
  view: View,
): Promise<Finding> {
  const agent = chooseAgent(settings);
  await agent.prepare();
  const command = settings["agent-command"];
  if (!command) {
    return { status: "ok", text: `${agent.name} is installed and has a key, which was not tried` };
  }

  const [, program] = /^([\w./-]+)(\s|$)/.exec(command) ?? [];
  if (!project || !program) return { status: "note", text: "its command was not looked for" };
  const { exitCode } = await project.workspaces.use(view, async (checkOut) => {
    const { run, env } = await checkOut("bare");
    const argv = ["sh", "-c", 'command -v -- "$0"', program];
    return run({ argv, env, timeoutMs: 60_000, readable: [] });
  });
  if (exitCode === 0) return { status: "ok", text: `${program} is found. It was not run.` };
  const remedy = "Put its folder on PATH, unless setup installs it.";
  return { status: "FAIL", text: `${program} is not found where agents run. ${remedy}` };
}

export async function trySetup({ workspaces }: Project, view: View): Promise<Finding> {
  try {
    await workspaces.use(view, (checkOut) => checkOut("check"));
  } catch (error) {
    if (!(error instanceof SetupFailed)) throw error;
    const text = `${error.message} Fix it, or set "setup" in ${CONFIG_PATH}.`;
    return { status: "FAIL", text, log: error.log };
  }
  const command = await workspaces.setupFor(view.tree);
  return { status: "ok", text: command ? `\`${command}\` works` : "nothing to install" };
}

export async function tryCheck(project: Project, view: View, check: Check): Promise<Finding> {
  const checkRun = await project.verifier.observe(view, check);
  const { observed, log, ms } = checkRun;
  const { tests, changedFiles } = observed;
  const command = `\`${check.run}\``;
  const fail = (text: string): Finding => ({ status: "FAIL", text: `${command} ${text}`, log });

  const obstacle = await obstacleIn(project, view, check, checkRun);
  if (obstacle) {
    const file = obstacle.hiddenFile ? ` (${obstacle.hiddenFile})` : "";
    const problem = `cannot ${check.kind === "hidden" ? "run" : "finish"}: ${obstacle.cause}${file}.`;
    if (!check.optional) return fail(`${problem} ${obstacle.remedy}`);
    return { status: "note", text: `${command} ${problem} It is optional, so runs go on.` };
  }
  if (changedFiles.length > 0) {
    const files = few(changedFiles, 5);
    return fail(`changes tracked files: ${files}. Make it only check them, or stop tracking them.`);
  }

  if (isGreen(observed)) {
    const named = tests ? count(passedIn(tests).length, "test") : "no named tests";
    return { status: "ok", text: `${command} passes in ${duration(ms)}, with ${named}` };
  }
  if (check.kind === "hidden") {
    return { status: "note", text: `${command} fails. No run is accepted until it passes.` };
  }

  const [first = ""] = assess(STRICT, observed).problems;
  const problem = first.endsWith(".") ? first : `${first}.`;
  if (passedIn(tests).length > 0 && failedIn(tests).length > 0) {
    const text = `${command} has ${count(failedIn(tests).length, "failing test")}, which runs will tolerate. ${problem}`;
    return { status: "note", text };
  }
  if (check.optional) {
    return { status: "note", text: `${command} fails. ${problem} It is optional, so runs go on.` };
  }
  return fail(
    `fails, so it cannot catch a bad change. ${problem} Fix it, or list what it needs under "network", "services" or "env".`,
  );
}
