// Lets the tests find what .ci/run has installed.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CACHE } from "../build.js";

export function setup() {
  const [tools, rust, node24] = ["tools/bin", "rust/bin", "node24/bin/node"].map((path) =>
    join(CACHE, path),
  );
  if (existsSync(tools)) process.env.PATH = [tools, process.env.PATH].join(delimiter);
  if (existsSync(rust)) process.env.PATH = [process.env.PATH, rust].join(delimiter);
  if (existsSync(node24)) process.env.RALPH_TEST_NODE24 ??= node24;
}
