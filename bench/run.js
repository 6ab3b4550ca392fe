// Usage: node bench/run.js [NAME...]
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ignored, requests } from "./action.js";
import { app } from "./app.js";
import { gateway } from "./gateway.js";
import { changes, files, output, overhead, parallel, shell, tasks } from "./loop.js";

const BENCHMARKS = {
  overhead,
  parallel,
  changes,
  shell,
  files,
  tasks,
  output,
  requests,
  ignored,
  gateway,
  app,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(`"${unknown}" is none of: ${Object.keys(BENCHMARKS).join(", ")}.`);
  process.exit(2);
}

console.log("| Work | Measured | Target | |\n|-|-|-|-|");
for (const name of names) {
  const scratch = mkdtempSync(join(tmpdir(), "ralph-bench-"));
  try {
    console.log((await BENCHMARKS[name](scratch)).join("\n"));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
