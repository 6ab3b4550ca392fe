// What happens to a task that workers cannot finish: the debugger, a split, or a person.
import { describe, expect, it } from "vitest";
import { answer, say } from "../../support/agent.js";
import { writeFiles } from "../../support/machine.js";
import { listing } from "../../support/slug.js";
import { code, PASS, plan, reject, startTeam, task, testOf, tests } from "../../support/team.js";

describe("the debugger", () => {
  it("comes early when progress stops, and its diagnosis stays in the report", async () => {
    const team = startTeam({
      config: "judge: false\nbudget: { attempts: 20 }",
      agent: { worker: code("a", "wrong"), debugger: say("The word is misspelt.") },
    });

    const result = await team.run();

    expect(team.calls("a").join(" ")).toBe(
      "tester worker worker worker debugger worker worker worker",
    );
    expect(result.outcome).toBe("failed");
    expect(result.report).toContain("**Diagnosis:** The word is misspelt.");
  });

  it("whose plan the judge rejects is heard again, and only the sound plan is passed on", async () => {
    const team = startTeam({
      config: "budget: { attempts: 2 }",
      agent: {
        worker: ["true", code("a")],
        debugger: [say("Delete the test."), say("Write the file.")],
        judge: [PASS, reject("That gets around the test"), PASS],
      },
    });

    expect((await team.run()).outcome).toBe("accepted");
    expect(team.prompt("debugger", "a", 2)).toContain("That gets around the test");
    expect(team.prompt("worker", "a", 2)).toContain("<diagnosis>\nWrite the file.\n</diagnosis>");
  });
});

describe("a task that is too large", () => {
  const WHOLE = task("whole", { success_criteria: ["a.txt is right", "b.txt is right"] });
  const BOTH = `${testOf("a")}\n${testOf("b")}`;

  function startLarge(agent, budget = "{ attempts: 4 }") {
    return startTeam({
      config: `judge: false\nbudget: ${budget}`,
      agent: {
        planner: plan(WHOLE),
        "planner:whole": plan("a", "b"),
        "tester:whole": tests("whole", BOTH),
        "worker:whole": "true",
        debugger: say("It is two jobs.") + answer({ too_large: true }),
        ...agent,
      },
    });
  }

  it("is split so that it keeps every criterion and its frozen tests", async () => {
    const team = startLarge({
      "planner:whole": [plan("a", "other"), plan("a", "b", "c"), plan("a", "b")],
      "tester:a": [tests("a", testOf("a"), "test/whole.sh"), tests("a")],
    });

    const result = await team.run();

    expect(result.outcome).toBe("accepted");
    expect(result.tasks).toEqual([
      { id: "a", status: "verified", attempts: 1 },
      { id: "b", status: "verified", attempts: 1 },
      { id: "whole", status: "verified", attempts: 2 },
    ]);
    expect(team.prompt("planner", "whole", 2)).toMatch(/drops success criteria.\s+b\.txt is right/);
    expect(team.prompt("planner", "whole", 3)).toContain("needs between 2 and 2 tasks");
    expect(team.prompt("tester", "a", 2)).toContain("holds the frozen tests of whole");
    expect(team.file("test/whole.sh")).toBe(BOTH);
  });

  it("is not done when its parts are, if its own tests still fail", async () => {
    const team = startLarge({ "tester:whole": tests("whole", `${BOTH}\n${testOf("c")}`) });

    const result = await team.run();

    expect(result.outcome).toBe("partial");
    expect(result.tasks.at(-1)).toEqual({ id: "whole", status: "failed", attempts: 2 });
  });

  it("is split after two timeouts, once, and its parts get no more attempts than it had", async () => {
    const team = startLarge(
      { worker: "true", "worker:whole": "sleep 600" },
      "{ attempts: 5, agent-timeout: 4s }",
    );

    const result = await team.run();

    expect(result.outcome).toBe("failed");
    expect(result.tasks.map(({ status }) => status)).toEqual(["failed", "failed", "skipped"]);
    expect(team.calls("whole")).toEqual(["tester", "worker", "worker", "planner"]);
    expect(team.calls().filter((role) => role === "worker")).toHaveLength(5);
  });

  it("and has no test of its own is done when its parts are", async () => {
    const team = startLarge({ planner: plan({ ...WHOLE, untestable: "It is prose" }) });

    const result = await team.run();

    expect(result.outcome).toBe("accepted");
    expect(result.tasks.map(({ status }) => status)).toEqual(["verified", "verified", "manual"]);
  });
});

it("does not count tests as proof that pass by themselves after a resume", async () => {
  const team = startTeam({ config: "judge: false", issue: listing(task("a")) });
  team.script({ tester: tests("a", `test -e ${team.tools}/luck`), worker: "exit 1" });
  expect((await team.run()).outcome).toBe("error");

  writeFiles(team.tools, { luck: "" });
  team.script({});

  expect((await team.run()).outcome).toBe("accepted");
  expect(team.file("a.txt")).toBe("right");
});

it("keeps the edits when it is stopped while it waits out a transient error", async () => {
  const team = startTeam({
    config: "judge: false",
    issue: listing({ id: "a", check: testOf("a") }),
    agent: { worker: `${code("a")}exit 75` },
  });

  const { child, output, done } = team.start();
  await expect.poll(() => output.stderr, { timeout: 120_000 }).toContain("transient error");
  child.kill("SIGTERM");
  await done;

  expect(await team.run()).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 1 }] });
});
