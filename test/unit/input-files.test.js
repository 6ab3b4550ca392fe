import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { readIssue } from "../../src/cli/issue-file.ts";
import { openClone } from "../../src/git/clone.ts";
import { configAt } from "../../src/verify/config-file.ts";
import { commit, createRepository, scratch, writeFiles } from "../support/machine.js";

const windows1252 = (text) => Buffer.from(text, "latin1");

describe("the config", () => {
  const PATH = ".github/ralph.yml";
  const TEXT = "paths: { hidden: [café] }\n";

  async function hiddenPaths(files, links = {}) {
    const origin = createRepository(join(scratch(), "repo"), { "README.md": "" });
    for (const [path, target] of Object.entries(links)) {
      mkdirSync(dirname(join(origin, path)), { recursive: true });
      symlinkSync(target, join(origin, path));
    }
    commit(origin, files);
    const clone = await openClone({ url: origin });
    onTestFinished(() => clone[Symbol.asyncDispose]());
    return (await configAt(clone.repo, await clone.remote.fetchOne("HEAD"))).paths.hidden;
  }

  it.each([
    [["café"], { [PATH]: `\uFEFF${TEXT}`, ".github/ralph.yaml": "" }, {}],
    [["a"], { [PATH]: windows1252("# café\npaths: { hidden: [a] }") }, {}],
    [[], {}, {}],
    [[], { ".github/workflows/ralph.yml": "on: issues", "ralph.yml": "tasks: []" }, {}],
    [[], { "meta/CODEOWNERS": "" }, { ".github": "meta" }],
  ])("hides %j (case %#)", async (hidden, files, links) => {
    expect(await hiddenPaths(files, links)).toEqual(hidden);
  });

  it.each([
    ["Rename .github/Ralph.yml to that", { ".github/Ralph.yml": TEXT }, {}],
    ["Rename .github/ralph.yaml to that", { ".github/ralph.yaml": TEXT }, {}],
    ["Rename .github/.ralph.YML to that", { ".github/.ralph.YML": TEXT }, {}],
    ["Rename .GitHub/ralph.yml to that", { ".GitHub/ralph.yml": TEXT }, {}],
    [`${PATH} is a link`, { "ralph.yml": TEXT }, { [PATH]: "../ralph.yml" }],
    [".github is a link", { "meta/ralph.yml": TEXT }, { ".github": "meta" }],
    [`${PATH} is a folder`, { [`${PATH}/config.yml`]: TEXT }, {}],
    ["Save it as UTF-8", { [PATH]: windows1252(TEXT) }, {}],
    ["Save it as UTF-8", { [PATH]: Buffer.from(`\uFEFF${TEXT}`, "utf16le") }, {}],
  ])("is refused with %j (case %#)", async (message, files, links) => {
    await expect(hiddenPaths(files, links)).rejects.toThrow(message);
  });
});

describe("the issue's file", () => {
  function read(content) {
    const folder = scratch();
    if (content !== undefined) writeFiles(folder, { "a.md": content });
    return readIssue(join(folder, "a.md"));
  }

  it.each(["# Café\nNow.", "\uFEFF# Café\r\nNow."])("is read from %j", async (text) => {
    expect(await read(text)).toEqual({ title: "Café", body: "Now.", comments: [] });
  });

  it.each([
    ["Windows-1252", windows1252("# Café"), "a.md is not UTF-8 text. Save it as UTF-8."],
    ["UTF-16", Buffer.from("\uFEFF# Café", "utf16le"), "a.md is not UTF-8 text"],
    ["too long", "a".repeat(300_000), "a.md is longer than 65536 characters"],
    ["missing", undefined, "Cannot read the issue from"],
  ])("is refused when it is %s", async (_, content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });
});
