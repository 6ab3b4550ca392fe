import { type ExecFileException, execFile } from "node:child_process";
import { promisify } from "node:util";
import { messageOf, RalphError } from "../contract/errors.ts";
import { oneLine } from "../contract/text.ts";
import { ISOLATION } from "./bubblewrap.ts";

const exec = promisify(execFile);

// The search for a missing program ends in the last two if PATH has an entry that cannot be read.
const NOT_FOUND = ["ENOENT", "EACCES", "ENOTDIR"];

const INSTALL = "sudo apt-get update && sudo apt-get install -y bubblewrap";
// Ubuntu's AppArmor policy keeps ordinary users from making namespaces.
const ENABLE = "sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0";

/** Makes sure that bubblewrap works. Only a machine that GitHub throws away is ever changed. */
export async function requireBubblewrap(mayInstall: boolean): Promise<void> {
  let problem = await probe();
  for (const remedy of [INSTALL, ENABLE]) {
    if (!mayInstall || problem?.remedy !== remedy) continue;
    // The next probe tells whether it worked.
    await exec("sh", ["-c", remedy], { maxBuffer: 2 ** 28 }).catch(() => {});
    problem = await probe();
  }
  if (!problem) return;
  throw new RalphError(
    `The sandbox cannot start: ${problem.cause}. On Debian or Ubuntu, run \`${problem.remedy}\`. ` +
      'To work without any sandbox, set "sandbox" to "none".',
  );
}

async function probe(): Promise<{ cause: string; remedy: string } | undefined> {
  const args = [...ISOLATION, "--ro-bind", "/", "/", "--proc", "/proc", "true"];
  try {
    await exec("bwrap", args);
    return undefined;
  } catch (error) {
    const { code, stderr = "" } = error as ExecFileException;
    if (typeof code !== "string") {
      return { cause: `bubblewrap said "${oneLine(stderr)}"`, remedy: ENABLE };
    }
    const isMissing = NOT_FOUND.includes(code);
    return { cause: isMissing ? "bubblewrap is not installed" : messageOf(error), remedy: INSTALL };
  }
}
