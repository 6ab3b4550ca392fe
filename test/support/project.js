// A local repository, and the built `ralph` command to run in it.
import { mkdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { AGENT_COMMAND, installAgent } from "./agent.js";
import { BUILT, CACHE } from "./build.js";
import {
  commit,
  createRepository,
  git,
  SANDBOX,
  scratch,
  startNode,
  toolchainEnv,
} from "./machine.js";
import { FILES } from "./slug.js";

/** Reads what a run left in the git repository at `folder`. */
export function readerOf(folder, name) {
  const stored = (path) => git(folder, "show", `refs/ralph-state/${name}:${path}`);
  return {
    stored,
    state: () => JSON.parse(stored("state.json")),
    /** The evidence of each slice, oldest first. */
    evidence: () =>
      JSON.parse(stored("state.json")).slices.map(({ evidence }) =>
        JSON.parse(stored(`evidence/${evidence}.json`)),
      ),
    prompt: (role, task, number) => stored(join("attempts", task, `${role}-${number}/prompt.md`)),
    hasBranch: () => git(folder, "for-each-ref", `refs/heads/ralph/${name}`) !== "",
    file: (path) => git(folder, "show", `refs/heads/ralph/${name}:${path}`),
    subjects: () =>
      git(folder, "log", "--reverse", "--format=%s", `HEAD..refs/heads/ralph/${name}`).split("\n"),
  };
}

export function startProject({
  files = FILES,
  config,
  issue = "# Write slug()\n",
  agent = {},
} = {}) {
  const root = scratch();
  const [folder, tools, home, tmp] = ["repo", "tools", "home", "tmp"].map((n) => join(root, n));
  createRepository(folder, { ...files, ...(config && { ".github/ralph.yml": config }) });
  installAgent(tools, agent);
  for (const empty of [home, tmp]) mkdirSync(empty);
  const issueFile = join(root, "slug.md");
  writeFileSync(issueFile, issue);

  const env = {
    ...toolchainEnv(),
    PATH: [tools, process.env.PATH].join(delimiter),
    HOME: home,
    TMPDIR: tmp,
    RALPH_CACHE: CACHE,
  };
  const ralph = (args, options) =>
    startNode([join(BUILT, "cli.js"), ...args], { cwd: folder, env, ...options });

  function start(...flags) {
    const scripted = ["--agent", "command", "--agent-command", AGENT_COMMAND];
    const chosen = flags.includes("--agent") ? [] : scripted;
    return ralph(["run", issueFile, "--json", "--sandbox", SANDBOX, ...chosen, ...flags]);
  }

  return {
    ...readerOf(folder, "slug"),
    ...{ root, folder, tools, home, tmp, issueFile, env, ralph, start },
    git: (...args) => git(folder, ...args),
    script: (next) => installAgent(tools, next),

    /** `ralph run --json` to its end: the JSON's fields, with `code` and `stderr`. */
    async run(...flags) {
      const { code, stdout, stderr } = await start(...flags).done;
      if (!stdout) throw new Error(`ralph printed no JSON. It said: ${stderr}`);
      return { ...JSON.parse(stdout), code, stderr };
    },

    report: async () => (await ralph(["show", "slug", "--report"]).done).stdout,

    /** A person commits to the run's branch. */
    push(changed) {
      git(folder, "checkout", "--quiet", "ralph/slug");
      const pushed = commit(folder, changed);
      git(folder, "checkout", "--quiet", "main");
      return pushed;
    },
  };
}
