// A repository on the fake GitHub with one open issue, and the built Action to run on its events.
import { mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { onTestFinished } from "vitest";
import { AGENT_COMMAND, installAgent } from "./agent.js";
import { BUILT, CACHE } from "./build.js";
import { startGitHub } from "./github/index.js";
import {
  commit,
  createRepository,
  git,
  SANDBOX,
  scratch,
  startNode,
  toolchainEnv,
} from "./machine.js";
import { readerOf } from "./project.js";
import { FILES, honestTeam } from "./slug.js";

/**
 * `from` is a repository to serve in place of `files` and `config`. `inputs` are the Action's.
 * `jobEnv` makes more variables from those of a job.
 * Other options go to `startGitHub`. What the reader gives is about the run of issue 1.
 */
export async function startWorld({
  files = FILES,
  config,
  from,
  issue = { title: "Write slug()", body: "It should turn text into a slug." },
  agent = honestTeam("normalize"),
  inputs: usualInputs,
  jobEnv,
  ...options
} = {}) {
  const root = scratch();
  const [seed, tools, home] = ["seed", "tools", "home"].map((name) => join(root, name));
  if (!from) createRepository(seed, { ...files, ...(config && { ".github/ralph.yml": config }) });
  installAgent(tools, agent);
  mkdirSync(home);
  const github = await startGitHub({ from: from ?? seed, ...options });
  onTestFinished(() => github.close());
  const number = github.openIssue(issue);

  /** Starts a job. `done` gives its outputs, with `code`, `log` and `summary`. */
  function start(event, { inputs, env, rerunOf, node } = {}) {
    const job = github.startJob(event, { rerunOf });
    const { child, output, done } = startNode([join(BUILT, "action.js")], {
      node,
      cwd: job.env.GITHUB_WORKSPACE,
      env: {
        ...toolchainEnv(),
        PATH: [tools, process.env.PATH].join(delimiter),
        HOME: home,
        RALPH_CACHE: CACHE,
        ...job.env,
        ...jobEnv?.(job.env),
        ...inputsAsEnv({ ...usualInputs, ...inputs }),
        ...env,
      },
    });
    return { ...job, child, output, done: done.then((exit) => resultOf(job, exit)) };
  }

  const run = (event, jobOptions) => start(event, jobOptions).done;

  /** Runs `work` in a person's clone of the branch, and pushes what it committed. */
  function workOn(branch, work) {
    const folder = scratch();
    git(folder, "clone", "--quiet", github.gitDir, ".");
    const exists = git(github.gitDir, "for-each-ref", `refs/heads/${branch}`) !== "";
    git(folder, "checkout", "--quiet", ...(exists ? [] : ["-b"]), branch);
    work(folder);
    git(folder, "push", "--quiet", "origin", branch);
    return git(folder, "rev-parse", "HEAD");
  }

  return {
    ...readerOf(github.gitDir, `issue-${number}`),
    ...{ root, tools, home, github, number, start, run, workOn },
    git: (...args) => git(github.gitDir, ...args),
    reader: (name) => readerOf(github.gitDir, name),
    script: (next) => installAgent(tools, next),
    push: (branch, changed, message) => workOn(branch, (dir) => commit(dir, changed, message)),

    /** Labels or comments, and runs the job to its end. */
    label: ({ on = number, by, ...job } = {}) => run(github.label(on, { by }), job),
    comment: (body, { on = number, by, ...job } = {}) => run(github.comment(on, body, { by }), job),

    /** Runs each job that has been dispatched, until there is none. Gives their outcomes. */
    async runDispatched() {
      const outcomes = [];
      while (github.dispatches.length > 0) {
        outcomes.push((await run(github.dispatches.shift())).outcome);
      }
      return outcomes;
    },

    /** Requests to the API so far, apart from polling for commands. */
    requestCount: () =>
      github.requests.filter(
        ({ kind, path, query }) => kind !== "git" && !path.endsWith("/events") && !query.since,
      ).length,

    /** The texts of Ralph's comments. */
    said: (on = number) =>
      github
        .commentsOn(on)
        .filter(({ user }) => user.type === "Bot")
        .map(({ body }) => body),
  };
}

function inputsAsEnv(inputs) {
  const scripted = inputs.agent ? {} : { agent: "command", "agent-command": AGENT_COMMAND };
  const all = Object.entries({ sandbox: SANDBOX, ...scripted, ...inputs });
  return Object.fromEntries(all.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]));
}

function resultOf(job, { code, stdout, stderr }) {
  const { outputs, summary } = job.finish({ conclusion: code === 0 ? "success" : "failure" });
  return { ...outputs, id: job.id, attempt: job.attempt, code, log: stdout + stderr, summary };
}
