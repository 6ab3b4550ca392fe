import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isDue } from "../../src/loop/mutants/due.ts";
import { survivorLines } from "../../src/report/survivors.ts";
import { noWorseThan } from "../../src/verify/expectation.ts";
import { fairShare, MOST_MUTANTS } from "../../src/verify/mutants/choose.ts";
import { fateIn } from "../../src/verify/mutants/fate.ts";
import { mutationsOf } from "../../src/verify/mutants/mutations.ts";
import { accepted, attempt, GITHUB, partial, TERMINAL } from "./report-states.js";

const C_LIKE = ["int f() {", "}"];
const AROUND = {
  js: ["function f() {", "}"],
  ts: ["function f() {", "}"],
  tsx: ["function f() {", "}"],
  py: ["def f(n):", ""],
  go: ["package p; func f() {", "}"],
  rs: ["fn f() {", "}"],
  java: ["class A { void f() {", "} }"],
  c: C_LIKE,
  cpp: C_LIKE,
  php: ["<?php function f() {", "}"],
  rb: ["def f", "end"],
};

/** What each mutant makes of its line, for this body of a function. */
async function mutantsOf(extension, body) {
  const [open, close] = AROUND[extension];
  const lines = body.split("\n").map((line) => `  ${line}`);
  const mutationsIn = await mutationsOf(`a.${extension}`, [open, ...lines, close, ""].join("\n"));
  return mutationsIn({ start: 2, end: lines.length + 1 }).map(({ after }) => after);
}

describe("the mutations of a line", () => {
  it.each([
    ["js", "return n >= 18;", ["return n > 18;", "return n >= 17;"]],
    ["js", "return 18 <= n;", ["return 17 <= n;", "return 18 < n;"]],
    [
      "js",
      "return a === b ? true : c;",
      ["return a !== b ? true : c;", "return a === b ? false : c;"],
    ],
    ["js", "if (!a) go();", ["if (a) go();", "if (!a) {}"]],
    ["js", "while (a &&\nb.c(d)) {}", ["while (!a &&", "!b.c(d)) {}"]],
    ["js", "if (a) {\nthrow new Error(b ? 1 : 2);\n}", ["if (!a) {", ""]],
    ["js", "if (a) {\nreturn b;\n}\nreturn c;", ["if (!a) {", ""]],
    ["js", "login(user);", [""]],
    ["ts", "const a: Map<1, true> = b<C>(2n);", ["const a: Map<1, true> = b<C>(3n);"]],
    ["tsx", 'return <a b="1">2 is {c < d}</a>;', ['return <a b="1">2 is {c <= d}</a>;']],
    [
      "py",
      "return a if not b or c in d else e",
      ["return a if b or c in d else e", "return a if not b or not (c in d) else e"],
    ],
    ["py", "m = n\nn = m\nself.on = True", ["pass", "pass", "self.on = False"]],
    ["go", "if a := b(); !ok(a) {\nn++\n}", ["if a := b(); ok(a) {", ""]],
    ["go", "for i = a; i < n; i++ {\n}\nfor range b {\n}", ["for i = a; i <= n; i++ {"]],
    ["rs", "if let Some(a) = b {\nv.push(a);\n}\nn > 2u8", ["", "n >= 2u8", "n > 3u8"]],
    ["rs", "match a {\n_ if b => c(),\n}", ["_ if !b => c(),"]],
    [
      "java",
      "if (a != b) n += 2L;",
      ["if (a == b) n += 2L;", "if (a != b) {}", "if (a != b) n += 3L;"],
    ],
    ["c", "if (p) {\nfill(p);\n}\nreturn a <= b;", ["if (!p) {", "", "return a < b;"]],
    ["php", "if ($a) {\n$b->c();\n}\nreturn $d < $e;", ["if (!$a) {", "", "return $d <= $e;"]],
  ])("in %s: %j", async (extension, body, expected) => {
    expect(await mutantsOf(extension, body)).toEqual(expected);
  });

  it.each([
    [
      "js",
      '"use strict";\n// a < 1\n/* if (a) b(); */\nreturn ["a < 1", /a<1/, `\nif (a < 1) b();`];',
    ],
    ["js", "console.log(a < 1);\nthis.logger.warn(2);\nif (n > 3) logDebug(n);"],
    ["js", "return new RangeError(a > 1 ? b : c);"],
    ["js", "const timeoutMs = 500;"],
    ["py", '"""if a < 1: b()"""\n# a < 1\nassert n > 0\nlogging.info(1)\nreturn f"{n + 1}"'],
    ["go", 'log.Printf("%d", 1)\nvar a [3]int\nreturn `\na < 1`, fmt.Errorf("%d", n+1)'],
    ["rs", 'println!("{}", a < 1);\nif n > 1 { debug!("a"); }\nr#"\n" a < 1 "#'],
    ["java", 'System.out.println(1);\nString a = """\nif (a < 1) b();\n""";'],
    ["cpp", 'std::cerr << 1;\nreturn R"(\n" a < 1; )";'],
    ["php", "return <<<TEXT\nif ($a < 1) b();\nTEXT;"],
    ["rb", "n >= 18"],
  ])("leaves text, logging and tuning alone in %s: %j", async (extension, body) => {
    expect(await mutantsOf(extension, body)).toEqual([]);
  });

  it.each([
    ["js", "if (a > b) a = b;", false],
    ["js", "return a > b ? a : b;", false],
    ["js", "return a < 0 ? -a : a;", false],
    ["py", "return n if n > b else b", false],
    ["go", "if a > b {\nreturn b\n}\nreturn a", false],
    ["rs", "if a > b { b } else { a }", false],
    ["js", "if (a > b) c = b;", true],
    ["js", "if (a > b) return b;\nreturn a + c;", true],
  ])("moves a boundary only where that can matter, in %s: %j", async (extension, body, matters) => {
    const mutants = await mutantsOf(extension, body);

    expect(mutants.some((line) => /[<>]=/.test(line))).toBe(matters);
  });

  it("keeps to the given lines, and to every other character", async () => {
    const text = 'const a = 1;\r\nconst é = ["😀", 2];\r\nconst c = 3;';

    const mutations = (await mutationsOf("a.js", text))({ start: 2, end: 2 });

    expect(mutations).toMatchObject([{ line: 2, before: 'const é = ["😀", 2];' }]);
    expect(mutations[0].apply()).toBe(text.replace("2", "3"));
  });

  it("leaves Rust's inline tests alone", async () => {
    const text = "fn a() -> u8 { 1 }\n#[cfg(test)]\nmod tests {\n#[test] fn b() { c(2); }\n}\n";

    const mutations = (await mutationsOf("a.rs", text))({ start: 1, end: 5 });

    expect(mutations.map(({ line }) => line)).toEqual([1]);
  });

  it("never changes a string, whatever code it holds", async () => {
    const words = fc.constantFrom("if (a < 1) b();", "\n", "true", "'", "//", "/*", "*/", "#", "}");
    const quoted = fc.constantFrom(
      ["js", "`"],
      ["go", "`"],
      ["py", '"""'],
      ["rs", '"'],
      ["php", '"'],
    );

    await fc.assert(
      fc.asyncProperty(quoted, fc.array(words), async ([extension, mark], parts) => {
        const body = `return ${mark}${parts.join(" ")}${mark};`;
        expect(await mutantsOf(extension, body)).toEqual([]);
      }),
      { seed: 15, numRuns: 50 },
    );
  });
});

