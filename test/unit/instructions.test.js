import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openClone } from "../../src/git/clone.ts";
import { instructionsIn } from "../../src/loop/agents/instructions.ts";
import { commit, createRepository, scratch, writeFiles } from "../support/machine.js";

/** A value such as `-> target` makes a link. `outside.md` lies beside the repository. */
async function instructionsOf(files, root = scratch()) {
  writeFiles(root, { "outside.md": "Outside" });
  const folder = createRepository(join(root, "repo"), { "a.txt": "" });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    if (text.startsWith("-> ")) symlinkSync(text.slice(3), join(folder, path));
    else writeFiles(folder, { [path]: text });
  }
  commit(folder, {});
  const clone = await openClone({ url: folder });
  onTestFinished(() => clone[Symbol.asyncDispose]());
  return instructionsIn(clone.repo, await clone.remote.fetchOne("HEAD"));
}

it.each([
  ["there are none", {}, []],
  ["one is a link to the other", { "AGENTS.md": "-> CLAUDE.md", "CLAUDE.md": "A" }, ["CLAUDE.md"]],
  ["one is a copy of the other", { "AGENTS.md": "A", "CLAUDE.md": "A" }, ["AGENTS.md"]],
  [
    "one imports the other, and adds more",
    { "AGENTS.md": "A", "CLAUDE.md": "@AGENTS.md\n\nB" },
    ["AGENTS.md", "CLAUDE.md"],
  ],
  [
    "Copilot has its own",
    { "CLAUDE.md": "A", ".github/copilot-instructions.md": "B" },
    ["CLAUDE.md", ".github/copilot-instructions.md"],
  ],
  [
    "imports nest, and go round",
    { "CLAUDE.md": "See @docs/a.md.", "docs/a.md": "@./b.md", "docs/b.md": "@../CLAUDE.md" },
    ["CLAUDE.md", "docs/a.md", "docs/b.md"],
  ],
  ["a folder is a link", { ".claude": "-> ai", "ai/CLAUDE.md": "A" }, ["ai/CLAUDE.md"]],
  [
    "an @ is no import",
    { "CLAUDE.md": "`@b.md` me@b.md @someone @docs", "b.md": "B", "docs/c.md": "C" },
    ["CLAUDE.md"],
  ],
  ["an import is no text", { "CLAUDE.md": "@b.png", "b.png": "\0" }, ["CLAUDE.md"]],
  ["links go round", { "AGENTS.md": "-> CLAUDE.md", "CLAUDE.md": "-> AGENTS.md" }, []],
])("gives each file once when %s", async (_, files, given) => {
  const expected = given.map((path) => `From ${path}:\n\n${files[path]}`);

  expect(await instructionsOf(files)).toBe(expected.join("\n\n"));
});

it("reads nothing outside the tree", async () => {
  const root = scratch();
  const imports = `@../outside.md @${root}/outside.md`;
  const files = {
    "AGENTS.md": "-> ../outside.md",
    ".claude/CLAUDE.md": `-> ${root}/outside.md`,
    "CLAUDE.md": imports,
  };

  expect(await instructionsOf(files, root)).toBe(`From CLAUDE.md:\n\n${imports}`);
});

it("names the files that do not fit", async () => {
  const text = await instructionsOf({ "AGENTS.md": "a".repeat(50_000), "CLAUDE.md": "More" });

  expect(text.length).toBeLessThan(24_200);
  expect(text).toMatch(/the rest of AGENTS\.md.*the rest of CLAUDE\.md/s);
});
