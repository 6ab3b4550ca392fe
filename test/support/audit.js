// A reviewer's new clone, and ways to tamper with the repository that it comes from.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { BUILT } from "./build.js";
import { commit, git, SANDBOX, scratch, startNode, toolchainEnv, writeFiles } from "./machine.js";

/** Runs `ralph` in a new clone of `origin`, with no key and no agent. */
export function inNewClone(origin, args, { cloneFlags = [] } = {}) {
  const [cwd, home] = [scratch(), scratch()];
  git(cwd, "clone", "--quiet", "--no-local", ...cloneFlags, origin, ".");
  const env = { ...toolchainEnv(), PATH: process.env.PATH, HOME: home };
  return startNode([join(BUILT, "cli.js"), ...args], { cwd, env }).done;
}

export function verifyInNewClone(origin, branch, ...flags) {
  return inNewClone(origin, ["verify", branch, "--sandbox", SANDBOX, ...flags]);
}

/** A copy of the repository with the run's branch checked out, for someone to tamper with. */
export function copyToTamperWith(origin, name) {
  const folder = scratch();
  const run = (...args) => git(folder, ...args);
  const [branch, stateRef] = [`ralph/${name}`, `refs/ralph-state/${name}`];
  run("init", "--quiet", "--initial-branch=unborn");
  run("fetch", "--quiet", origin, "refs/*:refs/*");
  run("checkout", "--quiet", branch);

  const message = () => run("log", "-1", "--format=%B");
  const digest = () => /sha256:(\w+)/.exec(message())[1];
  const stored = (path) => run("show", `${stateRef}:${path}`);

  function store(files) {
    run("checkout", "--quiet", "--detach", stateRef);
    run("update-ref", stateRef, commit(folder, files));
    run("checkout", "--quiet", branch);
  }

  /** Replaces the last commit. */
  function amend(files, text = message()) {
    writeFiles(folder, files);
    run("add", "--all");
    run("commit", "--quiet", "--amend", "--allow-empty", "--message", text);
    return run("rev-parse", "HEAD");
  }

  /** Replaces the last slice, and makes its evidence, its trailers and the state agree again. */
  function forge(files, editEvidence = () => {}) {
    const [old, oldDigest] = [run("rev-parse", "HEAD"), digest()];
    const evidence = JSON.parse(stored(`evidence/${oldDigest}.json`));
    const oldTree = evidence.tree;
    amend(files);
    evidence.tree = run("rev-parse", "HEAD^{tree}");
    editEvidence(evidence);

    const text = JSON.stringify(evidence);
    const newDigest = createHash("sha256").update(text).digest("hex");
    const forged = amend(
      {},
      message().replace(oldTree, evidence.tree).replace(oldDigest, newDigest),
    );
    const state = stored("state.json").replaceAll(old, forged).replaceAll(oldDigest, newDigest);
    store({ [`evidence/${newDigest}.json`]: text, "state.json": state });
  }

  return {
    ...{ folder, git: run, message, stored, store, amend, forge },
    evidencePath: () => `evidence/${digest()}.json`,
    commit: (files, text) => commit(folder, files, text),
    verify() {
      run("checkout", "--quiet", "main");
      return verifyInNewClone(folder, branch);
    },
  };
}
