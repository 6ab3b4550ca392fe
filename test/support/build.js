import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");
export const CACHE = join(ROOT, ".cache");

/** Tests run a fresh bundle of the source, so they never pass on a stale `dist/`. */
export const BUILT = process.env.RALPH_TEST_BUILD ?? join(CACHE, `build-${process.pid}`);

export function setup() {
  process.env.RALPH_TEST_BUILD = BUILT;
  execFileSync(process.execPath, ["scripts/bundle.js", BUILT], { cwd: ROOT, stdio: "inherit" });
}

export function teardown() {
  rmSync(BUILT, { recursive: true, force: true });
}
