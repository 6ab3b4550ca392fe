import { expect, it } from "vitest";
import { check } from "./check.js";

const manifest = (fields) => JSON.stringify({ version: "1.0.0", ...fields });
const NODE_TEST = `require("node:test")("adds", () => {});`;

it("follows nested scripts, chains and workspaces", async () => {
  const { code, tests } = await check("npm test", {
    ".npmrc": "node-options=--no-warnings",
    "package.json": manifest({
      workspaces: ["one", "two"],
      scripts: { test: "npm test --workspaces && node -e 0" },
    }),
    "one/package.json": manifest({ name: "one", scripts: { test: "node --test" } }),
    "one/test/a.js": NODE_TEST,
    "two/package.json": manifest({ name: "two", scripts: { test: "mocha && tape b.js" } }),
    "two/test/a.js": `it("adds", () => {});`,
    "two/b.js": `require("tape")("adds", async (t) => t.pass());`,
  });

  expect(tests).toEqual([
    "one/test/a.js | adds | passed",
    "two/b.js | adds | passed",
    "two/test/a.js | adds | passed",
  ]);
  expect(code).toBe(0);
});

it.each(["echo ok", "node -e 'process.exit(0)'", "node lint.js", "mocha -V", "vitest -v"])(
  "gives nothing for a command that runs no tests: %s",
  async (command) => {
    const files = { "lint.js": `// require("tape")\nprocess.exit(0);` };

    expect(await check(command, files)).toMatchObject({ code: 0, tests: undefined });
  },
);

it("does not make a missing program look installed", async () => {
  const { output } = await check("command -v go cargo; command -v python", {}, { PATH: "/none" });

  expect(output).toBe("");
});

it("keeps the check's own NODE_OPTIONS", async () => {
  const { output } = await check("node -p process.title", {}, { NODE_OPTIONS: "--title=mine" });

  expect(output).toBe("mine\n");
});

it("reads a TAP file beside a known runner", async () => {
  const command = `node --test && printf '1..1\\nok 1 - shell\\n' | tee "$RALPH_RESULTS/a.tap"`;

  expect((await check(command, { "test/a.js": NODE_TEST })).tests).toEqual([
    " | shell | passed",
    "test/a.js | adds | passed",
  ]);
});
