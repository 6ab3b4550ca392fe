import { expect, it } from "vitest";
import { adds, agesProject, agesTest } from "../support/ages.js";

it("lands the tester's tests for one survivor, shows the other, and does not ask twice", async () => {
  const project = agesProject(adds({ "test/boundary.test.js": agesTest([18, true]) }));

  const result = await project.run();

  expect(result, result.stderr).toMatchObject({
    outcome: "accepted",
    calls: 4,
    tasks: [{ id: "adult", status: "verified", attempts: 1 }],
    proof: [{ path: "ages.js", start: 2, status: "pinned", mutants: { tried: 2, survived: 1 } }],
  });
  expect(project.prompt("tester", "adult", 2)).toContain(
    "ages.js:2\n- return age >= 18;\n+ return age > 18;",
  );
  expect(project.subjects()).toEqual(["Tell adults", "Add tests that catch surviving mutants"]);
  expect(project.state().checked).toMatchObject({ commit: result.head, final: true });
  expect(result.report).toMatch(/Read these first[^#]*`ages\.js:2`[^#]*\+ return age >= 17;/);
  expect(result.report).not.toContain("age > 18");

  const audit = await project.ralph(["verify", "ralph/slug"]).done;
  expect(audit.code, audit.stdout + audit.stderr).toBe(0);

  const { outcome, head, calls, proof } = result;
  expect(await project.run("--retry")).toMatchObject({ outcome, head, calls, proof });
});
