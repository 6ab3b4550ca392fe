import { homedir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { check } from "../../unit/results/check.js";

const env = {
  RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), ".rustup"),
  CARGO_NET_OFFLINE: "true",
};
const manifest = (name) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;
const cargo = (command, files) =>
  check(command, { "Cargo.toml": manifest("my-sum"), ...files }, env);
const ADDS = "#[test] fn adds() {}";

it("names inline tests, integration tests and doctests", async () => {
  const { code, output, tests } = await cargo("cargo test", {
    "src/lib.rs": `
/// \`\`\`
/// assert_eq!(my_sum::one(), 1);
/// \`\`\`
pub fn one() -> u8 { 1 }

#[cfg(test)]
mod tests {
    ${ADDS}
    #[test] fn carries() { println!("test fake ... ok"); panic!("lost the carry") }
    #[test] #[ignore = "slow"] fn skipped() {}
    #[test] #[should_panic] fn panics() { panic!() }
}`,
    "src/main.rs": "fn main() {}",
    "tests/api.rs": ADDS,
  });

  expect(tests).toEqual([
    "src/lib.rs | doc > src/lib.rs > one | passed",
    "src/lib.rs | tests > adds | passed",
    "src/lib.rs | tests > carries | failed",
    "src/lib.rs | tests > panics | passed",
    "src/lib.rs | tests > skipped | skipped",
    "tests/api.rs | adds | passed",
  ]);
  expect(output).toContain("lost the carry");
  expect(code).toBe(101);
});

it("fails a target that exits early", async () => {
  const files = { "src/lib.rs": "#[test] fn t() { std::process::exit(0) }", "tests/api.rs": ADDS };

  expect(await cargo("cargo test", files)).toMatchObject({
    code: 0,
    tests: ["src/lib.rs | * | failed", "tests/api.rs | adds | passed"],
  });
});

it("fails a target that does not compile, and shows why", async () => {
  const files = { "src/lib.rs": "", "tests/api.rs": "#[test] fn t() { my_sum::missing() }" };
  const { output, tests } = await cargo("cargo test", files);

  expect(tests).toEqual(["tests/api.rs | * | failed"]);
  expect(output).toContain("cannot find function `missing`");
});

it.each(["-q", "--verbose --no-fail-fast", "-- --nocapture --test-threads=1", "-- --format terse"])(
  "reads past the output of tests: cargo test %s",
  async (flags) => {
    const noisy = (name) =>
      `#[test] fn ${name}() { std::process::Command::new("echo").arg("noise").status().unwrap(); }`;
    const files = { "src/lib.rs": noisy("a") + noisy("b") };

    expect(await cargo(`cargo test ${flags}`, files)).toMatchObject({
      code: 0,
      tests: ["src/lib.rs | a | passed", "src/lib.rs | b | passed"],
    });
  },
);

it("tells the packages of a workspace apart, and allows a harness of their own", async () => {
  const { code, tests } = await cargo("cargo test --workspace", {
    "Cargo.toml": `[workspace]\nmembers = ["one", "two"]\nresolver = "2"`,
    "one/Cargo.toml": manifest("one"),
    "one/src/lib.rs": ADDS,
    "two/Cargo.toml": `${manifest("two")}[[test]]\nname = "own"\nharness = false`,
    "two/src/lib.rs": ADDS,
    "two/tests/own.rs": "fn main() {}",
  });

  expect(tests).toEqual(["one/src/lib.rs | adds | passed", "two/src/lib.rs | adds | passed"]);
  expect(code).toBe(0);
});
