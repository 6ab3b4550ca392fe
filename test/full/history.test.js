// `ralph show` and `ralph stats`
import { expect, it } from "vitest";
import { say, write } from "../support/agent.js";
import { inNewClone } from "../support/audit.js";
import { startProject } from "../support/project.js";
import { CODE, FILES, listing, TESTS } from "../support/slug.js";

it("tells the story of a run and sums it up, from a new clone", async () => {
  const breaking = write({ "slug.js": "export const slug = 1;\n" }) + say("\u001b[2JDone.");
  const project = startProject({
    files: { ...FILES, "test/normalize.test.js": TESTS.normalize },
    config: "judge: false\nbudget: { attempts: 2, proof-time: 0s }",
    issue: listing({ id: "normalize", check: "node --test test/normalize.test.js" }),
    agent: { worker: [breaking, breaking, write(CODE.normalize)] },
  });
  const ralph = (...args) => inNewClone(project.folder, args);
  const stdoutOf = async (...args) => (await ralph(...args)).stdout;
  expect(await stdoutOf("stats")).toContain("no runs yet");
  await project.run();
  const { report } = await project.run("--retry");
  project.git("update-ref", "refs/ralph-state/damaged", "main");

  expect(await ralph("show")).toMatchObject({
    stdout: expect.stringMatching(/^slug +accepted +Write slug\(\)$/m),
    stderr: expect.stringContaining("refs/ralph-state/damaged is damaged"),
  });
  const events = (await stdoutOf("show", "ralph/slug")).match(/(?<=:\d\d {2})\S+( \S+)*/g);
  expect(events.filter((event) => !event.includes("debugger"))).toEqual([
    ...["Begin a job", "normalize/worker-1", "normalize/worker-2", "End as failed"],
    ...["Begin a job", "normalize/worker-3", "Land normalize", "End as accepted"],
  ]);
  expect(await stdoutOf("show", "slug.md", "--report")).toContain(report.split("\n")[0]);

  const attempt = await stdoutOf("show", "slug", "normalize/worker-1");
  expect(attempt).toMatch(/\$0\.00\) failed[\s\S]*= prompt =[\s\S]*= diff =[\s\S]*= log =/);
  expect(attempt).toContain("===== answer =====\nDone.");
  expect(await stdoutOf("show", "slug", "normalize/worker-1", "--only=diff")).toContain(
    "+export const slug = 1;",
  );
  expect(await ralph("show", "slug", "worker-9")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no attempt "worker-9"'),
  });

  const figures = { attempts: 3, repeatedFailures: 1, regressionsCaught: 2, retries: 1 };
  expect(JSON.parse(await stdoutOf("stats", "--json"))).toMatchObject({
    ...figures,
    acceptedShare: 1,
    byRun: [{ name: "slug", outcome: "accepted", ...figures }],
  });
  expect(await stdoutOf("stats")).toMatch(/^slug +accepted +3 +1 +2 +1 +\$0\.00 /m);
});
