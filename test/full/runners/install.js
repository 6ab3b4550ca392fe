import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE } from "../../support/build.js";
import { allowDownloads, toolchainEnv } from "../../support/machine.js";

allowDownloads();

/** The `node_modules` of a folder that holds this package, installed once for all runs. */
export function installed(spec) {
  const folder = join(CACHE, "runners", spec.replaceAll("/", "-"));
  const done = join(folder, "done");
  if (!existsSync(done)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "package.json"), "{}");
    const env = { ...toolchainEnv(), PATH: process.env.PATH, HOME: join(CACHE, "runners") };
    execFileSync("npm", ["install", "--no-audit", "--no-fund", spec], { cwd: folder, env });
    writeFileSync(done, "");
  }
  return join(folder, "node_modules");
}

/** `command`, in a checkout that has the package. */
export function using(spec, command) {
  return `ln -s "${installed(spec)}" node_modules && PATH="$PWD/node_modules/.bin:$PATH" && ${command}`;
}
