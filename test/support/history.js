// Past commits to redo, and a scripted agent whose result on each is known. A commit adds
// `NAME.sh`, which must double a number, and its name says what the agent will do.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { AGENT_COMMAND, answer } from "./agent.js";
import { commit, writeFiles } from "./machine.js";
import { startProject } from "./project.js";
import { CHECKS, SUM } from "./sums.js";

const CONFIG = { ...CHECKS, judge: false, budget: { ...CHECKS.budget, attempts: 1 } };

const NAME = `name=$(grep -o 'Double in [a-z0-9]*' | head -1 | cut -c11-)\n`;

/**
 * - `easy`: the right code.
 * - `fitted`: code that passes only the tester's one example.
 * - `hard`: code that passes nothing.
 * - `misread`: the right code, and a test that is wrong.
 * - `slow`: like `hard`, and like `easy` from the second attempt on.
 */
export const TEAM = {
  planner: answer({ tasks: [{ id: "double", title: "Double", description: "As asked." }] }),
  tester: `${NAME}case $name in misread*) want=5 ;; *) want=4 ;; esac
    echo "[ \\"\\$(sh $name.sh 2)\\" = $want ]" > test/own.sh
    ${answer({ check: "sh test/own.sh" })}`,
  worker: `${NAME}case $name.$RALPH_ATTEMPT in
      fitted*) echo 'echo 4' ;;
      hard* | slow*.1) echo 'echo 0' ;;
      *) echo 'echo $(($1 * 2))' ;;
    esac > $name.sh\n`,
};

export const doubling = (name) => ({
  [`${name}.sh`]: "echo $(($1 + $1)) # the-real-code\n",
  [`test/${name}.sh`]: `[ "$(sh ${name}.sh 21)" = 42 ] # the-hidden-test\n`,
});

export function startHistory(names, { config, agent } = {}) {
  const project = startProject({
    files: SUM,
    config: JSON.stringify({ ...CONFIG, ...config }),
    agent: { ...TEAM, ...agent },
  });
  const add = (files, message) => commit(project.folder, files, message);
  const commits = names.map((name) => add(doubling(name), `Double in ${name}.sh`));
  const traces = () => [
    project.git("for-each-ref"),
    project.git("status", "--porcelain", "--ignored"),
    project.git("count-objects"),
  ];

  function start(args, { env } = {}) {
    const usual = [
      ...(args.includes("--agent") ? [] : ["--agent", "command", "--agent-command", AGENT_COMMAND]),
      ...(args.includes("--sandbox") ? [] : ["--sandbox", "none"]),
    ];
    return project.ralph(["trial", ...args, ...usual], { env: { ...project.env, ...env } });
  }

  return {
    ...project,
    commits,
    start,
    commit: add,

    /** Writes a file beside the repository, and gives its path. */
    beside(name, content) {
      writeFiles(project.root, { [name]: content });
      return join(project.root, name);
    },
    read: (name) => readFileSync(join(project.root, name), "utf8"),

    /** The JSON's fields, with `code` and `stderr`. It checks that nothing is left behind. */
    async trial(args = [], options = {}) {
      const before = traces();
      const { code, stdout, stderr } = await start([...args, "--json"], options).done;
      expect(stdout, stderr).not.toBe("");
      expect([traces(), readdirSync(project.tmp)]).toEqual([before, []]);
      return { ...JSON.parse(stdout), code, stderr };
    },
  };
}
