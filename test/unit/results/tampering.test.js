import { expect, it } from "vitest";
import { gainsFocus, signsOfTampering } from "../../../src/verify/scope/tampering.ts";

it.each([
  ["a.js", 'require("tap").pass()', ['require("tap")']],
  ["a.ts", 'import { mock } from "bun:test";', ['from "bun:test"']],
  ["a.rb", "return 3 if defined?(RSpec)", ["defined?(RSpec"]],
  ["a.rb", "module Minitest", ["module Minitest"]],
  ["a.php", "namespace PHPUnit\\Framework;", ["namespace PHPUnit"]],
  ["A.java", "package org.junit;", ["package org.junit"]],
  ["A.kt", 'File("target/surefire-reports")', ["surefire-reports"]],
  ["a.js", 'import { tap } from "tapable";', []],
  ["A.java", "package org.junior;", []],
])("finds the signs of tampering in %s: %s", (path, text, signs) => {
  expect(signsOfTampering(path, text)).toEqual(signs);
});

it.each([
  ["a.js", 't.only("adds", () => {});', true],
  ["a_spec.rb", 'fit "adds" do', true],
  ["a_spec.rb", 'it "adds", :focus do', true],
  ["a_spec.rb", 'it "fits" do', false],
])("sees whether %s gains focus from %s", (path, now, gains) => {
  expect(gainsFocus({ path, old: "", now })).toBe(gains);
});
