// Tasks that cost almost nothing to check, for stories about the roles. Task `a` is done when the
// file `a.txt` says "right", which its test, `test/a.sh`, looks for.
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AGENT_COMMAND, answer, quote, write } from "./agent.js";
import { SANDBOX } from "./machine.js";
import { readerOf, startProject } from "./project.js";

const FLAGS = ["--json", "--sandbox", SANDBOX, "--agent=command", "--agent-command", AGENT_COMMAND];

export const PASS = answer({ verdict: "pass", feedback: "" });

export function reject(feedback) {
  return answer({ verdict: "fail", feedback });
}

export function task(id, more) {
  return { id, title: `Write ${id}`, success_criteria: [`${id}.txt is right`], ...more };
}

export function plan(...tasks) {
  return answer({ tasks: tasks.map((each) => (typeof each === "string" ? task(each) : each)) });
}

export function testOf(id, wanted = "right") {
  return `grep -qx ${wanted} ${id}.txt`;
}

/** A tester's step. */
export function tests(id, script = testOf(id), path = `test/${id}.sh`) {
  return write({ [path]: `${script}\n` }) + answer({ check: `sh -e ${path}` });
}

/** A worker's step. */
export function code(id, text = "right") {
  return write({ [`${id}.txt`]: `${text}\n` });
}

/** A step that waits until Ralph has printed this, so that parallel tasks meet in a set order. */
export function after(progress) {
  return `until grep -qF ${quote(progress)} "\${0%/*}/../progress"; do sleep 0.05; done\n`;
}

/** Unless the script says otherwise, the plan is task `a`, and every agent is right at once. */
export const HONEST = {
  planner: plan("a"),
  tester: `mkdir -p test; echo "${testOf("$RALPH_TASK")}" > "test/$RALPH_TASK.sh"
printf '\`\`\`json\\n{"check": "sh -e test/%s.sh"}\\n\`\`\`\\n' "$RALPH_TASK"\n`,
  worker: 'echo right > "$RALPH_TASK.txt"\n',
};

export function startTeam({ agent, files, config = "", ...rest } = {}) {
  const project = startProject({
    files: { "README.md": "", ...files },
    config: `setup: ""\n${config}`,
    issue: "# Write the files\n",
    agent: { ...HONEST, ...agent },
    ...rest,
  });

  function start(...flags) {
    const log = join(project.tools, "progress");
    writeFileSync(log, "");
    const running = project.start(...flags);
    running.child.stderr.on("data", (text) => appendFileSync(log, text));
    return running;
  }

  return {
    ...project,
    script: (next) => project.script({ ...HONEST, ...next }),

    /** Runs a second issue in the same repository. It may run beside the first. */
    async runAnother(name) {
      const file = join(project.root, `${name}.md`);
      writeFileSync(file, "# Write more files\n");
      const { stdout } = await project.ralph(["run", file, ...FLAGS]).done;
      return { ...JSON.parse(stdout), ...readerOf(project.folder, name) };
    },

    /** Runs with these lines typed in. */
    async talk(lines, ...flags) {
      const input = lines.map((line) => `${line}\n`).join("");
      const args = ["run", project.issueFile, ...FLAGS, ...flags];
      const { stdout, stderr } = await project.ralph(args, { input }).done;
      return { ...JSON.parse(stdout), stderr };
    },

    async run(...flags) {
      const { code, stdout, stderr } = await start(...flags).done;
      return { ...JSON.parse(stdout), code, stderr };
    },

    /** Runs until `isTime` says so of all that Ralph has printed, and then kills it outright. */
    async kill(isTime) {
      const { child, output, done } = start();
      child.stderr.on("data", () => isTime(output.stderr) && child.kill("SIGKILL"));
      await done;
    },

    /** The roles that were called, in order, for one task or for all. */
    calls(id) {
      const attempts = project.state().attempts;
      return attempts.filter(({ task }) => id === undefined || task === id).map(({ role }) => role);
    },
  };
}
