import { homedir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { check } from "../../unit/results/check.js";

const ENV = { RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), ".rustup") };
const CRATE = {
  "Cargo.toml": `[package]\nname = "my-sum"\nversion = "0.1.0"\nedition = "2021"`,
  "src/lib.rs": "#[cfg(test)] mod tests { #[test] fn adds() {} }",
};

it.each([
  ["cargo nextest run", "failed"],
  ["cargo nextest run --retries 1", "flaky"],
])("names the tests of %s as cargo test does", async (command, wavers) => {
  const tests = `
    #[test] fn carries() { panic!("lost the carry") }
    #[test] #[ignore] fn later() {}
    #[test] fn wavers() { std::fs::create_dir("seen").unwrap_err(); }`;
  const run = await check(command, { ...CRATE, "tests/sum.rs": tests }, ENV);

  expect(run.tests, run.output).toEqual([
    "src/lib.rs | tests > adds | passed",
    "tests/sum.rs | carries | failed",
    "tests/sum.rs | later | skipped",
    `tests/sum.rs | wavers | ${wavers}`,
  ]);
  expect(run.output).toContain("lost the carry");
});

it("fails a target that does not compile", async () => {
  const files = { ...CRATE, "tests/sum.rs": "#[test] fn adds() { my_sum::add() }" };

  expect((await check("cargo nextest run", files, ENV)).tests).toEqual([
    "tests/sum.rs | * | failed",
  ]);
});
