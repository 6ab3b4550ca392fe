// The toolchains of whoever runs the tests work in the sandbox.
import { expect, it } from "vitest";
import { openPlace } from "./sandbox-place.js";

it.each([
  ["node", { "a.js": "console.log(6 * 7)" }, "npm --version >&2 && node a.js"],
  ["python", { "a.py": "import ssl\nprint(6 * 7)" }, "python3 a.py"],
  ["go", { "a.go": "package main\nfunc main() { println(6 * 7) }" }, "go run a.go 2>&1"],
  [
    "cargo",
    {
      "Cargo.toml": '[package]\nname = "a"\nversion = "0.1.0"\nedition = "2021"',
      "src/main.rs": 'fn main() { println!("{}", 6 * 7) }',
    },
    "cargo run",
  ],
])("runs the user's %s", async (_, files, command) => {
  const place = await openPlace({ files });

  const { stdout, output } = await place.sh(command);

  expect(stdout, output).toBe("42\n");
});
