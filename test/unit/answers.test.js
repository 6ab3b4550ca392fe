import { describe, expect, it } from "vitest";
import { readAnswer } from "../../src/roles/answer.ts";
import { JudgeAnswer, verdictIn } from "../../src/roles/judge.ts";
import { PlannerAnswer } from "../../src/roles/planner.ts";
import { TesterAnswer } from "../../src/roles/tester.ts";
import { WorkerAnswer } from "../../src/roles/worker.ts";

const fenced = (json, language = "json") => `\`\`\`${language}\n${JSON.stringify(json)}\n\`\`\`\n`;
const PASS = fenced({ verdict: "pass" });
const FAIL = fenced({ verdict: "fail" });

function verdictOf(message) {
  const reading = readAnswer(message, JudgeAnswer);
  return reading.kind === "answer" ? verdictIn(reading).verdict : reading.kind;
}

describe("a verdict", () => {
  it.each([
    ["alone", PASS],
    ["in other letter case, with CRLF", '```JSON\r\n{"verdict": " PASS "}\r\n```\r\n'],
    ["between tildes", '~~~json\n{"verdict": "pass"}\n~~~'],
    ["in a fence that is never closed", '```json\n{"verdict": "pass"}'],
    ["with nulls", fenced({ verdict: "pass", feedback: null, notes: null, blocked: null })],
    ["after a quoted fail", FAIL + PASS],
    ["repeated in words", `${PASS}Verdict: pass. The tests fail for the right reason.`],
  ])("is a pass %s", (_, message) => {
    expect(verdictOf(message)).toBe("pass");
  });

  it.each([
    ["another block", PASS + FAIL],
    ["a fence with no language", PASS + fenced({ verdict: "fail" }, "")],
    ["bare JSON", `${PASS}{"verdict": "fail"}`],
    ["words", `${PASS}That is from the diff. My verdict is **fail**.`],
    ["one word", `${PASS}\nFAIL`],
  ])("is a fail when a quoted pass is followed by %s", (_, message) => {
    expect(verdictOf(message)).toBe("fail");
  });

  it.each([
    ["is only words", "Verdict: pass"],
    ["is empty", ""],
    ["is some other word", fenced({ verdict: "passable" })],
    ["is in a block quote", PASS.replace(/^/gm, "> ")],
    ["is inside a quoted diff", `\`\`\`\`diff\n${PASS}\`\`\`\`\n`],
    ["is broken, after a quoted pass", `${PASS}\`\`\`json\n{"verdict": "fa\n\`\`\``],
  ])("cannot be read when it %s", (_, message) => {
    expect(verdictOf(message)).toBe("unreadable");
  });

  it("takes the judge's prose as its reason when the JSON gives none", () => {
    const reading = readAnswer(`It hard-codes the inputs.\n${FAIL}`, JudgeAnswer);

    expect(verdictIn(reading).feedback).toBe("It hard-codes the inputs.");
  });

  it.each(["*a ", "- a\n", "[", "> ", "`", "<a ", "1. "])(
    "is found after a flood of %j",
    (unit) => {
      expect(verdictOf(`Notes: ${unit.repeat(100_000)}\n\n${FAIL}`)).toBe("fail");
    },
  );
});

it("keeps a worker's words apart from its JSON, which is optional", () => {
  const message = `Did it.\n${fenced({ learnings: "Use tabs" })}Nothing is left.`;

  expect(readAnswer(message, WorkerAnswer)).toMatchObject({
    answer: { learnings: ["Use tabs"] },
    prose: "Did it.\nNothing is left.",
  });
  expect(readAnswer("Did it.", WorkerAnswer)).toMatchObject({ kind: "answer", prose: "Did it." });
});

it.each([PlannerAnswer, TesterAnswer, WorkerAnswer, JudgeAnswer])(
  "lets role %# be blocked",
  (schema) => {
    expect(readAnswer(fenced({ blocked: "Which one?" }), schema)).toEqual({
      kind: "blocked",
      question: { rule: "", source: "", options: [], decision: "Which one?" },
    });
  },
);

it.each([
  [TesterAnswer, fenced({}), /give "check" or "untestable"/],
  [PlannerAnswer, fenced({ tasks: [{ id: "a b", title: "A" }] }), /tasks\[0\]\.id/],
  [PlannerAnswer, "Here is my plan.", /no code fence marked json/],
])("says what is wrong with answer %#", (schema, message, problem) => {
  expect(readAnswer(message, schema).problem).toMatch(problem);
});
