import { expect, it } from "vitest";
import { readConfig } from "../../src/contract/config.ts";
import { DiskFull, isDiskFull, messageOf, RalphError } from "../../src/contract/errors.ts";
import { endingAfter } from "../../src/loop/ending.ts";
import { isNearlyFull } from "../../src/sandbox/free-space.ts";
import { toRemember } from "../../src/verify/earlier-failures.ts";

const FULL = "The disk is full. Free some space, or use a larger machine.";

it.each([
  new Error("ENOSPC: no space left on device, write"),
  new Error("Unknown system error -122: Unknown system error -122, close"),
  Object.assign(new Error("write failed"), { code: "EDQUOT" }),
  new Error("cp: error writing 'a': Disk quota exceeded"),
  new Error("fatal: sha1 file 'index.lock' write error. Out of diskspace"),
  new Error("Command failed: npm install\nnpm error code ENOSPC"),
  new DiskFull(),
])("ends a run with the remedy after %s", (error) => {
  expect(endingAfter(error, {})).toEqual({ outcome: "error", reason: FULL });
});

it.each([
  new Error("ENOSPC: System limit for number of file watchers reached"),
  new Error("remote: fatal: write error: No space left on device"),
  new RalphError("The check ended with: No space left on device"),
])("does not take %s for a full disk here", (error) => {
  expect([isDiskFull(error), messageOf(error)]).toEqual([false, error.message]);
});

it.each([
  [14_000, 1100, false],
  [14_000, 1000, true],
  [600, 310, false],
  [600, 290, true],
  [0, 0, true],
  [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY, false],
])("with %d MB free at the start and %d MB now, stops a command: %j", (before, now, expected) => {
  for (const kind of ["bytes", "inodeBytes"]) {
    const free = (mb) => ({ bytes: 2 ** 40, inodeBytes: 2 ** 40, [kind]: mb * 2 ** 20 });

    expect(isNearlyFull(free(before), free(now))).toBe(expected);
  }
});

it("names an attempt's environment as releases without a disk limit did", () => {
  const project = { config: readConfig(""), sandbox: { name: "bubblewrap" } };

  expect(toRemember(project, []).environment).toBe("65f8fb04ff2fbeb5");
});
