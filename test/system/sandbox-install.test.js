import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { requireBubblewrap } from "../../src/sandbox/install.ts";
import { scratch } from "../support/machine.js";
import { startTeam } from "../support/team.js";

afterEach(() => vi.unstubAllEnvs());

function writeProgram(folder, name, script) {
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

it("finds that bubblewrap works here", async () => {
  await expect(requireBubblewrap(false)).resolves.toBeUndefined();
});

it("keeps stdout for the JSON when PATH has an entry that cannot be searched", async () => {
  const project = startTeam({ config: "budget: { proof-time: 0s }" });
  project.env.PATH = `${project.issueFile}:${project.env.PATH}`;

  expect((await project.run()).outcome).toBe("accepted");
});

describe("where bubblewrap does not work", () => {
  /** A machine whose only programs are `sh` and a `sudo` that does nothing but write down. */
  function bareMachine() {
    const bin = scratch();
    symlinkSync("/bin/sh", join(bin, "sh"));
    writeProgram(bin, "sudo", `echo "$*" >> ${bin}/asked`);
    vi.stubEnv("PATH", bin);
    return { bin, asked: join(bin, "asked") };
  }

  it("Ralph gives the command that installs it, and changes nothing", async () => {
    const { asked } = bareMachine();

    await expect(requireBubblewrap(false)).rejects.toThrow(
      /bubblewrap is not installed.*apt-get .*install -y bubblewrap.*"sandbox" to "none"/,
    );
    expect(existsSync(asked)).toBe(false);
  });

  it("Ralph knows that it is missing, even past an entry of PATH that cannot be searched", async () => {
    const { bin } = bareMachine();
    vi.stubEnv("PATH", `${bin}:${bin}/sudo`);

    await expect(requireBubblewrap(false)).rejects.toThrow("bubblewrap is not installed");
  });

  it("Ralph gives the command that enables it", async () => {
    writeProgram(bareMachine().bin, "bwrap", "echo 'uid map: Permission denied' >&2; exit 1");

    await expect(requireBubblewrap(false)).rejects.toThrow(/Permission denied.*sudo sysctl/);
  });

  const BAD_SOURCE = "E: The repository 'https://example.com stable Release' is not signed.";

  /** Its `apt-get update` fails as it does on one bad source. `install` is a script. */
  function machineWithBadSource(install) {
    const { bin } = bareMachine();
    writeProgram(bin, "sudo", 'exec "$@"');
    writeProgram(bin, "packaged", "true");
    const update = `echo "${BAD_SOURCE}" >&2; exit 100`;
    writeProgram(bin, "apt-get", `cd ${bin}; if [ "$1" = update ]; then ${update}; fi; ${install}`);
    return bin;
  }

  it("Ralph installs it though the update fails on someone else's source", async () => {
    const bin = machineWithBadSource("/bin/cp packaged bwrap");

    await requireBubblewrap(true);

    expect(existsSync(join(bin, "bwrap"))).toBe(true);
  });

  it("Ralph quotes apt when it cannot be installed", async () => {
    machineWithBadSource("echo 'E: Unable to locate package bubblewrap' >&2; exit 100");

    await expect(requireBubblewrap(true)).rejects.toThrow(
      `${BAD_SOURCE} E: Unable to locate package bubblewrap`,
    );
  });

  it("Ralph installs and enables it on a machine that is thrown away", async () => {
    const { bin, asked } = bareMachine();
    writeProgram(bin, "packaged", `/bin/grep -q sysctl ${asked}`);
    writeProgram(bin, "sudo", `echo "$*" >> ${asked}; /bin/cp ${bin}/packaged ${bin}/bwrap`);

    await requireBubblewrap(true);

    expect(readFileSync(asked, "utf8")).toMatch(
      /install -y bubblewrap\nsysctl -w kernel\.apparmor/,
    );
  });
});
