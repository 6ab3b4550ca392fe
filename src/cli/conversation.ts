// Ralph's questions, asked in the terminal.
import { createInterface } from "node:readline";
import type { State } from "../contract/state.ts";
import { printable } from "../contract/text.ts";
import type { Order } from "../loop/host.ts";

export interface Conversation extends Disposable {
  /** Nothing when the run waits for no one, or no one answers. */
  nextOrder(state: State | undefined): Promise<Order | undefined>;
}

export function openConversation(signal: AbortSignal): Conversation {
  let reader: ReturnType<typeof createInterface> | undefined;
  let lines: AsyncIterator<string> | undefined;

  return {
    async nextOrder(state) {
      const awaits = state?.ending?.awaits;
      if (!state || (awaits !== "answer" && awaits !== "go")) return undefined;
      // A script that meets a blocked task must get its result, not a prompt.
      if (!process.stdin.isTTY && state.brainstorm?.confirmed !== false) return undefined;

      process.stderr.write(
        printable(`\n${awaits === "go" ? briefOf(state) : questionOf(state)}\n> `),
      );
      reader ??= createInterface({ input: process.stdin, terminal: false, signal });
      lines ??= reader[Symbol.asyncIterator]();
      const text: string = (await lines.next()).value?.trim() ?? "";
      if (!text) return undefined;
      return /^(\/ralph\s+)?go$/i.test(text) ? { kind: "go" } : { kind: "answer", text };
    },
    [Symbol.dispose]: () => reader?.close(),
  };
}

function questionOf({ brainstorm, ending }: State): string {
  const { rule = "", decision = "", options = [] } = ending?.question ?? {};
  const restatement = brainstorm?.turns.length === 0 ? brainstorm.restatement : "";
  return [
    ...[restatement, rule, decision].filter(Boolean),
    ...options.map((option, i) => `  ${i + 1}. ${option}`),
    "Answer with a number or in your own words. An empty line leaves it for later.",
  ].join("\n");
}

function briefOf({ brief, terms, skills, tasks }: State): string {
  const facts = {
    Intent: [brief?.intent],
    Scope: brief?.scope,
    Assumptions: brief?.assumptions,
    Tasks: tasks.map(({ title }) => title),
    Profile: [Object.values(terms?.profile ?? {}).join(", ")],
    Skills: skills,
    "May write": terms?.write,
    "Attempts for each task": [terms?.attempts],
  };
  return [
    ...Object.entries(facts).map(([name, values]) => `${name}: ${values?.join("; ") || "none"}`),
    'Type "go" to start, or say what to change. An empty line leaves it for later.',
  ].join("\n");
}
