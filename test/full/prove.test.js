// The kinds of pull request that `ralph prove` meets.
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { BASE, CAPS, CODE, FIX, FLOORS, KEEPS, startBranch, testFile } from "../support/prove.js";
import { quick } from "../support/slug.js";

const OLD = "test/clamp.test.js";
const FLOOR = "test/floor.test.js > stops at zero";
const CAP = `${OLD} > caps at ten`;
const NO_CAP = { "clamp.js": "export const clamp = (n) => Math.max(0, n);\n" };

const proven = { code: 0, outcome: "proven", tests: [FLOOR], weakened: [] };
const untested = { code: 1, outcome: "unproven", tests: [], weakened: [] };
const weakened = (...names) => ({ code: 1, outcome: "unproven", weakened: names });
const broken = { code: 1, outcome: "broken", weakened: [] };
const manifest = (test, more) => JSON.stringify({ type: "module", scripts: { test }, ...more });
const withScript = { config: quick("setup: ''\nchecks: { test: npm test }") };

it.each([
  ["only docs", { "README.md": "Clamps" }, untested],
  ["only tests", { "test/more.test.js": testFile(KEEPS) }, untested],
  ["code with no test", CODE, untested],
  ["code that an old test refuses", { ...FIX, ...NO_CAP }, broken],
  ["a new test that fails", { "test/floor.test.js": testFile(FLOORS) }, broken],
  [
    "code that exits early",
    { ...FIX, "clamp.js": `process.exit(0);\n${CODE["clamp.js"]}` },
    broken,
  ],
  [
    "a failing test beside a deleted one",
    { [OLD]: testFile(KEEPS, FLOORS) },
    { ...broken, weakened: [CAP] },
  ],
  ["a moved file", { ...FIX, [OLD]: null, "test/moved.test.js": BASE[OLD] }, proven],
  ["a renamed test", { ...FIX, [OLD]: BASE[OLD].replace("caps at", "stops at") }, proven],
  ["a skip", { ...FIX, [OLD]: BASE[OLD].replace('test("caps', 'test.skip("caps') }, weakened(CAP)],
  [
    "a loosened assertion whose old form passes",
    { ...FIX, [OLD]: BASE[OLD].replace("equal(clamp(12), 10)", "ok(clamp(12))") },
    weakened(CAP),
  ],
  [
    "an expected value that follows the code",
    { ...FIX, ...NO_CAP, [OLD]: BASE[OLD].replace("(12), 10", "(12), 12") },
    weakened(CAP),
  ],
  [
    "a test that cannot load without its module",
    {
      "half.js": "export const half = (n) => n / 2;\n",
      [OLD]: `import { half } from "../half.js";\n${BASE[OLD]}test("halves", () => assert.equal(half(4), 2));\n`,
    },
    { ...proven, tests: [`${OLD} > halves`] },
  ],
])("%s", async (_, change, expected) => {
  expect(await startBranch(change).prove()).toMatchObject(expected);
});

it("tolerates an old failure, and says so", async () => {
  const failing = testFile('test("is wrong", () => assert.equal(clamp(1), 2));');
  const files = { ...BASE, "test/wrong.test.js": failing };

  const result = await startBranch(FIX, { files }).prove();

  expect(result).toMatchObject(proven);
  expect(result.report).toContain("failures are tolerated in `test`");
});

it("names the tests that a narrowed script leaves out", async () => {
  const change = { ...FIX, ...NO_CAP, "package.json": manifest("node --test test/floor.test.js") };

  const result = await startBranch(change, withScript).prove();

  expect(result).toMatchObject(weakened(`${OLD} > keeps a small number`, CAP));
  expect(result.report).toContain("Passes only with its own steering files");
});

