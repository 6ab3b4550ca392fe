import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { LOCKFILES, namesOf } from "../../src/ecosystems/all.ts";
import { openClone } from "../../src/git/clone.ts";
import { diffBetween } from "../../src/git/trees.ts";
import { lockfileChanges } from "../../src/verify/lockfile-changes.ts";
import { promptDiff } from "../../src/verify/prompt-diff.ts";
import { pinsVersions } from "../../src/verify/scope/locked-versions.ts";
import { commit, createRepository, scratch } from "../support/machine.js";

const json = (data) => JSON.stringify(data, null, 2);
const npmLock = (entries) =>
  json({
    packages: Object.fromEntries(entries.map(([name, entry]) => [`node_modules/${name}`, entry])),
  });
const TOML = '[[package]]\nname = "a"\nversion = "1.0.0"\n';
const CRATES = 'source = "registry+https://github.com/rust-lang/crates.io-index"\n';

describe("the packages of a lockfile", () => {
  it.each([
    ["package-lock.json", npmLock([["b/node_modules/@s/a", { version: "1.0.0" }]]), "@s/a"],
    ["npm-shrinkwrap.json", json({ dependencies: { a: { version: "1.0.0" } } }), "a"],
    ["pnpm-lock.yaml", "packages:\n  '@s/a@1.0.0':\n    resolution: {integrity: x}\n", "@s/a"],
    ["pnpm-lock.yaml", "packages:\n  /a_b@1.0.0(c@2.0.0):\n    dev: true\n", "a_b"],
    ["pnpm-lock.yaml", "packages:\n  /@s/a/1.0.0_c@2.0.0:\n    dev: true\n", "@s/a"],
    ["yarn.lock", '# v1\r\n\r\n"@s/a@^1", "@s/a@*":\r\n  version "1.0.0"\r\n', "@s/a"],
    ["yarn.lock", '__metadata:\n  version: 8\n"a@npm:^1":\n  version: 1.0.0\n', "a"],
    ["bun.lock", '{\n  "packages": {\n    "a": ["a@1.0.0", "", {}, "x"],\n  }\n}', "a"],
    ["uv.lock", `${TOML}source = { registry = "https://pypi.org/simple" }\n`, "a"],
    ["poetry.lock", TOML, "a"],
    ["web/Cargo.lock", TOML + CRATES, "a"],
    ["Pipfile.lock", json({ _meta: { sources: [] }, develop: { a: { version: "==1.0.0" } } }), "a"],
    ["Gemfile.lock", "GEM\n  specs:\n    a (1.0.0)\n      b (= 1.0.0)\n", "a"],
    ["composer.lock", json({ "packages-dev": [{ name: "s/a", version: "1.0.0" }] }), "s/a"],
    ["packages.lock.json", json({ dependencies: { "net8.0": { A: { resolved: "1.0.0" } } } }), "A"],
    ["gradle.lockfile", "# Generated\norg.s:a:1.0.0=compileClasspath\nempty=\n", "org.s:a"],
  ])("are read from %s (case %#)", (path, text, name) => {
    const upgraded = text.replaceAll("1.0.0", "1.1.0");

    expect(lockfileChanges(path, text, upgraded)).toEqual([`changed ${name} 1.0.0 to 1.1.0`]);
    expect(lockfileChanges(path, "", text)).toEqual([`added ${name} 1.0.0`]);
    expect(lockfileChanges(path, text, "")).toEqual([`removed ${name} 1.0.0`]);
  });

  it("are read for every ecosystem, bar a binary file", () => {
    expect(LOCKFILES.flatMap(namesOf).filter((name) => !pinsVersions(name))).toEqual(["bun.lockb"]);
  });

  it("take one line for all versions of a package", () => {
    const sums = (version) => `a.dev/b ${version} h1:x=\na.dev/b ${version}/go.mod h1:y=\n`;

    expect(lockfileChanges("go.sum", sums("v1.0.0"), sums("v1.0.0") + sums("v1.2.0"))).toEqual([
      "changed a.dev/b v1.0.0 to v1.0.0 and v1.2.0",
    ]);
  });

  it("name an unusual source", () => {
    const from = (resolved) => npmLock([["a", { version: "1.0.0", resolved }]]);

    expect(lockfileChanges("package-lock.json", from(""), from("file:copy"))).toEqual([
      "takes a from file:copy",
    ]);
    expect(lockfileChanges("package-lock.json", "", npmLock([["a", { name: "b" }]]))).toContain(
      "takes a from b",
    );
    expect(lockfileChanges("Cargo.lock", "", `${TOML}source = "git+https://a.example#1"`)).toEqual([
      "added a 1.0.0 from git+https://a.example#1",
    ]);
  });
});

