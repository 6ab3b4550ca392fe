import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { devNull } from "node:os";
import { join, resolve } from "node:path";

/** Nothing of the developer's own git set-up gets in. */
export const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
};

const CONFIG = `
[user]
  name = GitHub
  email = noreply@github.com
[core]
  quotePath = false
[http]
  receivepack = true
[receive]
  autogc = false
[uploadpack]
  allowReachableSHA1InWant = true
  allowFilter = true
`;

export function createRepository(dir, { from, defaultBranch }) {
  const git = openRepository(dir);
  git.run(["init", "--bare", "--template=", `--initial-branch=${defaultBranch}`]);
  appendFileSync(join(dir, "config"), CONFIG);
  const flags = ["--no-tags", "--no-auto-gc", "--update-shallow", "--keep"];
  git.run(["fetch", ...flags, resolve(from), `HEAD:refs/heads/${defaultBranch}`]);
  return git;
}

export function openRepository(dir, extraEnv) {
  const env = { ...GIT_ENV, GIT_DIR: dir, ...extraEnv };
  const bytes = (args, input) =>
    execFileSync("git", args, { env, input, stdio: "pipe", maxBuffer: Number.POSITIVE_INFINITY });
  const run = (args, input) => bytes(args, input).toString().trimEnd();

  /** Like `run`, where failing means "there is none". */
  function ask(args, input) {
    try {
      return run(args, input);
    } catch {
      return undefined;
    }
  }
  const ref = (name) => ask(["show-ref", "--verify", "--hash", name]);

  return {
    dir,
    bytes,
    run,
    ask,
    ref,
    lines: (args) => run(args).split("\n").filter(Boolean),
    branch: (name) => ref(`refs/heads/${name}`),
    resolve: (name) => ask(["rev-parse", "--verify", "--end-of-options", name]),
    typeOf: (sha) => (/^[0-9a-f]{40}$/.test(sha) ? ask(["cat-file", "-t", sha]) : undefined),
    mergeBase: (one, other) => ask(["merge-base", one, other]),
    write: (type, content) => run(["hash-object", "-w", "-t", type, "--stdin"], content),
    commit: (tree, parents, message) =>
      run(["commit-tree", tree, ...parents.flatMap((sha) => ["-p", sha])], message),
  };
}
