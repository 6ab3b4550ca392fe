import { expect, it } from "vitest";
import { answer } from "../../support/agent.js";
import { plan, startTeam, task } from "../../support/team.js";

const asks = (decision, ...options) =>
  answer({ restatement: "You want some files.", question: { decision, options } });

const QUESTIONS = [asks("How many?", "One", "Two"), asks("In which case?", "Lower", "Upper")];

const proposes = (intent, id, more) => answer({ brief: { intent }, tasks: [task(id)], ...more });

function startTalk(planner, config = "mode: brainstorm") {
  return startTeam({ config: `judge: false\n${config}`, agent: { planner } });
}

it("asks in the terminal, takes a change to the brief, and starts on go", async () => {
  const plans = [proposes("Write a", "a"), proposes("Write b", "b", { attempts: 2 })];
  const team = startTalk([...QUESTIONS, ...plans], "");

  const result = await team.talk(
    ["7", "2", "Any will do", "Make it b, in two tries", "go"],
    "--brainstorm",
  );

  expect(result).toMatchObject({ outcome: "accepted", tasks: [{ id: "b" }] });
  expect(result.stderr).toContain("You want some files.\nHow many?\n  1. One\n  2. Two\n");
  expect(result.stderr).toMatch(/There is no option 7.*How many\?/s);
  expect(result.stderr).toMatch(/Intent: Write a.*task: 6\n.*Intent: Write b.*task: 2\n/s);
  expect(team.prompt("worker", "b", 1)).toMatch(/Answer: Two.*Answer: Any will do.*Make it b/s);
});

it("leaves a question for later, and asks it again without paying for it twice", async () => {
  const team = startTalk([...QUESTIONS, plan("a")]);

  expect(await team.talk(["1"])).toMatchObject({ outcome: "blocked", tasks: [] });
  const second = await team.talk(["1"]);

  expect(second.stderr).toContain("In which case?");
  expect(second).toMatchObject({ outcome: "blocked", tasks: [{ status: "pending" }] });
  expect(team.calls()).toEqual(["planner", "planner", "planner"]);

  expect((await team.talk(["go"])).outcome).toBe("accepted");
  expect(team.calls().slice(3)).toEqual(["tester", "worker"]);
});

it("asks at most five questions", async () => {
  const team = startTalk([...Array(6).fill(asks("And then?")), plan("a")]);

  const { stderr } = await team.talk(["a", "b", "c", "d", "e"]);

  expect(team.prompt("planner", "", 7)).toContain("Enough has been asked.");
  expect(stderr).toContain('Type "go" to start');
});

it("plans with what it has when told to go before its questions are over", async () => {
  const team = startTalk([QUESTIONS[0], plan("a")]);

  expect((await team.talk(["go"])).outcome).toBe("accepted");
});