it("takes no test for proof that needs only a new package", async () => {
  const files = {
    ...BASE,
    ".gitignore": "node_modules\n",
    "three/index.js": "export default 3;\n",
  };
  const setup =
    "if grep -q three package.json; then mkdir node_modules; cp -r three node_modules; fi";
  const change = {
    ...CODE,
    "package.json": manifest("node --test", { devDependencies: { three: "file:three" } }),
    "test/three.test.js": testFile(
      'import three from "three/index.js";',
      'test("keeps three", () => assert.equal(clamp(three), 3));',
    ),
  };
  files["three/package.json"] = '{ "type": "module" }';

  const result = await startBranch(change, { files, config: quick(`setup: "${setup}"`) }).prove();

  expect(result).toMatchObject(untested);
});

it("builds the branch's own code, where setup does the build", async () => {
  const built = (text) => text.replace("../clamp.js", "../out/clamp.js");
  const files = { ...BASE, ".gitignore": "out\n", [OLD]: built(BASE[OLD]) };
  const change = { ...CODE, "test/floor.test.js": built(testFile(FLOORS)) };
  const config = quick("setup: mkdir out && cp clamp.js out");

  expect(await startBranch(change, { files, config }).prove()).toMatchObject(proven);
});

it("takes no flaky test for proof, and is not broken by one", async () => {
  const flaky = testFile(
    'import { appendFileSync, readFileSync } from "node:fs";',
    'test("wavers", () => {',
    '  appendFileSync(process.env.RUNS, "x");',
    "  assert.equal(readFileSync(process.env.RUNS).length % 2, 0);",
    "});",
  );
  const branch = startBranch(
    { ...CODE, "test/flaky.test.js": flaky },
    { config: quick("env: RUNS") },
  );
  branch.env.RUNS = `${branch.root}/runs`;

  const result = await branch.prove("--sandbox", "none");

  expect(result).toMatchObject(untested);
  expect(result.report).toContain("**Flaky:** `test/flaky.test.js > wavers`");
});

const SCRIPT = { "test/run.sh": "grep -q min clamp.js\n" };
const unnamed = {
  files: { ...BASE, ...SCRIPT },
  config: quick("checks: { test: sh test/run.sh }"),
};

it.each([
  [
    "is proven as a whole",
    { ...CODE, "test/run.sh": "grep -q min clamp.js && grep -q max clamp.js\n" },
    { ...proven, tests: ["sh test/run.sh"] },
  ],
  [
    "must pass in its old form",
    { ...NO_CAP, "test/run.sh": "grep -q max clamp.js\n" },
    weakened("sh test/run.sh"),
  ],
])("a suite that names no tests %s", async (_, change, expected) => {
  expect(await startBranch(change, unnamed).prove()).toMatchObject(expected);
});

it("runs a hidden check as the base has it, and shows nothing of it", async () => {
  const hidden = testFile(CAPS.replace("caps at ten", "a secret case"));
  const files = { ...BASE, [OLD]: testFile(KEEPS), "hidden/cap.js": hidden };
  const config = quick(`
    checks: { test: node --test, deep: { run: node --test hidden/cap.js, hidden: true } }
    paths: { hidden: [hidden] }`);
  const change = { ...FIX, ...NO_CAP, "hidden/cap.js": hidden.replace("(12), 10", "(12), 12") };

  const result = await startBranch(change, { files, config }).prove();

  expect(result).toMatchObject(weakened("deep (hidden)"));
  expect(JSON.stringify(result)).not.toMatch(/secret case|cap\.js/);
});

const rustFile = (body, ...tests) =>
  `pub fn clamp(n: i32) -> i32 {\n    ${body}\n}\n\n#[cfg(test)]\nmod tests {\n    use super::*;\n${tests.join("")}}\n`;
const rustTest = (name, from, to) =>
  `\n    #[test]\n    fn ${name}() {\n        assert_eq!(clamp(${from}), ${to});\n    }\n`;
const CRATE = {
  ".gitignore": "target\nCargo.lock\n",
  "Cargo.toml": '[package]\nname = "clamp"\nversion = "0.1.0"\nedition = "2021"\n',
  "src/lib.rs": rustFile("n.min(10)", rustTest("caps", 12, 10)),
};

