import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { collectResults } from "../../../src/verify/results/collector.ts";
import { BUILT, ROOT } from "../../support/build.js";

/** A checkout that holds `files`, and a collector for one check of it. */
export function prepare(files = {}, env = {}, command = "") {
  // The space and the quote keep every layer of quoting honest.
  const folder = mkdtempSync(join(tmpdir(), "ralph's results "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const checkout = join(folder, "checkout");
  mkdirSync(checkout);
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(checkout, path)), { recursive: true });
    writeFileSync(join(checkout, path), text);
  }
  return collectIn(checkout, env, command);
}

function collectIn(checkout, env, command) {
  const folder = dirname(checkout);
  const results = mkdtempSync(join(folder, "results"));
  const helpersInside = join(BUILT, "helpers");
  const paths = { checkout, checkoutInside: checkout, results, resultsInside: results };
  const collector = collectResults(
    { ...paths, helpersInside },
    {
      CI: "true",
      NO_COLOR: "1",
      HOME: folder,
      TMPDIR: folder,
      PATH: `${join(ROOT, "node_modules/.bin")}:${process.env.PATH}`,
      npm_config_update_notifier: "false",
      ...env,
    },
    command,
  );
  return { checkout, results, collector };
}

/** Runs `command` as a check of a repository that holds `files`. */
export function check(command, files, env) {
  return run(command, prepare(files, env, command));
}

/** Runs `command` as a check of what an earlier one has left. */
export function checkAgain({ checkout }, command, env) {
  return run(command, collectIn(checkout, env, command));
}

async function run(command, { checkout, collector }) {
  const child = spawn("/bin/sh", ["-c", command], {
    cwd: checkout,
    env: collector.env,
    // A group of its own, so that a run that hangs can be ended whole.
    detached: true,
    stdio: ["ignore", "pipe", "pipe"],
  });
  onTestFinished(() => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
  });
  let output = "";
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      output += text;
      collector.onOutput(stream, text);
    });
  }
  const [code] = await once(child, "close");
  return { checkout, code, output, tests: await summarise(collector, code) };
}

/** Sorted lines of "FILE | NAME | STATUS", with "*" as the name of a whole file. */
export async function summarise(collector, exitCode = 1) {
  const results = await collector.finish(exitCode);
  return results?.map(({ file, name, status }) => `${file} | ${name || "*"} | ${status}`).sort();
}
