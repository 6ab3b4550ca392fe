import { expect, it } from "vitest";
import { answer, quote, say, write } from "../../support/agent.js";
import { after, code, PASS, plan, reject, startTeam, testOf, tests } from "../../support/team.js";

const PLAN = "The cause: the list is never written. 1. Add a to the list.";
const LESSON = "Every file must be named in list.txt";

const listed = (id) => `${testOf(id)}\ngrep -qx ${id} list.txt`;
const list = (...ids) => write({ "list.txt": `${ids.join("\n")}\n` });

it("rejects a weak test, debugs a stuck task, merges a conflict and passes the lesson on", async () => {
  const team = startTeam({
    files: { "list.txt": "" },
    agent: {
      planner: plan("a", "b"),
      "tester:a": [tests("a", "test -e a.txt"), tests("a", listed("a"))],
      "judge:a": [reject("Any a.txt would pass"), PASS],
      // It does better only when it is given the debugger's plan.
      "worker:a": `if grep -qF ${quote(PLAN)}; then
        ${after("b: worker 1 starts")}${code("a")}${list("a")}
      else echo "guess $RALPH_ATTEMPT" > a.txt; fi`,
      debugger: say(PLAN) + answer({ learnings: [LESSON] }),
      "tester:b": tests("b", listed("b")),
      "worker:b": after("a: verified") + code("b") + list("b"),
      merger: `grep -q '^<<<<<<<' list.txt\n${list("a", "b")}`,
    },
  });

  const result = await team.run();

  expect(result, result.stderr).toMatchObject({
    outcome: "accepted",
    tasks: [
      { id: "a", status: "verified", attempts: 4 },
      { id: "b", status: "verified", attempts: 1 },
    ],
  });
  expect(team.calls("a").join(" ")).toBe(
    "tester judge tester judge worker worker worker debugger judge worker judge",
  );
  expect(team.calls("b").join(" ")).toBe("tester judge worker judge merger judge");
  expect(team.prompt("debugger", "a", 1)).toMatch(/\+guess 1.*\+guess 2.*\+guess 3/s);
  expect(team.subjects()).toEqual(["Write a", "Write b"]);
  expect(team.file("list.txt")).toBe("a\nb");

  team.script({ planner: plan("c") });
  const next = await team.runAnother("next");

  expect(next.outcome).toBe("accepted");
  expect(next.prompt("worker", "c", 1)).toContain(LESSON);
});