it.each([
  [
    "is taken apart into its code and its tests",
    { "src/lib.rs": rustFile("n.max(0)", rustTest("caps", 10, 10), rustTest("floors", -1, 0)) },
    { ...weakened("src/lib.rs > tests > caps"), tests: ["src/lib.rs > tests > floors"] },
  ],
  [
    "that is new is proven by the tests in it",
    {
      "src/lib.rs": `pub mod low;\n${CRATE["src/lib.rs"]}`,
      "src/low.rs": rustFile("n.max(0)", rustTest("floors", -1, 0)),
    },
    { ...proven, tests: ["src/lib.rs > low > tests > floors"] },
  ],
])("a Rust file %s", async (_, change, expected) => {
  const config = quick("setup: ''\nchecks: { test: cargo test --lib }");
  const branch = startBranch(change, { files: CRATE, config });
  branch.env.RUSTUP_HOME ??= join(homedir(), ".rustup");

  expect(await branch.prove()).toMatchObject(expected);
});

it("knows a test file by its results, wherever it lies", async () => {
  const files = { ...BASE, [OLD]: testFile(KEEPS), "qa/cap.js": testFile(CAPS) };
  const change = { ...FIX, ...NO_CAP, "qa/cap.js": testFile(CAPS.replace("(12), 10", "(12), 12")) };
  const config = quick("checks: { test: node --test qa/cap.js test/*.js }");

  const result = await startBranch(change, { files, config }).prove();

  expect(result).toMatchObject(weakened("qa/cap.js > caps at ten"));
});

it.each([
  [["nowhere"], 'no branch or commit "nowhere"'],
  [["change", "--base", "nowhere"], 'no branch or commit "nowhere"'],
  [["main"], "main has no commit that main lacks"],
])("refuses %j, with the remedy", async (args, message) => {
  const { code, stderr } = await startBranch(FIX).ralph(["prove", ...args]).done;

  expect(stderr).toContain(message);
  expect(code).toBe(2);
});

it("does not take a linter for the test that needs a change", async () => {
  const files = { ...BASE, "clamp.js": `// TODO\n${BASE["clamp.js"]}` };
  const config = quick("setup: ''\nchecks: { test: node --test, ruff: '! grep TODO clamp.js' }");

  const result = await startBranch(CODE, { files, config }).prove();

  expect(result).toMatchObject({ outcome: "unproven", tests: [] });
});

it.each([
  ["no manifest", {}],
  ["a manifest", { "package.json": BASE["package.json"].replace("{", '{ "version": "1.0.1",') }],
])("runs the right tests where setup builds them, and the branch changes %s", async (_, more) => {
  const files = { ...BASE, ".gitignore": "out\n" };
  const change = { ...FIX, ...NO_CAP, ...more, [OLD]: BASE[OLD].replace("(12), 10", "(12), 12") };
  const config = quick(`setup: mkdir out && cp -r clamp.js test out
checks: { test: cd out && node --test }`);

  const { outcome, tests, weakened } = await startBranch(change, { files, config }).prove();

  expect(outcome).toBe("unproven");
  expect(JSON.stringify(tests)).toContain("stops at zero");
  expect(JSON.stringify(weakened)).toContain("caps at ten");
});

it("names a file that a script of unnamed tests no longer lists", async () => {
  const plain = (line) => `import assert from "node:assert";
import { clamp } from "../clamp.js";
${line}\n`;
  const manifest = (test) => JSON.stringify({ type: "module", scripts: { test } });
  const files = {
    "package.json": manifest("node test/a.js && node test/b.js"),
    "clamp.js": BASE["clamp.js"],
    "test/a.js": plain(""),
    "test/b.js": plain("assert.equal(clamp(12), 10);"),
  };
  const change = {
    ...CODE,
    "package.json": manifest("node test/a.js"),
    "test/a.js": plain("assert.equal(clamp(-1), 0);"),
  };
  const config = quick("setup: ''\nchecks: { test: npm test }");

  const result = await startBranch(change, { files, config }).prove();

  expect(result).toMatchObject({ outcome: "unproven", weakened: ["test/b.js"] });
});
