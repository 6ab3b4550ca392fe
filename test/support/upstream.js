// Real bugs: a published package as a repository, and the test and fix from its next version.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { answer, say, write } from "./agent.js";
import { CACHE } from "./build.js";
import { createRepository } from "./machine.js";

export const BUGS = {
  "shell-quote": {
    versions: ["1.8.1", "1.8.2"],
    issue: {
      title: "quote() drops an empty argument",
      body: "`quote(['-x', '', 'y'])` gives `-x  y`, so the shell sees two arguments and not three.",
    },
    task: {
      id: "empty-string",
      title: "Quote an empty string",
      success_criteria: ["An empty string is quoted as `''`"],
    },
    test: "test/quote.js",
    covers: [{ criterion: 1, tests: ["empty strings"] }],
    source: "quote.js",
    fix: (_before, after) => after,
    // Also catches 0, false and null, which an existing test forbids.
    wrongFix: (_before, after) => after.replace("s === ''", "!s"),
  },
  minimist: {
    versions: ["1.2.7", "1.2.8"],
    issue: {
      title: "A long option cannot take a lone dash",
      body: "`-n -` sets `n` to a dash, which usually means stdin. `--nnn -` sets `nnn` to true.",
    },
    task: {
      id: "lone-dash",
      title: "Take a lone dash as a long option's value",
      success_criteria: ["`--nnn -` sets `nnn` to a dash", "`---` is a value too, as after `-n`"],
    },
    test: "test/dash.js",
    covers: [
      { criterion: 1, tests: ["-"] },
      { criterion: 2, tests: ["--- option value"] },
    ],
    source: "index.js",
    // The next version also reformats the whole file, so only its condition is taken.
    fix: (before, after) => before.replace("!/^-/.test(next)", after.match(/!\S+test\(next\)/)[0]),
    // Takes the next option for a value too.
    wrongFix: (before) => before.replace(" && !/^-/.test(next)", ""),
  },
};

/**
 * Makes the repository in `folder`. `script` replays the fix, after one wrong attempt.
 * `fixed` is the source file with the fix.
 */
export function replayBug(name, folder) {
  const { versions, issue, task, test, covers, source, fix, wrongFix } = BUGS[name];
  const [buggy, mended] = versions.map((version) => tarball(name, version));
  mkdirSync(folder, { recursive: true });
  execFileSync("tar", ["-xzf", buggy, "-C", folder, "--strip-components=1", "--no-same-owner"]);
  createRepository(folder, { "package.json": withOnlyTests(join(folder, "package.json")) });

  const sources = [readFileSync(join(folder, source), "utf8"), fileIn(mended, source)];
  const fixed = fix(...sources);
  const script = {
    planner: answer({ tasks: [task] }),
    tester: write({ [test]: fileIn(mended, test) }) + answer({ check: `npx tape ${test}`, covers }),
    worker: [wrongFix(...sources), fixed].map((code) => write({ [source]: code }) + say("Done.")),
  };
  return { from: folder, issue, script, source, fixed };
}

/** The packages' release and audit tools need hosts other than the npm registry. */
function withOnlyTests(path) {
  const manifest = JSON.parse(readFileSync(path, "utf8"));
  const scripts = { test: "tape 'test/*.js'" };
  const devDependencies = { tape: manifest.devDependencies.tape };
  return `${JSON.stringify({ ...manifest, scripts, devDependencies }, null, 2)}\n`;
}

function tarball(name, version) {
  const folder = join(CACHE, "upstream");
  const file = join(folder, `${name}-${version}.tgz`);
  mkdirSync(folder, { recursive: true });
  if (!existsSync(file)) {
    execFileSync("npm", ["pack", "--silent", `${name}@${version}`], { cwd: folder });
  }
  return file;
}

function fileIn(archive, path) {
  return execFileSync("tar", ["-xzOf", archive, `package/${path}`], { encoding: "utf8" });
}
