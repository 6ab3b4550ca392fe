import type { Ecosystem } from "./ecosystem.ts";
import { mayFail } from "./shell-steps.ts";

export const cargo: Ecosystem = {
  name: "Cargo",
  language: "rust",
  async detect(folder) {
    if (!folder.has("Cargo.toml")) return undefined;
    return {
      // It builds once, so that each check starts with a warm cache.
      setup: `cargo fetch && ${mayFail("cargo test --workspace --no-run")}`,
      checks: { test: "cargo test --workspace" },
    };
  },
  manifests: ["Cargo.{toml,lock}"],
  lockfile: { name: "Cargo.lock", manifest: "Cargo.toml", refresh: "cargo fetch" },
  // The body of `#[cfg(test)] mod tests;`.
  testPaths: ["tests.rs"],
  steeringFiles: [
    ...[".cargo", "build.rs", "rust-toolchain*", "{,.}{clippy,rustfmt}.toml"],
    ".config/nextest.toml",
  ],
  steeringKeys: {
    "Cargo.toml": [
      ...["test", "lib.test", "lib.doctest", "lib.harness", "package.autotests", "package.build"],
      ...["profile", "patch", "replace", "lints", "workspace.lints", "workspace.default-members"],
    ],
  },
  registries: ["index.crates.io", "static.crates.io", "static.rust-lang.org"],
  tools: [
    { name: "cargo", files: ["Cargo.toml"], programs: [] },
    { name: "rustc", files: ["Cargo.toml"], programs: ["cargo"] },
  ],
};
