// What `ralph doctor` tries. Each finding that is not "ok" says what to do.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { DEFAULT_USES, WORKFLOW_PATH, watchesForTrouble } from "../../contract/workflow.ts";
import type { Repository } from "../../git/repository.ts";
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
  if (text.includes(DEFAULT_USES)) {
    const remedy = "Put in the account that hosts Ralph.";
    return { status: "note", text: `it still says ${DEFAULT_USES}. ${remedy}` };
  }
  if (!watchesForTrouble(text) && !text.includes("app-url")) {
    const remedy = 'To have Ralph fix those unasked, add the triggers that "ralph init" writes.';
    return { status: "note", text: `red CI and conflicts do not start it. ${remedy}` };
  }
  return { status: "ok", text: `${WORKFLOW_PATH} is there` };
}
