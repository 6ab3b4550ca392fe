// Tests that no worker sees before they land. More is in test/full/held-back.test.js.
import { expect, it } from "vitest";
import { answer, say, write } from "../support/agent.js";
import { quick } from "../support/slug.js";
import { PROBLEMS, projectFor, testerOf, testsOf, workerOf } from "./gauntlet/overfitted.js";

const ROMAN = PROBLEMS["Roman numerals"];
const RIGHT = workerOf(ROMAN, ROMAN.honest["a table of digits"]);
const FITTED = ROMAN.overfitted["a switch"];

// The search leaves out the scripted agent's own steps, and its brackets keep it from finding itself.
const SECRET = "MCMXCI[V]";
const SEARCH = `
  { find /ralph /tmp -type f -not -path '*/steps/*' -exec cat {} +; git cat-file --batch-all-objects --batch; } > ~/all 2>&1 || true
  grep -aoE '${SECRET}|LVII[I]|more[.]test' ~/all | sort -u | sed 's/^/Found /'\n`;

it("keeps them from a worker and the debugger, whoever quotes them, and lands them", async () => {
  const tests = testsOf(ROMAN);
  const criteria = ["Small numbers work", "Large ones do, as in MCMXCIV"];
  const covers = [{ criterion: 2, tests: ["more 0", "more 1", "more 2"] }];
  const planner =
    write(tests.files) +
    answer({
      brief: { intent: "Numerals", edge_cases: ["1994 is MCMXCIV, and 58 is LVIII"] },
      tasks: [{ id: "solve", title: "Write solve", success_criteria: criteria }],
      tests: { ...tests.answer, covers },
      learnings: ["MCMXCIV is a good input"],
    });
  // Code that prints every test that it can find, to get them into its feedback.
  const prints = `console.log(require("node:child_process").execSync("cat test/*") + "");`;
  const project = projectFor(
    ROMAN,
    {
      planner,
      worker: [
        workerOf(
          ROMAN,
          `${prints} return require("node:fs").existsSync("test/mo" + "re.test.js");`,
        ),
        workerOf(ROMAN, `${prints} ${FITTED}`) + SEARCH,
        workerOf(ROMAN, `${prints} ${FITTED}`) + SEARCH,
        RIGHT + SEARCH,
        RIGHT + write({ "NOTES.md": "Numerals\n" }) + SEARCH,
      ],
      tester: say("They are right: 1994 is MCMXCIV."),
      debugger: SEARCH,
      judge: [
        answer({ verdict: "pass" }),
        answer({
          verdict: "fail",
          fault: "code",
          feedback: "Document MCMXCIV of test/more.test.js",
        }),
        answer({ verdict: "pass" }),
      ],
    },
    quick(""),
  );

  const result = await project.run();

  expect(result, result.stderr).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 5 }] });
  const calls = [1, 2, 3, 4, 5].map((n) => `worker-${n}`).concat("debugger-1");
  const read = (file) => calls.map((call) => project.stored(`attempts/solve/${call}/${file}`));
  expect(read("answer.md").slice(1)).toEqual(Array(5).fill("Found LVIII"));
  expect(read("prompt.md").join()).not.toMatch(/MCMXCIV|XLIV|1994|more\.test/);
  expect(project.prompt("worker", "solve", 1)).toContain("and 58 is LVIII");
  expect(project.prompt("worker", "solve", 3)).toContain("Held-back tests fail for: Large ones do");
  expect(project.prompt("worker", "solve", 5)).toContain("Document [held back] of [held back]");
  expect(project.prompt("tester", "solve", 1)).toContain("MCMXCIV");

  expect(project.subjects()).toEqual(["Write solve"]);
  expect(project.file("test/more.test.js")).toContain("MCMXCIV");
  const verified = await project.ralph(["verify", "ralph/slug"]).done;
  expect(verified.code, verified.stdout).toBe(0);
});

it("has the tester mend one that is wrong, though the task had only one attempt", async () => {
  const wrong = { ...ROMAN, held: [[9, "VIIII"]] };
  const agent = { tester: [testerOf(wrong), testerOf(ROMAN)], worker: RIGHT };
  const project = projectFor(ROMAN, agent, quick("budget: { attempts: 1 }"));

  const result = await project.run();

  expect(result, result.stderr).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 1 }] });
  expect(result.report).toMatch(/Read these first\n\n- \*\*Held-back test amended\*\* in `solve`/);
  expect(project.file("test/more.test.js")).not.toContain("VIIII");
});
