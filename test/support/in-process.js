// A repository opened as a `Project` in the test's own process, with no CLI between.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { readConfig } from "../../src/contract/config.ts";
import { Secrets } from "../../src/contract/secrets.ts";
import { openClone } from "../../src/git/clone.ts";
import { openerOf } from "../../src/verify/project.ts";
import { ROOT } from "./build.js";
import { createRepository, scratch } from "./machine.js";

vi.mock("../../src/sandbox/sandbox.ts", async (original) => ({
  ...(await original()),
  HELPERS: `${process.env.RALPH_TEST_BUILD}/helpers`,
}));

export async function openInProcess(files, config, sandbox) {
  const { opener, ...rest } = await openerFor(files, { setup: "", ...config }, sandbox);
  return { project: await opener.open(), ...rest };
}

/** The same, before any recipe is chosen. */
export async function openerFor(files, config = {}, sandbox = "none") {
  const origin = createRepository(join(scratch(), "repo"), { "README.md": "", ...files });
  const clone = await openClone({ url: origin });
  onTestFinished(() => clone[Symbol.asyncDispose]());
  // Test files then find the runners that this project has installed.
  symlinkSync(join(ROOT, "node_modules"), join(clone.folder, "node_modules"));

  const base = await clone.remote.fetchOne("HEAD");
  const opener = await openerOf({
    clone,
    base,
    sandbox,
    config: readConfig(JSON.stringify(config)),
    machine: { isDisposable: false, closed: [] },
    secrets: new Secrets(),
    signal: new AbortController().signal,
  });
  return { opener, base, view: opener.view };
}
