import { expect, it } from "vitest";
import { answer, write } from "../../support/agent.js";
import { after, code, plan, startTeam, testOf, tests } from "../../support/team.js";

/** Both workers start from the base, and `a` lands first. */
function startRace({ a, b, agent, config = "", files }) {
  return startTeam({
    files,
    config: `judge: false\n${config}`,
    agent: {
      planner: plan("a", "b"),
      "worker:a": after("b: worker 1 starts") + a,
      "worker:b": [b].flat().map((step, i) => (i === 0 ? after("a: verified") + step : step)),
      ...agent,
    },
  });
}

const shared = (text) => write({ "shared.txt": `${text}\n` });
const CONFLICT = { a: code("a") + shared("a"), b: code("b") + shared("b") };

it("works on no more tasks at once than `parallel` allows", async () => {
  const team = startRace({ a: code("a"), b: code("b"), agent: { planner: plan("a", "b", "c") } });

  const { outcome, stderr } = await team.run();

  expect(outcome).toBe("accepted");
  expect(stderr).toMatch(/b: worker 1 starts.*a: verified.*c: tester 1 starts/s);
  expect(team.calls()).not.toContain("merger");
});

it("lands no conflict marker, and gives the conflict to the merger again on a retry", async () => {
  const team = startRace({
    ...CONFLICT,
    config: "budget: { attempts: 1 }",
    agent: { merger: ["true", shared("a and b")] },
  });

  const first = await team.run();
  expect(first.outcome).toBe("partial");
  expect(first.report).toContain("Conflict markers are left");
  expect(team.file("shared.txt")).toBe("a");

  expect((await team.run("--retry")).outcome).toBe("accepted");
  expect(team.calls("b")).toEqual(["tester", "worker", "merger", "merger"]);
  expect(team.file("shared.txt")).toBe("a and b");
});

it("lets the merger resolve a manifest, whose conflict markers are no steering change", async () => {
  const manifest = (keywords) =>
    write({ "package.json": `${JSON.stringify({ keywords, scripts: { test: "true" } })}\n` });
  const team = startRace({
    files: { "package.json": '{"scripts":{"test":"true"}}\n' },
    config: "checks: {}",
    a: code("a") + manifest(["a"]),
    b: code("b") + manifest(["b"]),
    agent: { merger: manifest(["a", "b"]) },
  });

  expect((await team.run()).outcome).toBe("accepted");
  expect(team.state().slices.flatMap(({ notices }) => notices)).toEqual([]);
  expect(JSON.parse(team.file("package.json")).keywords).toEqual(["a", "b"]);
});

it("has the tester write conflicting tests again, and keeps the code", async () => {
  const team = startRace({
    a: code("a"),
    b: code("b"),
    agent: {
      "tester:a": tests("a", testOf("a"), "test/all.sh"),
      "tester:b": [tests("b", testOf("b"), "test/all.sh"), tests("b")],
    },
  });

  expect((await team.run()).outcome).toBe("accepted");
  expect(team.calls("b")).toEqual(["tester", "worker", "tester"]);
  expect(team.prompt("tester", "b", 2)).toMatch(/<outdated>.*\+grep -qx right b\.txt/s);
  expect(team.file("test/all.sh")).toBe(testOf("a"));
});

it("lands the tests alone when a sibling has done the work", async () => {
  const team = startRace({ a: code("a") + code("b"), b: code("b") + shared("needless") });

  const result = await team.run();

  expect(result.tasks.map(({ status }) => status)).toEqual(["verified", "verified"]);
  expect(team.git("show", "--format=", "--name-only", "ralph/slug")).toBe("test/b.sh");
});

it("moves a failing task onto what has landed meanwhile", async () => {
  const team = startRace({ a: code("a"), b: [code("b", "wrong"), "cp a.txt b.txt"] });

  expect((await team.run()).outcome).toBe("accepted");
  expect(team.calls("b")).toEqual(["tester", "worker", "worker"]);
});

it("gives a hidden check that fails after a merge to a worker", async () => {
  const team = startRace({
    ...CONFLICT,
    b: [CONFLICT.b + code("c"), code("c")],
    config: "checks: { secret: { run: test -e c.txt, hidden: true } }",
    agent: { merger: `rm c.txt\n${shared("a and b")}${answer({ learnings: ["Join the lines"] })}` },
  });

  expect((await team.run()).outcome).toBe("accepted");
  expect(team.calls("b")).toEqual(["tester", "worker", "merger", "worker"]);
  expect(team.prompt("worker", "b", 2)).toMatch(/Join the lines.*A hidden check fails/s);
});
