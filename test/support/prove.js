// A repository whose branch `change` is put through `ralph prove`.
import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { commit, SANDBOX } from "./machine.js";
import { startProject } from "./project.js";
import { quick } from "./slug.js";

export function testFile(...tests) {
  return [
    'import assert from "node:assert/strict";',
    'import { test } from "node:test";',
    'import { clamp } from "../clamp.js";',
    ...tests,
    "",
  ].join("\n");
}

export const KEEPS = 'test("keeps a small number", () => {\n  assert.equal(clamp(3), 3);\n});';
export const CAPS = 'test("caps at ten", () => {\n  assert.equal(clamp(12), 10);\n});';
export const FLOORS = 'test("stops at zero", () => {\n  assert.equal(clamp(-1), 0);\n});';

export const BASE = {
  "package.json": '{ "type": "module", "scripts": { "test": "node --test" } }\n',
  "clamp.js": "export const clamp = (n) => Math.min(n, 10);\n",
  "test/clamp.test.js": testFile(KEEPS, CAPS),
};

export const CODE = { "clamp.js": "export const clamp = (n) => Math.max(0, Math.min(n, 10));\n" };
export const FIX = { ...CODE, "test/floor.test.js": testFile(FLOORS) };

/** `main` is checked out. A file that is `null` in `change` is deleted. */
export function startBranch(change, { files = BASE, config = quick("") } = {}) {
  const project = startProject({ files, config });
  project.git("switch", "--quiet", "--create", "change");
  commit(project.folder, change);
  project.git("switch", "--quiet", "main");
  const traces = () => [
    project.git("for-each-ref"),
    project.git("status", "--porcelain", "--ignored"),
    project.git("count-objects"),
    readdirSync(project.tmp),
  ];

  return {
    ...project,

    /** The JSON's fields, with `code`. It checks that nothing is written or left behind. */
    async prove(...flags) {
      const before = traces();
      const args = ["prove", "change", "--json", "--sandbox", SANDBOX, ...flags];
      const { code, stdout, stderr } = await project.ralph(args).done;
      expect(stdout, stderr).not.toBe("");
      expect(traces()).toEqual(before);
      return { ...JSON.parse(stdout), code };
    },
  };
}
