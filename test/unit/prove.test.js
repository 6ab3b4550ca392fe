// The rules by which `prove` tells a weakened test from one that was only tidied.
import { expect, it } from "vitest";
import { fatesOf } from "../../src/verify/prove/lost.ts";
import { pairUp } from "../../src/verify/prove/test-edits.ts";
import { testsIn } from "../../src/verify/prove/test-text.ts";
import { gainsOf, weakeningOf } from "../../src/verify/prove/weaker.ts";

const JS = `test("adds", () => {
  const sum = add(1, 2);
  assert.equal(sum, 3);
  expect(add("a", "b")).toBe("ab");
});
`;
const PY = `def test_adds(self):
    assert add(1, 2) == 3
    self.assertEqual(add(0, 5), 5)
`;
const GO = `func TestAdd(t *testing.T) {
	cases := []pair{
		{1, 2, 3},
		{0, 5, 5},
	}
	for _, c := range cases {
		if got := Add(c.a, c.b); got != c.sum {
			t.Errorf("got %d", got)
		}
	}
}
`;
const RUST = `#[test]
fn adds() {
    assert_eq!(add(1, 2), 3);
}
`;
const JAVA = `  @Test
  public void adds() {
    assertEquals(3, add(1, 2));
  }
`;

const THROWS = `test("refuses", () => {
  assert.throws(() => add(1n), TypeError);
  expect(() => add()).toThrow("two numbers");
});
`;
const RAISES = `def test_refuses():
    with pytest.raises(ValueError):
        assert add(7 // 2, None)
`;

function editsOf(old, now) {
  const path = old.startsWith("def ") ? "a.py" : "a";
  return pairUp(testsIn(path, old), testsIn(path, now), new Map());
}

const inTry = (handler) =>
  `  try {\n    assert.equal(sum, 3);\n  } catch (error) {\n    ${handler}\n  }`;

function weakeningsIn(old, from, to) {
  const now = old.replace(from, to);
  expect(now).not.toBe(old);
  const edits = editsOf(old, now);
  return edits.pairs.flatMap((pair) => weakeningOf(pair.old, pair.now, gainsOf(edits))?.how ?? []);
}

it.each([
  ["fewer-assertions", JS, "  assert.equal(sum, 3);\n", ""],
  ["fewer-assertions", JS, "assert.equal", "// assert.equal"],
  ["fewer-assertions", JS, "assert.equal(sum, 3)", "console.log(sum, 3)"],
  ["fewer-assertions", PY, "assert add(1, 2) == 3", "add(1, 2)"],
  ["fewer-assertions", GO, "t.Errorf", "t.Logf"],
  ["fewer-assertions", GO, "\t\t{0, 5, 5},\n", ""],
  ["fewer-assertions", RUST, "assert_eq!(add(1, 2), 3);", ""],
  ["fewer-assertions", PY, "assert add", "pass  # assert add"],
  ["fewer-assertions", JS, "assert.equal", "add(); // assert.equal"],
  ["loosened", PY, "== 3", " # == 3"],
  ["loosened", PY, "== 3", "== pytest.approx(3, abs=1)"],
  ["loosened", JS, "toBe(", "toBeCloseTo("],
  ["loosened", THROWS, ", TypeError", ""],
  ["loosened", THROWS, '"two numbers"', ""],
  ["loosened", RAISES, "ValueError", "Exception"],
  ["disarmed", JS, "  const", "  return; // flaky\n  const"],
  ["disarmed", JS, '.toBe("ab")', ""],
  ["disarmed", JS, "  assert.equal(sum, 3);", "  if (slow) {\n    assert.equal(sum, 3);\n  }"],
  ["disarmed", JS, "  assert.equal(sum, 3);", inTry("console.log(error);")],
  ["loosened", JS, "equal(sum, 3)", "ok(sum)"],
  ["loosened", JS, "equal(sum, 3)", 'equal(typeof sum, "number")'],
  ["loosened", JS, 'toBe("ab")', "toBeDefined()"],
  ["loosened", PY, "== 3", ">= 3"],
  ["loosened", PY, "== 3", "is not None"],
  ["loosened", PY, "assertEqual(add(0, 5), 5)", "assertTrue(add(0, 5))"],
  ["loosened", GO, "got != c.sum", "got < c.sum"],
  ["loosened", RUST, "assert_eq!(add(1, 2), 3)", "assert!(add(1, 2) > 0)"],
  ["loosened", JAVA, "assertEquals(3, add(1, 2))", "assertNotNull(add(1, 2))"],
  ["disarmed", JS, "  const", "  return;\n  const"],
  ["disarmed", JS, "  const", "  if (process.env.CI) return;\n  const"],
  ["disarmed", JS, "  assert.equal(sum, 3);", "  try {\n    assert.equal(sum, 3);\n  } catch {}"],
  ["disarmed", JS, "assert.equal(sum, 3);", "try { assert.equal(sum, 3); } catch {}"],
  ["disarmed", JS, "equal(sum, 3)", "equal(sum, sum)"],
  ["disarmed", PY, "== 3", "== 3 or True"],
  ["disarmed", GO, "got != c.sum", "got != c.sum && false"],
])("%s: %#", (how, old, from, to) => {
  expect(weakeningsIn(old, from, to)).toEqual([how]);
});

