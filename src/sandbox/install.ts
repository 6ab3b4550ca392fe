import { getExecOutput } from "@actions/exec";
import { messageOf, RalphError } from "../contract/errors.ts";
import { oneLine } from "../contract/text.ts";
import { ISOLATION } from "./bubblewrap.ts";

const INSTALL = "sudo apt-get update && sudo apt-get install -y bubblewrap";
// Ubuntu's AppArmor policy keeps ordinary users from making namespaces.
const ENABLE = "sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0";

/** Makes sure that bubblewrap works. Only a machine that GitHub throws away is ever changed. */
export async function requireBubblewrap(mayInstall: boolean): Promise<void> {
  let problem = await probe();
  for (const remedy of [INSTALL, ENABLE]) {
    if (!mayInstall || problem?.remedy !== remedy) continue;
    await getExecOutput("sh", ["-c", remedy], { silent: true, ignoreReturnCode: true });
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
    const options = { silent: true, ignoreReturnCode: true };
    const { exitCode, stderr } = await getExecOutput("bwrap", args, options);
    return exitCode === 0
      ? undefined
      : { cause: `bubblewrap said "${oneLine(stderr)}"`, remedy: ENABLE };
  } catch (error) {
    const isMissing = messageOf(error).includes("Unable to locate");
    return { cause: isMissing ? "bubblewrap is not installed" : messageOf(error), remedy: INSTALL };
  }
}
