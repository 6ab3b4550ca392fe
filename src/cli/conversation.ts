// Ralph's questions, asked in the terminal.
import { createInterface } from "node:readline";
import type { State } from "../contract/state.ts";
import { printable } from "../contract/text.ts";
import type { Command } from "../loop/host.ts";

const GO = /^(\/ralph\s+)?go[.!]?$/i;
const ALLOW = /^allow[.!]?$/i;

interface Conversation extends Disposable {
  /** Undefined when the run has no question, or the user gives no answer. */
  nextCommand(state: State | undefined): Promise<Command | undefined>;
}

export function openConversation(signal: AbortSignal): Conversation {
  let reader: ReturnType<typeof createInterface> | undefined;
  let lines: AsyncIterator<string> | undefined;

  /** Empty at the end of the input. */
  async function readLine(): Promise<string> {
    // Opened late, so that a run with no question leaves stdin alone.
    reader ??= createInterface({ input: process.stdin, terminal: false, signal });
    lines ??= reader[Symbol.asyncIterator]();
    const { value = "", done } = await lines.next();

    // Only a terminal shows the line's end, when one is typed.
    if (done || !process.stdin.isTTY) process.stderr.write("\n");
    return value.trim();
  }

  async function nextCommand(state: State | undefined): Promise<Command | undefined> {
    const awaits = state?.ending?.awaits;
    if (!state || (awaits !== "answer" && awaits !== "go")) return undefined;

    // A script that meets a blocked task must get its result, not a prompt.
    const isBrainstorm = state.brainstorm?.confirmed === false;
    if (!process.stdin.isTTY && !isBrainstorm) return undefined;

    const words = awaits === "go" ? briefOf(state) : questionOf(state);
    process.stderr.write(printable(`\n${words}\n> `));
    const text = await readLine();
    if (!text) return undefined;
    const allow = state.ending?.question?.allow?.map(({ path }) => path);
    if (allow && ALLOW.test(text)) return { kind: "retry", allow };
    return isBrainstorm && GO.test(text) ? { kind: "go" } : { kind: "answer", text };
  }

  return { nextCommand, [Symbol.dispose]: () => reader?.close() };
}

function questionOf({ brainstorm, ending }: State): string {
  const { rule = "", decision = "", options = [], allow, diff } = ending?.question ?? {};
  const restatement = brainstorm?.turns.length === 0 ? brainstorm.restatement : "";
  return [
    ...[restatement, rule, diff, decision].filter(Boolean),
    ...options.map((option, i) => `  ${i + 1}. ${option}`),
    allow
      ? `Type "allow" to let Ralph change ${allow.map(({ path }) => path).join(", ")}, or say what to do instead.`
      : "Answer with a number or in your own words.",
    "An empty line leaves it for later.",
  ].join("\n");
}

function briefOf({ brief, terms, skills, tasks }: State): string {
  const facts = {
    Intent: [brief?.intent],
    Scope: brief?.scope,
    Assumptions: brief?.assumptions,
    "Edge cases": brief?.edge_cases,
    Constraints: brief?.constraints,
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
