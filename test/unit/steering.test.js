import { describe, expect, it } from "vitest";
import { pathsIn } from "../../src/contract/grant.ts";
import { readCommand } from "../../src/github/events/command.ts";
import { obey } from "../../src/loop/lease/commands.ts";
import { changedKeys, withSteeringOf } from "../../src/verify/scope/steering.ts";
import { run, task } from "./loop/states.js";

describe("a manifest without its steering change", () => {
  const json = (fields) => `${JSON.stringify(fields, null, "\t")}\n`;
  const base = { name: "a", scripts: { test: "mocha" } };
  const dependencies = { plus: "1" };

  it.each([
    [
      "package.json",
      json({ ...base, scripts: {}, dependencies }),
      json(base),
      json({ ...base, dependencies }),
    ],
    [
      "package.json",
      json({ ...base, jest: {} }),
      '{"name":"a","scripts":{"test":"mocha"}}',
      undefined,
    ],
    ["new/package.json", json(base), "", json({ name: "a" })],
    [
      "pyproject.toml",
      '[project]\nname = "b"\n[tool.pytest]\nx = 1',
      '[project]\nname = "a"',
      '[project]\nname = "b"\n\n',
    ],
    [
      "Cargo.toml",
      '[lib]\nname = "b"',
      "[lib]\ndoctest = true",
      '[lib]\nname = "b"\ndoctest = true\n\n',
    ],
    ["CMakeLists.txt", "add_test(a true)", "add_test(a check)", undefined],
  ])("keeps all else, or is the trusted one (%s, case %#)", (path, own, trusted, wanted) => {
    expect(withSteeringOf(path, own, trusted).trim()).toBe((wanted ?? trusted).trim());
  });
});

describe("allow", () => {
  it.each([
    ["tsconfig.json", ["tsconfig.json"]],
    ["`tsconfig.json`, and web/Makefile.", ["tsconfig.json", "web/Makefile"]],
    ['"my app/.npmrc" “b c”', ["my app/.npmrc", "b c"]],
  ])("reads the paths in %j", (words, paths) => {
    expect(pathsIn(words)).toEqual(paths);
  });

  it("is a retry, whose paths end with their line", () => {
    expect(readCommand("/ralph Allow a b\nThanks!")).toEqual({ kind: "retry", allow: ["a", "b"] });
    expect(readCommand("/ralph allow")).toMatchObject({ kind: "help", mistake: /Name the files/ });
  });

  it.each([".github/ralph.yml", "./.GitHub/x", "**", "../Makefile", "web/", ""])(
    "refuses %j, and grants nothing beside it",
    (path) => {
      const state = run();

      expect(obey(state, { kind: "retry", allow: ["Makefile", path] })).toMatch(
        /\.github|one file/,
      );
      expect([state.grants, state.round]).toEqual([undefined, 1]);
    },
  );

  it("covers the change that a question showed, even when repeated, and any change to a file that none did", () => {
    const shown = { path: "Makefile", to: { mode: "100644", id: "abc" } };
    const question = { options: [], allow: [shown, { path: ".npmrc", to: null }] };
    const state = run({ tasks: [task("a", { status: "blocked", question })] });

    obey(state, { kind: "retry", allow: ["Makefile", "tsconfig.json"] });
    state.unanswered = [];
    obey(state, { kind: "retry", allow: ["Makefile"] });

    expect(state.grants).toEqual([shown, { path: "tsconfig.json" }]);
    expect(state.tasks[0].status).toBe("pending");
  });
});

it("names the keys of a manifest that steer and have changed", () => {
  const before = JSON.stringify({ version: "1", scripts: { test: "a", old: "b" } });
  const after = JSON.stringify({ version: "2", scripts: { test: "a" }, workspaces: ["web"] });

  expect(changedKeys("package.json", before, after)).toEqual(["scripts.old", "workspaces"]);
});
