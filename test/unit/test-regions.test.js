import { describe, expect, it } from "vitest";
import { itemsIn } from "../../src/verify/scope/rust-items.ts";
import {
  haveSameRegions,
  objectionToTestersEdit,
  withoutRegions,
  withRegionsOf,
} from "../../src/verify/scope/test-regions.ts";

const CODE = `//! Sums.
use rand::Rng;

#[derive(Debug)]
pub struct Sum(u8);

pub fn add<'a>(_: &'a str) -> char { '}' } // "a quote

mod inner {
    pub const BRACE: &str = r#"" } "#;
}
`;
const TESTS = `
#[cfg(test)]
mod tests {
    use super::*;
    /* nested /* } */ } */
    #[test]
    fn adds() { assert_eq!(add("}"), '{'); }
}
`;
const FILE = CODE + TESTS;
const inTests = (text) => FILE.replace("use super::*;", `use super::*;\n${text}`);

it("cuts a file into items that add up to it", () => {
  const items = itemsIn(FILE);
  expect(items.map(({ text }) => text).join("")).toBe(FILE);
  expect(items.filter(({ kind }) => kind === "test")).toMatchObject([
    { text: `\n${TESTS.trimEnd()}` },
  ]);
  expect(withoutRegions(FILE)).toBe(CODE);
});

describe("a tester", () => {
  it.each([
    ["add a test", FILE, inTests("#[test] fn more() {}")],
    ["add the module", CODE, FILE],
    ["add it after a last comment", `${CODE}// The end\n`, `${CODE}// The end\n${TESTS}`],
    ["remove it", FILE, CODE],
    ["add a test function", FILE, `${FILE}\n// Why.\n#[test]\n#[should_panic]\nfn more() {}\n`],
    ["add one to an inner module", FILE, FILE.replace('"#;\n', '"#;\n#[test] fn more() {}\n')],
    ["declare a file of tests", CODE, `${CODE}#[cfg(all(test, unix))]\nmod tests;\n`],
    ["write a type of its own", FILE, inTests("struct Fake<T>(T); impl<T> Rng for Fake<T> {}")],
    ["return an `impl`", FILE, inTests("fn all() -> impl Iterator<Item = u8> { 0..1 }")],
    ["keep an `impl` that was there", inTests("impl Sum {}"), inTests("impl Sum {} fn more() {}")],
  ])("may %s", (_, old, now) => {
    expect(objectionToTestersEdit(old, now)).toBeUndefined();
  });

  it.each([
    ["change code", FILE.replace("{ '}' }", "{ '{' }")],
    ["add code after the module", `${FILE}pub fn solution() {}\n`],
    ["close the module early", inTests("} pub fn solution() {} #[cfg(test)] mod rest {")],
    ["hide its end in a literal", inTests(`const A: char = '{'; } fn f() {} mod b { // }`)],
    ["hide code from the real build", FILE.replace("mod inner", "#[cfg(test)]\nmod inner")],
    [
      "take an attribute from its item",
      FILE.replace("pub struct", "#[test] fn t() {}\npub struct"),
    ],
    ["add a module that is built for more", `${FILE}#[cfg(any(test, unix))] mod more {}`],
    ["add a function under a tool's attribute", `${FILE}#[rustfmt::test] pub fn solution() {}`],
    ["swap an import in test builds", `${FILE}#[cfg(test)] use tests::Rng;`],
    ["write inside a function", FILE.replace("{ '}' }", "{ #[cfg(test)] mod t {} '}' }")],
  ])("may not %s", (_, now) => {
    expect(objectionToTestersEdit(FILE, now)).toMatch(/may change only/);
  });

  it.each([
    [inTests("impl Sum { pub fn solution() {} }"), "impl Sum"],
    [inTests("impl<'a> From<&'a str> for super::Sum {}"), "impl From for super"],
    [inTests("fn f() { struct Sum; } impl Sum {}"), "impl Sum"],
    [inTests("#[macro_export] macro_rules! m { () => {} }"), "macro_export"],
    [inTests('#[no_mangle] extern "C" fn time() {}'), "no_mangle"],
    [inTests('include!("../tests/more.rs");'), "include!"],
    [FILE.replace("#[cfg(test)]", "#[macro_use]\n#[cfg(test)]"), "macro_use"],
    [`${FILE}#[cfg(test)] mod rand { pub trait Rng {} }`, "`rand`"],
  ])("may not reach the code from inside a region (case %#)", (now, effect) => {
    expect(objectionToTestersEdit(FILE, now)).toContain(effect);
  });
});

it.each([
  [FILE.replace("{ '}' }", "{ '{' }"), true],
  [`${FILE}\nfn more() {}\n`, true],
  [FILE.replace("'{');", "'}');"), false],
  [FILE.replace("#[cfg(test)]", "#[cfg(any())]\n#[cfg(test)]"), false],
  [`${CODE}/*${TESTS}*/`, false],
  [`${CODE}macro_rules! unused { () => {${TESTS}} }`, false],
])("tells whether a worker left the regions alone (case %#)", (now, isSame) => {
  expect(haveSameRegions(FILE, now)).toBe(isSame);
});

it("puts one version's regions in another's code", () => {
  const fixed = (text) => text.replace("{ '}' }", "{ '{' }");
  const more = inTests("#[test] fn more() {}");
  expect(withRegionsOf(FILE, fixed(more))).toBe(more);
  expect(withRegionsOf(CODE, fixed(FILE))).toBe(FILE);
  expect(withRegionsOf(FILE, fixed(CODE))).toBe(CODE);
});
