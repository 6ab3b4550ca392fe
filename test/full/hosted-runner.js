// The folders, user and variables of a GitHub-hosted Ubuntu runner, in a mount namespace.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { parse } from "yaml";
import { BUILT, CACHE, ROOT } from "../support/build.js";
import { scratch, toolchainEnv, writeFiles } from "../support/machine.js";

const ID = 1001;
const HOME = "/home/runner";
const WORKSPACE = `${HOME}/work/widgets/widgets`;
const TEMP = `${HOME}/work/_temp`;
const ACTION = `${HOME}/work/_actions/acme/ralph/v1`;
const TOOL_CACHE = "/opt/hostedtoolcache";
/** Where `actions/setup-node` puts the project's Node. */
const PROJECT_NODE = `${TOOL_CACHE}/node/24/x64`;
/** The Node that runs Actions, which is not on PATH. */
const RUNNER_NODE = `${HOME}/actions-runner/cached/2.337.0/externals/node24`;

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc"];

const FILES = {
  GITHUB_EVENT_PATH: `${TEMP}/_github_workflow/event.json`,
  GITHUB_ENV: `${TEMP}/_runner_file_commands/set_env_1`,
  GITHUB_PATH: `${TEMP}/_runner_file_commands/add_path_1`,
  GITHUB_OUTPUT: `${TEMP}/_runner_file_commands/set_output_1`,
  GITHUB_STATE: `${TEMP}/_runner_file_commands/save_state_1`,
  GITHUB_STEP_SUMMARY: `${TEMP}/_runner_file_commands/step_summary_1`,
};

// As on the real image, some of these folders do not exist.
const PATH = [
  ...[`${PROJECT_NODE}/bin`, "/snap/bin", `${HOME}/.local/bin`, "/opt/pipx_bin"],
  ...[`${HOME}/.cargo/bin`, `${HOME}/.config/composer/vendor/bin`, `${HOME}/.dotnet/tools`],
  ...["/usr/local/sbin", "/usr/local/bin", "/usr/sbin", "/usr/bin", "/sbin", "/bin", "/snap/bin"],
];

const VARIABLES = {
  ...FILES,
  HOME,
  USER: "runner",
  LANG: "C.UTF-8",
  PATH: PATH.join(":"),
  ImageOS: "ubuntu24",
  XDG_CONFIG_HOME: `${HOME}/.config`,
  XDG_RUNTIME_DIR: `/run/user/${ID}`,
  AGENT_TOOLSDIRECTORY: TOOL_CACHE,
  GITHUB_WORKSPACE: WORKSPACE,
  RUNNER_ENVIRONMENT: "github-hosted",
  RUNNER_OS: "Linux",
  RUNNER_TEMP: TEMP,
  RUNNER_TOOL_CACHE: TOOL_CACHE,
  RUNNER_WORKSPACE: dirname(WORKSPACE),
};

/** `outside` gives the place on this machine of a path on the runner. */
export function hostedRunner() {
  const root = scratch();
  const outside = (path) => join(root, path);
  const git = installed("git");
  fillDisk(root, git);

  // A user namespace alone would only give root another number.
  const user = process.getuid() === 0 ? { uid: ID, gid: ID } : {};
  if (user.uid) execFileSync("chown", ["-R", "-h", `${ID}:${ID}`, root]);
  const view = [
    ...["--unshare-user", "--uid", ID, "--gid", ID, "--die-with-parent"],
    ...SYSTEM.flatMap((path) => ["--ro-bind-try", path, path]),
    ...["--bind", "/proc", "/proc", "--dev", "/dev"],
    // On a machine with systemd, /etc/resolv.conf is a link to a file in here.
    ...["--ro-bind-try", "/run/systemd/resolve", "/run/systemd/resolve"],
    ...["/home", "/opt", "/tmp", "/etc/passwd"].flatMap((path) => ["--bind", outside(path), path]),
    // Git looks for its helpers where it was installed.
    ...["--ro-bind", outside("git"), git, "--tmpfs", "/usr/local/bin"],
    ...["--symlink", join(git, "bin/git"), "/usr/local/bin/git", "--chdir", WORKSPACE],
  ];

  async function run(argv, variables) {
    const env = { ...toolchainEnv(), ...variables, ...VARIABLES };
    const child = spawn("bwrap", [...view, ...argv], { ...user, env, cwd: "/" });
    onTestFinished(() => void child.kill("SIGKILL"));
    const ending = [once(child, "close"), text(child.stdout), text(child.stderr)];
    const [[code], stdout, stderr] = await Promise.all(ending);
    return { code, log: stdout + stderr };
  }

  /** Runs a job of the stand-in GitHub, and gives its outputs with `code`, `log` and `summary`. */
  async function runJob(job, inputs) {
    copyFileSync(job.env.GITHUB_EVENT_PATH, outside(FILES.GITHUB_EVENT_PATH));
    if (user.uid) execFileSync("chown", [`${ID}:${ID}`, outside(FILES.GITHUB_EVENT_PATH)]);
    const argv = [`${RUNNER_NODE}/bin/node`, `${ACTION}/dist/action.js`];
    const exit = await run(argv, { ...inputVariables(inputs), ...job.env });
    for (const name of ["GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY"]) {
      copyFileSync(outside(FILES[name]), job.env[name]);
    }
    const { outputs, summary } = job.finish();
    return { ...outputs, ...exit, summary };
  }

  return { outside, run, runJob, node: `${RUNNER_NODE}/bin/node` };
}

/** Everything is copied, since the checkout may lie in a folder that only root can enter. */
function fillDisk(root, git) {
  function copy(sources, folder) {
    mkdirSync(join(root, folder), { recursive: true });
    execFileSync("cp", ["-a", ...sources, join(root, folder)]);
  }
  const node = ["bin", "lib"].map((part) => join(installed("node24"), part));
  copy(node, RUNNER_NODE);
  copy(node, PROJECT_NODE);
  copy([`${git}/.`], "git");
  copy([`${BUILT}/.`], `${ACTION}/dist`);
  copy([join(ROOT, "action.yml"), join(ROOT, "package.json")], ACTION);

  writeFiles(root, {
    ...Object.fromEntries(Object.values(FILES).map((path) => [path, ""])),
    "etc/passwd": `root:x:0:0::/root:/bin/bash\nrunner:x:${ID}:${ID}::${HOME}:/bin/bash\n`,
  });
  for (const folder of [WORKSPACE, "tmp"]) mkdirSync(join(root, folder), { recursive: true });
  chmodSync(join(root, HOME), 0o750);
}

function installed(name) {
  const prefix = join(CACHE, name);
  if (existsSync(prefix)) return realpathSync(prefix);
  throw new Error(`There is no ${prefix}. ".ci/run full" installs it.`);
}

/** The runner sets a variable for every input, with its default or else empty. */
function inputVariables(given) {
  const { inputs } = parse(readFileSync(join(ROOT, "action.yml"), "utf8"));
  const entries = Object.entries(inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    given[name] ?? input.default ?? "",
  ]);
  return Object.fromEntries(entries);
}
