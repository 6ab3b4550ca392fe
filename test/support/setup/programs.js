// Lets the tests find what .ci/run has installed.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CACHE } from "../build.js";

const installed = (...paths) => paths.map((path) => join(CACHE, path)).filter(existsSync);

export function setup() {
  const folders = [
    ...installed("tools/bin"),
    process.env.PATH,
    ...installed("rust/bin", "ecosystems/bin", "ecosystems/lib/dotnet"),
  ];
  process.env.PATH = folders.join(delimiter);
  const [node24] = installed("node24/bin/node");
  if (node24) process.env.RALPH_TEST_NODE24 ??= node24;
}
