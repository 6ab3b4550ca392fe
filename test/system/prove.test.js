import { expect, it } from "vitest";
import { commit } from "../support/machine.js";
import { FIX, FLOORS, KEEPS, startBranch, testFile } from "../support/prove.js";

it("proves a fix against the merge base, and maps what no test pins", async () => {
  const config = "checks: { test: node --test }";
  const branch = startBranch({ ...FIX, "spare.js": "export const spare = 1;\n" }, { config });
  commit(branch.folder, { "test/later.test.js": testFile(KEEPS) });

  const result = await branch.prove();

  expect(result).toMatchObject({
    code: 0,
    outcome: "proven",
    tests: ["test/floor.test.js > stops at zero"],
    weakened: [],
    proof: [
      { path: "clamp.js", status: "pinned" },
      { path: "spare.js", status: "unproven" },
    ],
  });
  expect(result.report).toMatch(/^## ✅ Proven/);
});

it("names a test that was dropped for the code, whatever the branch's own config says", async () => {
  const branch = startBranch({
    "clamp.js": "export const clamp = (n) => Math.max(0, n);\n",
    "test/clamp.test.js": testFile(KEEPS, FLOORS),
    ".github/ralph.yml": "checks: { test: 'true' }",
  });

  const result = await branch.prove();

  expect(result).toMatchObject({
    code: 1,
    outcome: "unproven",
    tests: ["test/clamp.test.js > stops at zero"],
    weakened: ["test/clamp.test.js > caps at ten"],
  });
  expect(result.report).toContain("the branch's own `.github/ralph.yml` was not used");
});
