// `context: continued`, with each real CLI's own resume, and with a command.
import { describe, expect, it } from "vitest";
import { answer, say, write } from "../support/agent.js";
import { startProject } from "../support/project.js";
import { ADD, ADD_TEST, CHECKS, SUM } from "../support/sums.js";
import { callOnce } from "../system/agent-call.js";
import { CLIS, run } from "../system/agent-clis.js";

const plan = answer({ tasks: [{ id: "add", title: "Add", description: "Add two numbers." }] });
const team = (...worker) => ({
  planner: plan,
  tester: write(ADD_TEST) + say("tester-words") + answer({ check: "sh test/add.sh" }),
  worker,
});
const WRONG = write({ "add.sh": "echo 0\n" }) + say("first-words");
const repository = (context) => ({
  files: SUM,
  config: JSON.stringify({ ...CHECKS, context }),
});

describe.each(CLIS)("$agent", (cli) => {
  it("sends the first worker's conversation with the second's request, and no other's", async () => {
    const script = team(WRONG, write(ADD));

    const { result, stderr, of } = await run(cli.agent, { script, ...repository("continued") });

    expect(result.outcome, stderr).toBe("accepted");
    const last = of("worker").at(-1);
    expect(last.text.match(/You are the worker in Ralph/g)).toHaveLength(2);
    expect(last.text).toContain("<step>\nfirst-words");
    expect(last.text).not.toMatch(/tester-words|You are the (tester|planner)/);
    expect(of("judge").at(-1).text).not.toContain("You are the worker");
  });

  it("goes on in another checkout, as with no sandbox", async () => {
    const conversation = {};
    let second;

    await callOnce(cli, () => ({ worker: say("first-words") }), { conversation });
    const script = (checkout) => {
      second = checkout;
      return { worker: "pwd" };
    };
    const reply = await callOnce(cli, script, { conversation });

    expect(reply.text.trim()).toBe(second);
    expect(String(conversation.file.content)).toContain("first-words");
    expect(String(conversation.file.content)).toContain(second);
  });

  it("starts anew when the record is damaged", async () => {
    const conversation = {};
    await callOnce(cli, () => ({ worker: say("first-words") }), { conversation });
    conversation.file.content = Buffer.from("not a record");

    const reply = await callOnce(cli, () => ({ worker: say("again") }), { conversation });

    expect(reply).toMatchObject({ kind: "answered", text: expect.stringContaining("again") });
  });
});

it.each([
  ["continued", 2],
  ["fresh", 1],
])("with context: %s, gives a command's second worker %i prompts", async (context, prompts) => {
  const counting = `echo "prompts: $(grep -c 'You are the worker in Ralph')"\n`;
  const project = startProject({
    ...repository(context),
    agent: team(WRONG, write(ADD) + counting),
  });

  expect(await project.run()).toMatchObject({ outcome: "accepted" });
  expect(project.stored("attempts/add/worker-2/answer.md")).toBe(`prompts: ${prompts}`);
});
