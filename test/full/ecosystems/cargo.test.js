import { it } from "vitest";
import { expectStory } from "./story.js";

const MANIFEST = '[package]\nname = "sums"\nversion = "0.1.0"\nedition = "2021"\n';
const ADD = "pub fn add(a: u8, b: u8) -> String { itoa::Buffer::new().format(a + b).into() }\n";
const zero = (value) => `pub fn zero() -> u8 { ${value} }\n`;

it("catches a regression and takes a new crate", async () => {
  await expectStory({
    files: {
      "Cargo.toml": MANIFEST,
      "src/lib.rs": zero(0),
      "tests/zero.rs": "#[test]\nfn is_zero() { assert_eq!(sums::zero(), 0); }\n",
    },
    lock: "cargo generate-lockfile",
    tests: { "tests/add.rs": '#[test]\nfn adds() { assert_eq!(sums::add(1, 2), "3"); }\n' },
    check: "cargo test --test add",
    code: {
      "Cargo.toml": `${MANIFEST}\n[dependencies]\nitoa = "1"\n`,
      "src/lib.rs": zero(0) + ADD,
    },
    regression: { "src/lib.rs": zero(1) + ADD },
    broken: "is_zero",
    lockfile: "Cargo.lock",
    added: "itoa",
  });
});
