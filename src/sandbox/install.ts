import { type ExecFileException, execFile } from "node:child_process";
import { promisify } from "node:util";
import { messageOf, RalphError } from "../contract/errors.ts";
import { oneLine, tail } from "../contract/text.ts";
import { ISOLATION } from "./bubblewrap.ts";

const exec = promisify(execFile);

// The search for a missing program ends in the last two if PATH has an entry that cannot be read.
const NOT_FOUND = ["ENOENT", "EACCES", "ENOTDIR"];

// The update fails if any one source does, though bubblewrap's may be fine. And on a machine that
// has just started, an automatic upgrade may hold the lock.
const INSTALL =
  "sudo apt-get update; sudo apt-get -o DPkg::Lock::Timeout=120 install -y bubblewrap";
// Ubuntu's AppArmor policy keeps ordinary users from making namespaces.
const ENABLE = "sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0";

/** Makes sure that bubblewrap works. Only a machine that GitHub throws away is ever changed. */
export async function requireBubblewrap(mayInstall: boolean): Promise<void> {
  let problem = await probe();
  let failure: string | undefined;
  for (const remedy of [INSTALL, ENABLE]) {
    if (!mayInstall || problem?.remedy !== remedy) continue;
    failure = await failureOf(remedy);
    problem = await probe();
    if (problem?.remedy !== remedy) failure = undefined;
  }
  if (!problem) return;
  const advice = failure ?? `On Debian or Ubuntu, run \`${problem.remedy}\`.`;
  throw new RalphError(
    `The sandbox cannot start: ${problem.cause}. ${advice} ` +
      'To work without any sandbox, set "sandbox" to "none".',
  );
}

/** Runs the command. Undefined if it succeeds. */
async function failureOf(command: string): Promise<string | undefined> {
  try {
    await exec("sh", ["-c", command], { maxBuffer: 2 ** 28 });
    return undefined;
  } catch (error) {
    const said = (error as ExecFileException).stderr || messageOf(error);
    return `Ralph ran \`${command}\`, which failed: "${tail(oneLine(said, Infinity), 600)}".`;
  }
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
