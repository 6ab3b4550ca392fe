// Held-back tests that are wrong, badly declared, interrupted or built upon.
import { describe, expect, it } from "vitest";
import { answer, say, write } from "../support/agent.js";
import { code, plan, startTeam, task, testOf } from "../support/team.js";

const SHOWN = { "test/a.sh": "grep -q right a.txt\n" };
const DECLARED = { files: ["test/held.sh"], check: "sh -e test/held.sh" };

function tester(held = testOf("a"), declared = DECLARED) {
  const files = { ...SHOWN, "test/held.sh": `${held}\n` };
  return write(files) + answer({ check: "sh -e test/a.sh", held_back: declared });
}

const FITTED = code("a", "not quite right");
const LOOKS = "ls test\n";
const workersOf = (team) => team.calls("a").filter((role) => role !== "judge");

describe("a held-back test that keeps failing", () => {
  it("goes to the tester after the second worker, and is mended", async () => {
    const team = startTeam({ agent: { tester: [tester(testOf("a", "wrong")), tester()] } });

    const result = await team.run();

    expect(result.outcome, result.stderr).toBe("accepted");
    expect(workersOf(team)).toEqual(["tester", "worker", "worker", "tester"]);
  });

  it("goes to the tester at once if the worker disputes it", async () => {
    const worker = code("a") + answer({ dispute: "My code is general" });
    const team = startTeam({ agent: { tester: [tester(testOf("a", "wrong")), tester()], worker } });

    expect((await team.run()).outcome).toBe("accepted");
    expect(workersOf(team)).toEqual(["tester", "worker", "tester"]);
  });

  it("goes to the tester at once if a linter refuses its file", async () => {
    const config = 'checks: { lint: "! grep -rs TODO test" }';
    const untidy = tester(`${testOf("a")} # TODO`);
    const team = startTeam({ config, agent: { tester: [untidy, untidy, untidy, tester()] } });

    const result = await team.run();

    expect(result, result.stderr).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 1 }] });
  });

  it.each([
    ["pass without the code", tester("true")],
    ["vanish", write({ "test/held.sh": null }) + say("Gone.")],
    ["be replaced by a check that passes", tester(undefined, { ...DECLARED, check: "true" })],
  ])("cannot be made to %s", async (_, amendment) => {
    const agent = { tester: [tester(), amendment], worker: FITTED };

    const result = await startTeam({ config: "budget: { attempts: 2 }", agent }).run();

    expect(result, result.stderr).toMatchObject({ outcome: "failed", head: null });
  });

  it("is amended twice at most", async () => {
    const wrong = ["one", "two", "three"].map((word) => tester(testOf("a", word)));
    const team = startTeam({ agent: { tester: [...wrong, tester()] } });

    const result = await team.run();

    expect(result.outcome, result.stderr).toBe("failed");
    expect(team.calls("a").filter((role) => role === "tester")).toHaveLength(3);
  });
});

it.each([
  ["names a file that it did not write", { files: ["test/none.sh"], check: "sh test/none.sh" }],
  ["names all of its files", { ...DECLARED, files: ["test/a.sh"] }],
  ["gives a check that passes", { ...DECLARED, check: "true" }],
  ["gives nonsense", "test/held.sh"],
])("holds nothing back, and says so in no report, if the tester %s", async (_, declared) => {
  const team = startTeam({ agent: { tester: tester(undefined, declared) } });

  const result = await team.run();

  expect(result.outcome, result.stderr).toBe("accepted");
  expect(result.report).not.toContain("held back");
});

it("takes a folder, or a path with ./ in front", async () => {
  const declared = { ...DECLARED, files: ["./test/"] };
  const team = startTeam({
    agent: { tester: tester(undefined, declared), worker: code("a") + LOOKS },
  });

  expect((await team.run()).report).toContain("verified by its check, and by one held back");
  expect(team.stored("attempts/a/worker-1/answer.md")).toBe("a.sh");
});

it("still holds them back after a kill, and asks no second tester", async () => {
  const team = startTeam({ agent: { tester: tester(), worker: [FITTED, "sleep 600"] } });
  await team.kill(() => team.git("for-each-ref").includes("slug") && team.calls("a").length === 4);
  team.script({ tester: "exit 1", worker: code("a") + LOOKS });

  const result = await team.run();

  expect(result.outcome, result.stderr).toBe("accepted");
  expect(team.stored("attempts/a/worker-3/answer.md")).toBe("a.sh");
});

it("requires them of later tasks, whose workers see them", async () => {
  const agent = {
    planner: plan("a", task("b", { dependencies: ["a"] })),
    "tester:a": tester(),
    "worker:b": [code("b") + FITTED + LOOKS, code("a")],
  };
  const team = startTeam({ agent });

  const result = await team.run();

  expect(result, result.stderr).toMatchObject({ tasks: [{ attempts: 1 }, { attempts: 2 }] });
  expect(team.stored("attempts/b/worker-1/answer.md")).toContain("held.sh");
  expect(team.prompt("worker", "b", 2)).toContain('The earlier task "a" must keep working');
});
