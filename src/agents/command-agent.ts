import { oneLine, tail } from "../contract/text.ts";
import type { Agent, Reply } from "./agent.ts";

const EX_TEMPFAIL = 75;

// A command has no resume that Ralph could know of, so it is told what was said.
const EARLIER = "# Earlier in this conversation";
const NOW = "# What you are asked now";
const MAX_CONVERSATION_LENGTH = 200_000;

/** Any program that takes the prompt on stdin and answers on stdout. */
export function commandAgent(command: string, usualModel = ""): Agent {
  return {
    name: "command",
    modelFor: (configured) => (configured ?? usualModel) || undefined,
    prepare: async () => {},
    async call(
      { prompt, env, timeoutMs, model = usualModel, conversation },
      place,
    ): Promise<Reply> {
      const earlier = conversation?.text;
      const { killed, exitCode, stdout, output } = await place.run({
        argv: ["sh", "-c", command],
        env: { ...place.env, ...env, RALPH_MODEL: model },
        stdin: earlier ? `${EARLIER}\n\n${earlier}\n${NOW}\n\n${prompt}` : prompt,
        timeoutMs,
        readable: [],
      });
      if (conversation && (killed || exitCode === 0)) {
        const turn = `## You were asked\n\n${prompt}\n\n## You answered\n\n${stdout}\n`;
        conversation.text = tail((earlier ?? "") + turn, MAX_CONVERSATION_LENGTH);
      }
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
