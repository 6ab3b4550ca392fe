// What `ralph doctor` tries. Each finding that is not "ok" says what to do.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { chooseAgent } from "../agents/choose.ts";
import type { Settings } from "../contract/settings.ts";
import { DEFAULT_USES, WORKFLOW_PATH } from "../contract/workflow.ts";
import type { Repository } from "../git/repository.ts";
import type { Project } from "../verify/project.ts";
import type { View } from "../verify/workspace/workspaces.ts";
import type { Finding } from "./findings.ts";

/** The first with `git merge-tree --write-tree`. */
const OLDEST_GIT = "2.38";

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
