// A repository with one check for each task, and the two ways to work through it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { AGENT_COMMAND, answer, installAgent } from "../test/support/agent.js";
import { ROOT } from "../test/support/build.js";
import { createRepository, git, writeFiles } from "../test/support/machine.js";
import { listing } from "../test/support/slug.js";

export const DIST = process.env.RALPH_TEST_BUILD ?? join(ROOT, "dist");

// A test runner that costs next to nothing, so that it cannot hide Ralph's own time.
const RUNNER = `status=0
{
  echo '<testsuite>'
  for file in "$@"; do
    result='<failure/>'
    if [ -f "src/\${file#test/}" ]; then result=; else status=1; fi
    echo "<testcase file='$file' name='exists'>$result</testcase>"
  done
  echo '</testsuite>'
} > "$RALPH_RESULTS/junit.xml"
exit $status
`;

// Each task's check is a script with no named tests. The suite runs them all, and names them in TAP.
const TAP_RUNNER = `number=0 status=0
echo "TAP version 13"
for script in test/task-*.sh; do
  number=$((number + 1))
  if . "./$script"; then echo "ok $number - $script"; else echo "not ok $number - $script"; status=1; fi
done
echo "1..$number"
exit $status
`;

// Ralph's judge sees each change, so the floor's does too.
const FLOOR = `for task in "$@"; do
  export RALPH_TASK=$task RALPH_ATTEMPT=1
  echo prompt | RALPH_ROLE=worker ${AGENT_COMMAND}
  sh test/run.sh "test/$task.txt"
  sh test/run.sh test/*.txt || true
  echo prompt | RALPH_ROLE=judge ${AGENT_COMMAND}
  git add --all
  git commit --quiet --message "$task"
done`;

function manyFiles(folder, count) {
  const path = (i) => `${folder}/${Math.floor(i / 1000)}/${Math.floor(i / 20)}/${i}.js`;
  return Object.fromEntries(Array.from({ length: count }, (_, i) => [path(i), `// ${i}\n`]));
}

/**
 * `worker` and `judge` are the seconds that each takes. `tracked` and `installed` count files.
 * `misses` is the number of attempts at each task that make a wrong change. A worker also edits
 * `changed` of the tracked files. With `isTap`, each task has a shell check, beside a TAP suite.
 */
export function createWorkload(scratch, options) {
  const { tasks, worker = 0, judge = 0, parallel = 1, misses = 0 } = options;
  const { tracked = 0, installed = 0, changed = 0, isTap = false } = options;
  const root = mkdtempSync(join(scratch, "workload-"));
  const [repo, tools, home] = ["repo", "tools", "home"].map((name) => join(root, name));
  const ids = Array.from({ length: tasks }, (_, i) => `task-${i + 1}`);
  const config = {
    setup: installed > 0 ? `cp -r ${join(tools, "node_modules")} .` : "true",
    checks: { test: isTap ? "sh test/tap.sh" : "sh test/run.sh test/*.txt", ...options.checks },
    parallel,
    budget: { attempts: 2 * misses + 6, ...options.budget },
  };

  createRepository(repo, {
    ...manyFiles("lib", tracked),
    ...Object.fromEntries(ids.map((id) => [`test/${id}.txt`, `${id}\n`])),
    ...(isTap && Object.fromEntries(ids.map((id) => [`test/${id}.sh`, `[ -f src/${id}.txt ]\n`]))),
    "test/tap.sh": TAP_RUNNER,
    "src/index.txt": "",
    "test/run.sh": RUNNER,
    ".gitignore": "node_modules\n",
    ".github/ralph.yml": JSON.stringify(config),
  });
  const edited = Object.keys(manyFiles("lib", changed));
  const edit =
    edited.length > 0 ? `for file in ${edited.join(" ")}; do echo "edit()" >> $file; done` : "";
  const agent = {
    worker: [
      ...Array(misses).fill('echo "$RALPH_TASK $RALPH_ATTEMPT" > src/index.txt'),
      `sleep ${worker}; echo done > "src/$RALPH_TASK.txt"\n${edit}`,
    ],
    judge: `sleep ${judge}\n${answer({ verdict: "pass", feedback: "" })}`,
  };
  installAgent(tools, agent);
  writeFiles(tools, manyFiles("node_modules", installed));
  mkdirSync(home);

  const checkOf = (id) => (isTap ? `sh test/${id}.sh` : `sh test/run.sh test/${id}.txt`);
  const issue = listing(...ids.map((id) => ({ id, check: checkOf(id) })));
  const env = { PATH: [tools, process.env.PATH].join(delimiter), HOME: home };
  return { root, repo, ids, issue, env };
}

/** Runs a program to its end, and gives its output and the milliseconds that it took. */
export async function timed(program, args, { onStart, ...options }) {
  const started = performance.now();
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
  onStart?.(child);
  const [stdout, [code]] = await Promise.all([text(child.stdout), once(child, "close")]);
  if (code !== 0) throw new Error(`${program} ended with ${code}:\n${stdout}`);
  return { stdout, ms: performance.now() - started };
}

/** Gives the time in all, and the moments at which a line of the progress matched a pattern. */
export async function runRalph({ root, repo, issue, env }, onStart) {
  writeFileSync(join(root, "bench.md"), issue);
  const agent = ["--agent", "command", "--agent-command", AGENT_COMMAND];
  const args = [join(DIST, "cli.js"), "run", join(root, "bench.md"), "--json", ...agent];
  const progress = [];

  const { stdout, ms } = await timed(process.execPath, args, {
    cwd: repo,
    env,
    onStart(child) {
      onStart?.(child);
      createInterface(child.stderr).on("line", (line) => {
        progress.push({ line, at: performance.now() });
      });
    },
  });
  const { outcome } = JSON.parse(stdout);
  if (outcome !== "accepted") throw new Error(`The run ended as ${outcome}.`);
  const momentsOf = (pattern) =>
    progress.filter(({ line }) => pattern.test(line)).map(({ at }) => at);
  return { ms, momentsOf };
}

/** A bare shell loop: the same agent calls and checks, and a commit. */
export function runFloor({ root, repo, ids, env }) {
  git(repo, "config", "user.name", "Floor");
  git(repo, "config", "user.email", "floor@example.com");
  const options = { cwd: repo, env: { ...env, RALPH_RESULTS: root } };
  return timed("sh", ["-ec", FLOOR, "sh", ...ids], options);
}
