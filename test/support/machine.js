// Scratch folders, git and child processes, with nothing taken from the tester's own account.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { sandboxFault } from "./bubblewrap.js";

/** Only `npm test` goes on with "none", and says so. See setup/. */
export const SANDBOX = sandboxFault() ? "none" : "bubblewrap";

/** A folder that is removed when the test ends. */
export function scratch() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "ralph-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** `null` deletes a file. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    const mode = String(content).startsWith("#!") ? 0o755 : 0o644;
    if (content === null) rmSync(join(folder, path), { recursive: true });
    else writeFileSync(join(folder, path), content, { mode });
  }
}

const GIT_ENV = {
  PATH: process.env.PATH,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Maintainer",
  GIT_AUTHOR_EMAIL: "maintainer@example.com",
  GIT_COMMITTER_NAME: "Maintainer",
  GIT_COMMITTER_EMAIL: "maintainer@example.com",
};

export function git(cwd, ...args) {
  const options = { cwd, env: GIT_ENV, encoding: "utf8", stdio: "pipe", maxBuffer: 2 ** 28 };
  return execFileSync("git", args, options).trimEnd();
}

export function commit(folder, files, message = "Change some files") {
  writeFiles(folder, files);
  git(folder, "add", "--all");
  git(folder, "commit", "--quiet", "--allow-empty", "--message", message);
  return git(folder, "rev-parse", "HEAD");
}

export function createRepository(folder, files) {
  mkdirSync(folder, { recursive: true });
  git(folder, "init", "--quiet", "--initial-branch=main");
  commit(folder, files, "Start");
  return folder;
}

// How to find toolchains and package registries. No credential is among these.
const inherited = [
  /^(npm_config_registry|PYENV_(ROOT|VERSION)|RUSTUP_HOME|GOROOT)$/i,
  /^(SSL_CERT_(FILE|DIR)|REQUESTS_CA_BUNDLE)$/,
];

/**
 * A test file whose stories download from npm calls this first. The others go without the
 * variable, since it makes Node 20 parse every certificate and take three times as long to start.
 */
export function allowDownloads() {
  inherited.push(/^NODE_EXTRA_CA_CERTS$/);
}

export function toolchainEnv() {
  const isInherited = ([name]) => inherited.some((pattern) => pattern.test(name));
  return Object.fromEntries(Object.entries(process.env).filter(isInherited));
}

/** For a test in this process, which must not see the tester's own cloud account or proxy. */
export function withoutCloudVariables() {
  const ofCloud = /^(ANTHROPIC|CLAUDE|AWS|AZURE|GOOGLE|GCLOUD|CLOUD_ML|ACTIONS_ID)_|_proxy$/i;
  for (const name of Object.keys(process.env)) if (ofCloud.test(name)) vi.stubEnv(name, undefined);
  onTestFinished(() => vi.unstubAllEnvs());
}

/** Starts Node on a script. `done` gives its exit code and output. */
export function startNode(args, { cwd, env, input = "", node = process.execPath }) {
  const child = spawn(node, args, { cwd, env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => {}).end(input);
  onTestFinished(() => void child.kill("SIGKILL"));
  const done = once(child, "close").then(([code]) => ({ code, ...output }));
  return { child, output, done };
}