/** Each of `steps` is a commit. Gives the diffs of the last. */
async function diffsOf(first, ...steps) {
  const origin = createRepository(join(scratch(), "repo"), { "README.md": "" });
  const commits = [first, ...steps].map((files) => commit(origin, files));
  const clone = await openClone({ url: origin });
  onTestFinished(() => clone[Symbol.asyncDispose]());
  await clone.remote.fetchOne("HEAD");

  const { repo } = clone;
  const trees = await Promise.all(commits.map((id) => repo.treeOf(id)));
  const [from, to] = trees.slice(-2);
  const diff = await promptDiff(repo, from, to, trees[0]);
  return { diff, whole: await diffBetween(repo, from, to) };
}

const MINIFIED = "a();".repeat(2000);
const CODE = "cheat();\n".repeat(600);
const MARKED = { ".gitattributes": "gen/** linguist-generated\n" };

describe("a diff for a prompt", () => {
  it("sums up lockfiles and generated files, and shows the rest", async () => {
    const files = (n) => ({
      "package-lock.json": npmLock([["a", { version: `${n}.0.0` }]]),
      "gen/api.js": `api(${n});\n`,
      "web/schema.ts": `schema(${n});\n`,
      "lib.min.js": MINIFIED + n,
      "lib.js.map": JSON.stringify({ mappings: MINIFIED + n }),
      "slug.js": `slug(${n});\n`,
    });
    const nested = { "web/.gitattributes": "schema.ts linguist-generated=true\n" };

    const { diff } = await diffsOf(
      { ...MARKED, ...nested, ...files(1), "gen/old.js": "old();\n" },
      { ...files(2), "gen/old.js": null, "gen/new.js": CODE },
    );

    const [summary, rest] = diff.split(/\n\n(.*)/s);
    expect(summary.split("\n").slice(1)).toEqual([
      "- package-lock.json (lockfile): +1 -1 lines",
      "  - changed a 1.0.0 to 2.0.0",
      "- gen/new.js (looks generated, which nothing proves): new, +600 -0 lines",
      "- gen/api.js (generated): +1 -1 lines",
      "- gen/old.js (generated): deleted, +0 -1 lines",
      "- lib.js.map (generated): +1 -1 lines",
      "- lib.min.js (generated): +1 -1 lines",
      "- web/schema.ts (generated): +1 -1 lines",
    ]);
    expect(rest.match(/^diff .*/gm)).toEqual(["diff --git a/slug.js b/slug.js"]);
    expect(rest).toContain("+slug(2);");
  });

  it.each([
    ["a header", {}, { "a.js": `// Code generated by x. DO NOT EDIT.\n// @generated\n${CODE}` }],
    ["a new attribute", {}, { ...MARKED, "gen/a.js": CODE }],
    ["an earlier agent's attribute", {}, MARKED, { "gen/a.js": CODE }],
    ["the name of a bundle", {}, { "a.min.js": CODE }],
    ["minifying it", { "a.js": CODE }, { "a.js": MINIFIED }],
    ["a small new file among generated ones", MARKED, { "gen/a.js": "cheat();\n" }],
    ["the name of a lockfile", {}, { "go.sum": CODE, "package-lock.json": CODE }],
    ["an edit that changes no version", { "uv.lock": TOML }, { "uv.lock": `${TOML}hash = "x"` }],
    [
      "an attribute that says no",
      { ".gitattributes": "*.js linguist-generated=false", "a.min.js": MINIFIED },
      { "a.min.js": `${MINIFIED}cheat();` },
    ],
  ])("hides no code behind %s", async (_, ...steps) => {
    const { diff, whole } = await diffsOf(...steps);

    expect(diff).toContain("diff --git");
    expect(diff).toBe(whole);
  });

  it("stays short, and says what it left out", async () => {
    const numbers = Array.from({ length: 1000 }, (_, i) => i);
    const files = (n) => ({
      "package-lock.json": npmLock(numbers.map((i) => [`p${i}`, { version: `${n}.0.0` }])),
      ...Object.fromEntries(numbers.slice(0, 60).map((i) => [`gen/${i}.js`, `${n}`])),
    });

    const { diff } = await diffsOf({ ...MARKED, ...files(1) }, files(2));

    expect(diff.length).toBeLessThan(8000);
    expect(diff).toContain("  - and 850 more packages\n");
    expect(diff).toMatch(/\n- and 11 more files$/);
  });
});
