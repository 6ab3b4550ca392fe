// A checkout of a repository as Ralph makes one, with no sandbox, setup or config around it.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openClone } from "../../src/git/clone.ts";
import { changesBetween, textOf } from "../../src/git/trees.ts";
import { visiblePart } from "../../src/verify/workspace/visible.ts";
import { Workspace } from "../../src/verify/workspace/workspace.ts";

/** `setup` is a script whose result each later `run` starts from. */
export async function openCheckout(origin, options = {}) {
  const { hidden = [], setup = "true", ref = "HEAD", alsoFetch = [] } = options;
  const clone = await openClone(origin);
  onTestFinished(() => clone[Symbol.asyncDispose]());
  const { repo, folder } = clone;
  const base = (await clone.remote.fetch([ref, ...alsoFetch])).get(ref);
  const visible = await visiblePart(clone, { base, hidden });
  const workspace = new Workspace(repo, visible.history, join(folder, "workspace"));
  const whole = await repo.treeOf(base);
  const [tree, head] = [await visible.tree(whole), await visible.commit(base)];

  async function runOn(spec, script) {
    await workspace.load({ tree, head, ...spec });
    const { checkout, home } = workspace.folders;
    const env = { PATH: process.env.PATH, HOME: home };
    const { output } = await workspace.run(async () => ({
      exitCode: 0,
      output: execFileSync("sh", ["-ec", script], { cwd: checkout, env, stdio: "pipe" }),
    }));
    return String(output);
  }

  const setupSaid = await runOn({}, setup);
  const template = await workspace.saveAsTemplate(join(folder, "template"));
  return {
    ...{ clone, visible, whole, setupSaid },
    run: (script, spec) => runOn({ template, ...spec }, script),
    modifiedFiles: () => workspace.modifiedFiles(),

    /** By path, the text that the last script's changes would be committed with. */
    async edits() {
      const changes = await changesBetween(repo, tree, (await workspace.snapshot()).tree);
      const texts = changes.map(async ({ path, after }) => [
        path,
        after ? await textOf(repo, after) : null,
      ]);
      return Object.fromEntries(await Promise.all(texts));
    },
  };
}
