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
      /bubblewrap is not installed.*apt-get install -y bubblewrap.*"sandbox" to "none"/,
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
