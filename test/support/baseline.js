import { join } from "node:path";
import { baselineOf } from "../../src/verify/baseline.ts";
import { ROOT } from "./build.js";
import { openInProcess } from "./in-process.js";

export const bin = (name) => join(ROOT, "node_modules/.bin", name);
export const scripts = (all) => ({ "package.json": JSON.stringify({ scripts: all }) });
export const nodeTest = (body) => `require("node:test")("works", () => { ${body} });\n`;

/** Takes the baseline of the first check. */
export async function takeBaseline(files, config, sandbox) {
  const { project, base } = await openInProcess(files, config, sandbox);
  return baselineOf(project, base, project.checks[0]);
}

export function hiddenBaseline(run, files, hidden = "holdout") {
  return takeBaseline(files, { checks: { held: { run, hidden: true } }, paths: { hidden } });
}

/** The whole message, which so holds no command, file or output of the check. */
export const SYNTAX_ERROR = {
  message:
    'The hidden check "held" cannot run on the base: a hidden test has a syntax error. Fix that test. "ralph doctor" shows the details.',
};
