// Runs what an ecosystem infers in the sandbox, with no controller: setup online, checks offline.
import { expect } from "vitest";
import { folderOf } from "../../support/folder.js";
import { allowDownloads } from "../../support/machine.js";
import { openPlace } from "../../system/sandbox-place.js";

allowDownloads();

/** Gives a function that runs the suite, after a shell command that changes the checkout. */
export async function setUp(ecosystem, files) {
  const { setup, checks } = await ecosystem.detect(folderOf(files));
  const place = await openPlace({ files });
  const { exitCode, output } = await place.sh(setup, { online: true, timeoutMs: 600_000 });
  expect(exitCode, output).toBe(0);
  return (change = "true") => place.sh(`${change} && ${checks.test}`, { timeoutMs: 600_000 });
}

export function expectPass({ exitCode, output }, words) {
  expect(exitCode, output).toBe(0);
  expect(output).toMatch(words);
}

export function expectFailure({ exitCode, output }, words) {
  expect(exitCode, output).not.toBe(0);
  expect(output).toMatch(words);
}