it("shares a bounded number of mutants among the hunks, boundaries first", () => {
  const of = (hunk, ...kinds) => kinds.map((kind) => ({ hunk, mutation: { kind } }));
  const large = of("a", ...Array(40).fill("constant"), "statement", "boundary", "boundary");

  const chosen = fairShare([large, of("b", "constant")]);

  expect(chosen).toHaveLength(MOST_MUTANTS);
  expect(chosen.slice(0, 5).map(({ hunk, mutation }) => `${hunk} ${mutation.kind}`)).toEqual([
    "a boundary",
    "b constant",
    "a boundary",
    "a statement",
    "a constant",
  ]);
});

describe("what became of a mutant", () => {
  const test = (name, status) => ({ file: "a.test.js", name, status });
  const green = { exitCode: 0, changedFiles: [], tests: [test("a", "passed")] };
  const red = (tests, more) => ({ exitCode: 1, changedFiles: [], tests, ...more });
  const nameless = { ...green, tests: undefined };

  it.each([
    ["the tests pass", green, green, "", "survived"],
    ["a test fails", green, red([test("a", "failed")]), "", "caught"],
    ["it hangs", green, red([], { killed: "timed out" }), "", "caught"],
    ["only a flaky test fails", green, red([test("flaky", "failed")]), "", "unknown"],
    ["the test file does not load", green, red([test("", "failed")]), "", "unknown"],
    ["the build fails before any test", green, red(undefined), "", "unknown"],
    ["a script fails", nameless, red(undefined), "expected 3", "caught"],
    ["a script's compiler fails", nameless, red(undefined), "a.c:1:2: error: no", "unknown"],
  ])("when %s", (_, onHead, observed, log, fate) => {
    const check = { expectation: noWorseThan(onHead) };
    const record = { counts: onHead.tests && { passed: 1, failed: 0 } };

    expect(fateIn({ observed, log }, { check, record }, ["a.test.js > flaky"])).toBe(fate);
  });
});

it.each([
  ["an accepted run", accepted, true],
  ["a run that has asked before", { ...accepted, mutantTests: {} }, false],
  ["a retry that only checked again", { ...accepted, round: 9 }, false],
  [
    "a retry that only planned",
    { ...accepted, attempts: [attempt("planner", "", 1, "passed")] },
    false,
  ],
  ["a run that is not accepted", partial, false],
])("whether survivors go to the tester in %s", (_, state, expected) => {
  expect(isDue(state)).toBe(expected);
});

describe("survivors in a report", () => {
  const survivor = (line, kind, after = "b") => ({ line, kind, before: "a", after });

  it("shows a few lines, each once, and the most telling first", () => {
    const constants = [1, 2, 3, 4, 5, 6].map((line) => survivor(line, "constant"));
    const survivors = [...constants, survivor(9, "statement", ""), survivor(2, "boundary")];

    const items = survivorLines([{ path: "a.js", survivors }], "abc", TERMINAL);

    expect(items.map((item) => /a\.js:(\d)/.exec(item)?.[1]).join("")).toBe("29134");
    expect(items[0]).toMatch(/\n {2}```diff\n {2}- a\n {2}\+ b\n {2}```$/);
    expect(items[1]).toMatch(/\n {2}- a\n {2}```$/);
    expect(items[5]).toBe("**Mutants survive** in 2 more lines.");
  });

  it("links the line, and lets no code close its block", () => {
    const survivors = [survivor(3, "constant", "``` @someone")];

    const [item] = survivorLines([{ path: "a.js", survivors }], "abc", GITHUB);

    expect(item).toContain("/blob/abc/a.js?plain=1#L3)\n  ````diff\n");
  });
});
