import { oneLine, tail } from "../contract/text.ts";
import type { Agent, Reply } from "./agent.ts";

const EX_TEMPFAIL = 75;

/** Any program that takes the prompt on stdin and answers on stdout. */
export function commandAgent(command: string, usualModel = ""): Agent {
  return {
    name: "command",
    modelFor: (configured) => (configured ?? usualModel) || undefined,
    prepare: async () => {},
    async call({ prompt, env, timeoutMs, model = usualModel }, place): Promise<Reply> {
      const { killed, exitCode, stdout, output } = await place.run({
        argv: ["sh", "-c", command],
        env: { ...place.env, ...env, RALPH_MODEL: model },
        stdin: prompt,
        timeoutMs,
        readable: [],
      });
      if (killed) return { kind: "killed", reason: killed };
      if (exitCode === 0) return { kind: "answered", text: stdout };

      const said = oneLine(tail(output, 500), 500) || "nothing";
      const reason = `The agent's command ended with exit code ${exitCode}, and said: ${said}`;
      if (exitCode === EX_TEMPFAIL) return { kind: "transient", reason };
      const remedy =
        'Check "agent-command". The sandbox shows it only the system, PATH and its worktree.';
      return { kind: "failed", reason: `${reason}\n${remedy}` };
    },
  };
}
