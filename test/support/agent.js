// A scripted `command` agent. Each step is a shell script that runs in the agent's worktree.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const AGENT_COMMAND = "scripted-agent";

const PROGRAM = `#!/bin/sh
steps="\${0%/*}/steps"
for step in "$RALPH_ROLE:$RALPH_TASK.$RALPH_ATTEMPT" "$RALPH_ROLE:$RALPH_TASK" \\
  "$RALPH_ROLE.$RALPH_ATTEMPT" "$RALPH_ROLE"; do
  [ -f "$steps/$step" ] && exec sh -e "$steps/$step"
done
echo "The script has no step for $RALPH_ROLE $RALPH_TASK." >&2
exit 1
`;

export function quote(text) {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A step that writes files. `null` deletes one. */
export function write(files) {
  const lines = Object.entries(files).map(([path, content]) =>
    content === null
      ? `rm -rf ${quote(path)}`
      : `mkdir -p ${quote(dirname(path))}; printf %s ${quote(content)} > ${quote(path)}`,
  );
  return `${lines.join("\n")}\n`;
}

export function say(text) {
  return `printf '%s\\n' ${quote(text)}\n`;
}

export function answer(json) {
  return say(`\`\`\`json\n${JSON.stringify(json)}\n\`\`\``);
}

export const DEFAULTS = {
  judge: answer({ verdict: "pass", feedback: "" }),
  debugger: say("The cause is not clear."),
};

/**
 * Puts the agent in `folder`, which must go on PATH so that the sandbox shows it.
 * A key of `script` is `role` or `role:task`. Its value is one step, or one for each attempt, of
 * which the last repeats. Steps join with `+`, and can read the prompt from stdin.
 */
export function installAgent(folder, script) {
  const steps = join(folder, "steps");
  rmSync(steps, { recursive: true, force: true });
  mkdirSync(steps, { recursive: true });
  writeFileSync(join(folder, AGENT_COMMAND), PROGRAM, { mode: 0o755 });
  for (const [key, value] of Object.entries({ ...DEFAULTS, ...script })) {
    const list = [value].flat();
    for (const [i, step] of list.entries()) {
      writeFileSync(join(steps, i === list.length - 1 ? key : `${key}.${i + 1}`), step);
    }
  }
}
