import { expect, it } from "vitest";
import { unreachedIn } from "../../src/verify/unreached.ts";
import { openInProcess } from "../support/in-process.js";

const FAILING = 'require("node:test")("has long been broken", () => { throw new Error(); });\n';
const OLD = "node --test old.test.js";
const FILES = {
  "old.test.js": FAILING,
  "web/old.test.js": FAILING,
  "all.sh": `set -e\n${OLD}\nls`,
};

const scripts = (all, path = "package.json") => ({ [path]: JSON.stringify({ scripts: all }) });
const never = (...commands) => ({ commands, isCertain: true });
const perhaps = (...commands) => ({ commands, isCertain: false });

it.each([
  [OLD, {}, undefined],
  ["ls && ls -a", {}, undefined],
  [`${OLD} && ls`, {}, never("ls")],
  ["ls && false && ls -a && ls -l | wc", {}, never("ls -a", "ls -l | wc")],
  [`ls && ${OLD}`, {}, undefined],
  [`${OLD} && echo done`, {}, undefined],
  [`${OLD} && ${OLD}`, {}, never(OLD)],
  ["grep 'a && b' README.md # && ls", {}, undefined],
  ["ls || ls -a; false", {}, undefined],
  ["false; ls; false", {}, undefined],
  ["false; code=$?; ls; exit $code", {}, undefined],
  ["false && ls; false", {}, never("ls")],
  ["set -e\nfalse\nls", {}, never("ls")],
  ["(cd web && false && ls) && ls -a", {}, never("ls", "ls -a")],

  ["cd web && npm test", scripts({ test: OLD }, "web/package.json"), undefined],
  [`npm run build && ${OLD}`, scripts({ build: "ls && ls -a" }), undefined],
  ["npm test", scripts({ test: "false && npm run b", b: "ls && ls -a" }), never("npm run b")],
  ["npm test", scripts({ test: "npm run a && ls", a: "false && ls -a" }), never("ls -a", "ls")],
  ["npm test", scripts({ pretest: "false", test: "ls", posttest: "pwd" }), never("ls", "pwd")],
  ["npm test", scripts({ pretest: "ls", test: "false" }), undefined],
  ["npm test --ignore-scripts", scripts({ pretest: "ls", test: "false" }), undefined],
  ["npm test -- README.md", scripts({ test: "ls && grep 'it''s \"a\"'" }), undefined],
  ["npm test", scripts({ test: 'test "$npm_lifecycle_event" && false && ls' }), never("ls")],
  ["npm test", scripts({ test: "false && npm test" }), never("npm test")],
  ["env A=1 npm --prefix web t", scripts({ test: "false && ls" }, "web/package.json"), never("ls")],

  ["sh all.sh", {}, perhaps()],
  ["make test", { Makefile: "test:\n\tfalse\n\tls\n" }, perhaps()],
  ["npm test", scripts({ test: "ls && run-s a b" }), perhaps()],
  ["for f in a b; do false || exit; done", {}, perhaps()],
  ["sh ok.sh && false", { "ok.sh": "ls" }, undefined],
  [{ run: "sleep 60 && ls", timeout: "1s", optional: true }, {}, perhaps("ls")],
  // Tracing edits package.json, so this fails at another part than it really does.
  [
    "npm test",
    scripts({ test: "git diff --quiet && ls /none && pwd" }),
    perhaps("ls /none", "pwd"),
  ],
])("finds what %j leaves out, with %j", async (check, files, expected) => {
  const config = { checks: { suite: check } };
  const { project, view } = await openInProcess({ ...FILES, ...files }, config);

  expect(await unreachedIn(project, view, project.checks[0])).toEqual(expected);
});
