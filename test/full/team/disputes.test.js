import { expect, it } from "vitest";
import { answer, say, write } from "../../support/agent.js";
import { listing } from "../../support/slug.js";
import { code, PASS, reject, startTeam, testOf, tests } from "../../support/team.js";

const DISPUTE = answer({ dispute: "The test wants too much" });
const WRONG = code("a", "wrong") + DISPUTE;
const TYPO = tests("a", testOf("a", "rihgt"));

it("tells the next worker why the tester upholds its tests, and hears two disputes at most", async () => {
  const team = startTeam({
    config: "judge: false",
    agent: {
      tester: [tests("a"), say("The issue asks for right.")],
      worker: [WRONG, WRONG, WRONG, code("a")],
    },
  });

  const result = await team.run();

  expect(result.outcome).toBe("accepted");
  expect(result.report).not.toContain("Test amended");
  expect(team.calls("a").filter((role) => role === "tester")).toHaveLength(3);
  expect(team.prompt("worker", "a", 2)).toContain("upholds the tests. The issue asks for right.");
  expect(team.prompt("worker", "a", 4)).toContain("No more disputes are heard");
});

it.each([
  ["passes without the code", tests("a", "true"), "prove nothing"],
  ["writes the code", code("a") + tests("a"), "a tester writes only test paths"],
  ["the judge finds bent to the code", tests("a", testOf("a", "wrong")), "It was bent"],
])("refuses an amendment that %s", async (_, amendment, reason) => {
  const team = startTeam({
    config: "budget: { attempts: 1 }",
    agent: { tester: [tests("a"), amendment], worker: WRONG, judge: [PASS, reject("It was bent")] },
  });

  expect(await team.run()).toMatchObject({ outcome: "failed", head: null });
  expect(team.prompt("tester", "a", 3)).toContain(reason);
});

it("takes the debugger's dispute to the tester, and lands the code that was right all along", async () => {
  const team = startTeam({
    config: "judge: false\nbudget: { attempts: 2 }",
    agent: { tester: [TYPO, tests("a")], debugger: say("The test has a typo.") + DISPUTE },
  });

  expect((await team.run()).outcome).toBe("accepted");
  expect(team.calls("a")).toEqual(["tester", "worker", "debugger", "tester"]);
});

it("checks the code against amended tests on resuming, though no attempt is left", async () => {
  const team = startTeam({
    config: "budget: { attempts: 1 }",
    agent: {
      tester: [TYPO, tests("a")],
      worker: code("a") + DISPUTE,
      judge: [PASS, PASS, "exit 1", PASS],
    },
  });

  expect((await team.run()).outcome).toBe("error");
  expect(await team.run()).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 1 }] });
});

it("lets the tester bring a snapshot up to date", async () => {
  const team = startTeam({
    files: { "a.txt": "old\n", "test/a.snap": "old\n" },
    config: "judge: false\nchecks: { snapshot: cmp a.txt test/a.snap }",
    agent: {
      tester: [tests("a"), write({ "test/a.snap": "right\n" })],
      worker: code("a") + answer({ dispute: "The snapshot is out of date" }),
    },
  });

  const result = await team.run();

  expect(result.outcome).toBe("accepted");
  expect(result.report).toMatch(/Existing test changed.*a\.snap/);
});

it.each([
  ["the issue's check", { issue: listing({ id: "a", check: testOf("a", "approved") }) }],
  ["a hidden check", { config: "checks: { secret: { run: test -e b.txt, hidden: true } }" }],
])("leaves a dispute of %s to a person", async (source, setting) => {
  const team = startTeam({ ...setting, agent: { worker: code("a") + DISPUTE } });

  const result = await team.run();

  expect(result).toMatchObject({ outcome: "blocked", head: null, tasks: [{ attempts: 1 }] });
  expect(result.reason).toContain(`disputes ${source}`);
});
