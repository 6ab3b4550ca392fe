import { expect, it } from "vitest";
import { conceal, phrasesIn } from "../../src/contract/held-back.ts";

const LINES = [
  'test("handles cat", () => assert.equal(f("cat", 1994), "a.b*c")); // see leap_years',
  "  check('shown', 'x')",
];
const PHRASES = phrasesIn(LINES, "The issue, and check('shown', 'x')");

it.each([
  ["an input", 'Try "cat".', 'Try "[held back]".'],
  ["a number", "1994 fails", "[held back] fails"],
  ["a name", "See leap_years.", "See [held back]."],
  ["a test's title", "In handles cat, it throws", "In [held back], it throws"],
  ["a whole line", `> ${LINES[0]}`, "> [held back]"],
  ["a pattern's characters as themselves", "a.b*c, axbc", "[held back], axbc"],
  ["no part of a longer word", "concatenate 19945", "concatenate 19945"],
  ["nothing that the worker knows anyway", "shown", "shown"],
  ["no ordinary word", "assert that it is equal", "assert that it is equal"],
])("takes out %s", (_, text, left) => {
  expect(conceal(PHRASES, { deep: [text], n: 1 })).toEqual({ deep: [left], n: 1 });
});

it("is bounded, however large the tests are", () => {
  const lines = Array.from({ length: 5000 }, (_, i) => `"${"x".repeat(1000)}${i}" ${i}`);

  const phrases = phrasesIn([...lines, ...lines.map((_, i) => `input number ${i}`)], "");

  expect(phrases).toHaveLength(500);
  expect(phrases[0]).toHaveLength(500);
});
