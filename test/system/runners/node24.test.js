import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { check } from "../../unit/results/check.js";
import { nodeTestCases } from "../../unit/results/node-test-cases.js";

const node24 = process.env.RALPH_TEST_NODE24;
if (!node24) throw new Error("Set RALPH_TEST_NODE24 to the path of a Node 24 executable.");
const env = { PATH: `${dirname(node24)}:${process.env.PATH}` };

describe("node:test on Node 24", () => {
  it("runs on Node 24", async () => {
    expect((await check("node --version", {}, env)).output).toMatch(/^v24\./);
  });

  nodeTestCases(env);

  it.each(["process", "none"])("names TypeScript tests with isolation %s", async (isolation) => {
    const files = {
      "test/a.ts": `import test from "node:test"; test("adds", (): void => {});`,
      "test/fixtures.ts": `export const one: number = 1;`,
    };

    expect(await check(`node --test --test-isolation=${isolation}`, files, env)).toMatchObject({
      code: 0,
      tests: ["test/a.ts | adds | passed"],
    });
  });
});