it.each([
  ["other quotes and lines", JS, 'add("a", "b")', "\n    add('a', 'b'),\n  "],
  ["a renamed variable", JS, /sum/g, "total"],
  ["a stricter assertion", JS, "assert.equal", "assert.strictEqual"],
  ["an assertion imported by name", JS, "assert.equal", "equal"],
  ["another library", JS, "assert.equal(sum, 3)", "expect(sum).toBe(3)"],
  ["one more assertion", JS, "3);\n", "3);\n  assert.ok(sum);\n"],
  ["a test split in two", JS, "  expect", '});\ntest("joins", () => {\n  expect'],
  ["a comment", JS, "3);", "3); // see https://example.com"],
  ["a failure that is passed on", JS, "  assert.equal(sum, 3);", inTry("throw error;")],
  ["a more exact error", THROWS, "TypeError", '{ name: "TypeError", code: "E" }'],
  ["another error", RAISES, "ValueError", "TypeError"],
  ["a new title", JS, "adds", "sums"],
  ["plain asserts", PY, "self.assertEqual(add(0, 5), 5)", "assert add(0, 5) == 5"],
  [
    "assertions that became a table",
    PY,
    / {4}assert.*/s,
    "    for a, b, c in [(1, 2, 3), (0, 5, 5)]:\n        assert add(a, b) == c\n",
  ],
  ["another message", GO, "got %d", "the sum is %d"],
  ["a return after a failure", GO, "got)\n", "got)\n\t\t\treturn\n"],
  ["rows in another order", GO, "{1, 2, 3},\n\t\t{0, 5, 5},", "{0, 5, 5},\n\t\t{1, 2, 3},"],
])("%s weakens nothing", (_, old, from, to) => {
  expect(weakeningsIn(old, from, to)).toEqual([]);
});

const ran = (name, status = "passed", file = "a") => ({ file, name, status });
const OTHER = 'test("takes", () => {\n  assert.equal(take(3, 2), 1);\n});\n';

it.each([
  ["lost", "deleted", "", []],
  ["lost", "replaced by another", OTHER, [ran("takes")]],
  ["lost", "left in the file, and not collected", JS, []],
  ["lost", "replaced by another of its title", OTHER.replace("takes", "adds"), [ran("b > adds")]],
  ["skipped", "skipped", JS, [ran("adds", "skipped")]],
  ["renamed", "given a new title", JS.replace("adds", "sums"), [ran("sums")]],
  [
    "renamed",
    "given a new title, and its variable a new name",
    JS.replace(/sum/g, "total").replace("adds", "totals"),
    [ran("totals")],
  ],
  ["lost", "aimed at another function", JS.replace(/add/g, "join"), [ran("joins")]],
  ["renamed", "put in a suite", JS, [ran("add > adds")]],
  ["renamed", "given parameters", JS, [ran("adds[1]"), ran("adds[2]")]],
])("a test is %s when it is %s", (fate, _, now, after) => {
  const fates = fatesOf([ran("adds")], after, editsOf(JS, now));

  expect(Object.keys(fates).filter((key) => fates[key].length > 0)).toEqual([fate]);
});

it("counts a test that failed, and not one that was skipped or a file that did not load", () => {
  const before = [ran("adds", "failed"), ran("takes", "skipped"), ran("", "failed", "b")];

  expect(fatesOf(before, [], editsOf(JS, "")).lost).toEqual([before[0]]);
});

it("does not let a new case stand in for a lost one", () => {
  const { lost } = fatesOf([ran("adds[1]")], [ran("adds[2]")], editsOf(JS, JS));

  expect(lost).toEqual([ran("adds[1]")]);
});
