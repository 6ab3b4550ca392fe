// Whether a local run's owner is alive, and which temporary folders a run may remove.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { markAsOwn, removeLeftovers } from "../../src/cli/leftovers.ts";
import { isRunning, thisProcess } from "../../src/cli/processes.ts";
import { scratch, writeFiles } from "../support/machine.js";

const HOUR = 3_600_000;

/** A live process with this command line, which waits for input that never comes. */
async function waiting(script, ...args) {
  const folder = scratch();
  writeFiles(folder, { [script]: "echo ready; read line\n" });
  const child = spawn("sh", [join(folder, script), ...args]);
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child.stdout, "data");
  return child;
}

async function deadPid() {
  const child = spawn("true");
  await once(child, "close");
  return child.pid;
}

describe("the owner of a lease", () => {
  const self = thisProcess();
  const [boot, ticks] = self.started.split("/");

  it.each([
    ["the very process", {}, true],
    ["an earlier process with this pid", { started: `${boot}/${ticks - 1}` }, false],
    ["a process of an earlier boot", { started: `other/${ticks}` }, false],
    ["a pid that names a group", { pid: -1 }, false],
    ["a pid that no process can have", { pid: 2 ** 40 }, false],
    ["a process on another host", { host: "elsewhere" }, undefined],
  ])("is alive or not: %s", (_, change, expected) => {
    expect(isRunning({ ...self, ...change })).toBe(expected);
  });

  it("is dead once its pid is free, or is that of another run", async () => {
    const other = await waiting("ralph", "run", "slug.md");

    expect(isRunning({ ...self, pid: await deadPid() })).toBe(false);
    expect(isRunning({ ...self, pid: other.pid })).toBe(false);
  });

  it.each([
    ["ralph run slug.md", HOUR, true],
    ["cli.js run slug.md", HOUR, true],
    ["ralph run slug.md", -HOUR, false],
    ["ralph serve", HOUR, false],
    ["npm run build", HOUR, false],
  ])(
    "has only a pid, that of `%s`, which started %d ms before the last renewal",
    async (line, age, expected) => {
      const { pid } = await waiting(...line.split(" "));

      expect(isRunning({ kind: "process", host: self.host, pid }, Date.now() + age)).toBe(expected);
    },
  );
});

describe("a temporary folder", () => {
  const MARKER = "ralph-owner.json";

  /** A folder as a killed run leaves it, but for `change` to its marker. */
  async function leftover(change = {}) {
    const parent = scratch();
    vi.stubEnv("RUNNER_TEMP", parent);
    onTestFinished(() => vi.unstubAllEnvs());
    const folder = join(parent, "ralph-abc123");
    mkdirSync(folder, { mode: 0o700 });
    await markAsOwn(folder);
    const marker = JSON.parse(readFileSync(join(folder, MARKER), "utf8"));
    writeFiles(folder, {
      [MARKER]: JSON.stringify({ ...marker, pid: await deadPid(), ...change }),
    });
    return folder;
  }

  it.each([
    ["a dead process", {}, false],
    ["a dead process whose pid is in use", { pid: process.pid, started: "other/1" }, false],
    ["a live process", { pid: process.pid }, true],
    ["another host", { host: "elsewhere" }, true],
    ["another container", { pidNamespace: "pid:[1]" }, true],
    ["a process with no start time", { started: undefined }, true],
  ])("stays or not: that of %s", async (_, change, stays) => {
    const folder = await leftover(change);

    await removeLeftovers();

    expect(existsSync(folder)).toBe(stays);
  });

  it.each([
    ["has no marker", (folder) => writeFiles(folder, { [MARKER]: null })],
    ["has half a marker", (folder) => writeFiles(folder, { [MARKER]: "{" })],
    ["is open to other users", (folder) => chmodSync(folder, 0o777)],
  ])("stays if it %s", async (_, alter) => {
    const folder = await leftover();
    alter(folder);

    await removeLeftovers();

    expect(existsSync(folder)).toBe(true);
  });

  it("stays under another name, even behind a link with the right one", async () => {
    const folder = await leftover();
    renameSync(folder, `${folder}-kept`);
    symlinkSync(`${folder}-kept`, folder);

    await removeLeftovers();

    expect(existsSync(join(folder, MARKER))).toBe(true);
  });
});
