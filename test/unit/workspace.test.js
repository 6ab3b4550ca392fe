// Whatever one command does to a workspace, the next must find it as if it were new.
import { execFileSync, spawnSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { Contents } from "../../src/git/contents.ts";
import { exportHistory } from "../../src/git/history.ts";
import { Repository } from "../../src/git/repository.ts";
import { Workspace } from "../../src/verify/workspace/workspace.ts";
import { commit, createRepository, git, scratch, writeFiles } from "../support/machine.js";

const TRACKED = { ".gitignore": "lib\n", "src/a.js": "a", "src/deep/b.js": "b", "c.js": "c" };
const INSTALLED = { "lib/one/x/index.js": "1", "lib/two/x/index.js": "2", "../home/cache/d": "d" };
const CANDIDATES = [
  { "src/a.js": "A", "new/folder/e.js": "e" },
  { "src/deep": null, "c.js": null, "lib/one/x/index.js": "tracked now" },
];

const PATHS = [
  ...Object.keys({ ...TRACKED, ...INSTALLED }),
  ...["src", "src/deep", "lib", "lib/one", "lib/two", "lib/one/x", "new", "new/folder", "-f g"],
  ...[".git", ".git/config", "../home/cache", "../home/.npmrc", "../tmp/t", "../exchange/e"],
];

const DEEDS = [
  'printf z > "$1"',
  'cp -p "$1" ../tmp/old; printf z > "$1"; touch -r ../tmp/old "$1"',
  'rm -rf "$1"',
  'rm -rf "$1"; mkdir "$1"',
  'rm -rf "$1"; ln -s "$PWD/$2" "$1"',
  'rm -rf "$1"; mkfifo "$1"',
  'chmod 700 "$1"',
  'mv "$1" "$2"',
  'mv "$1" ../tmp/swap; mv "$2" "$1"; mv ../tmp/swap "$2"',
  'ln "$1" ../tmp/link; printf z >> ../tmp/link',
  'printf z > "$1/$(printf "\\377")"',
];

async function prepare() {
  const root = scratch();
  const source = createRepository(join(root, "source"), TRACKED);
  const head = git(source, "rev-parse", "HEAD");
  const commits = CANDIDATES.map((files) => {
    commit(source, files);
    git(source, "add", "--force", ".");
    return commit(source, {});
  });
  const repo = await Repository.create(join(root, "git"));
  await repo.git(["fetch", source, "main"]);
  const trees = await Promise.all([head, ...commits].map((id) => repo.treeOf(id)));
  const contents = new Contents(repo, { url: source }, head);
  const history = await exportHistory(contents, head, join(root, "history"));
  const newWorkspace = (name) => new Workspace(repo, history, join(root, name));

  const builder = newWorkspace("builder");
  await builder.load({ template: undefined, tree: trees[0], head });
  writeFiles(builder.folders.checkout, INSTALLED);
  const template = await builder.saveAsTemplate(join(root, "template"));
  return { newWorkspace, specs: trees.map((tree) => ({ template, tree, head })) };
}

function contentsOf(path) {
  const stats = lstatSync(path);
  if (stats.isSymbolicLink()) return readlinkSync(path);
  if (stats.isFile()) return [stats.mode, readFileSync(path, "latin1")];
  if (!stats.isDirectory()) return "special";
  return [stats.mode, readdirSync(path).map((name) => [name, contentsOf(join(path, name))])];
}

function runScripts(workspace, scripts) {
  return workspace.run(async () => {
    for (const [deed, ...paths] of scripts) {
      // Many fail, as an agent's do. One that opens a FIFO would wait for ever.
      const args = ["-c", deed, "sh", ...paths.map((path) => `./${path}`)];
      spawnSync("sh", args, { cwd: workspace.folders.checkout, timeout: 500 });
    }
    return { exitCode: 0 };
  });
}

it("is the same as a new one, after any commands", async () => {
  const { newWorkspace, specs } = await prepare();
  const expected = [];
  for (const [i, spec] of specs.entries()) {
    const workspace = newWorkspace(`new-${i}`);
    await workspace.load(spec);
    expected.push(Object.values(workspace.folders).map(contentsOf));
  }
  const path = fc.constantFrom(...PATHS);
  const scripts = fc.array(fc.tuple(fc.constantFrom(...DEEDS), path, path), { maxLength: 3 });
  const workspace = newWorkspace("reused");

  const property = fc.asyncProperty(fc.nat(specs.length - 1), scripts, async (i, chosen) => {
    await workspace.load(specs[i]);
    expect(Object.values(workspace.folders).map(contentsOf)).toEqual(expected[i]);
    await runScripts(workspace, chosen);
  });
  await fc.assert(property, {
    seed: 7,
    numRuns: 100,
    endOnFailure: true,
  });
});

it("sees a tracked file change, or a watched one put back, and nothing else", async () => {
  const { newWorkspace, specs } = await prepare();
  const workspace = newWorkspace("slot");

  async function modifiedBy(script) {
    await workspace.load(specs[1]);
    await workspace.run(async () => {
      execFileSync("sh", ["-c", script], { cwd: workspace.folders.checkout });
      return { exitCode: 0 };
    });
    return workspace.modifiedFiles(["src/a.js"]);
  }

  expect(await modifiedBy("printf C > c.js; rm new/folder/e.js")).toEqual([
    "c.js",
    "new/folder/e.js",
  ]);
  expect(await modifiedBy("touch c.js out.log lib/one/x/index.js")).toEqual([]);
  expect(await modifiedBy("true")).toEqual([]);
  expect(await modifiedBy("cp src/a.js old; printf z > src/a.js; cp old src/a.js")).toEqual([
    "src/a.js",
  ]);
});
