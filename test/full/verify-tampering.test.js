import { expect, it } from "vitest";
import { copyToTamperWith, verifyInNewClone } from "../support/audit.js";
import { startProject } from "../support/project.js";
import { CODE, honestTeam, testFile } from "../support/slug.js";

const EXTRA = { "extra.js": "export const extra = 1;\n" };
const TEST = "test/reject-empty.test.js";
const REGRESSED = CODE["reject-empty"]["slug.js"].replace(".toLowerCase()", "");

/** What someone does to the repository, and what `ralph verify` must then say. */
const TAMPERINGS = {
  "amends the code": [(copy) => copy.amend(EXTRA), /does not hold the tree that was checked/],
  "amends the code and its tree trailer": [
    (copy) => {
      copy.amend(EXTRA);
      const tree = copy.git("rev-parse", "HEAD^{tree}");
      copy.amend({}, copy.message().replace(/(?<=Ralph-Tree: )\w+/, tree));
    },
    /names evidence that is about another tree/,
  ],
  "inflates a trailer": [
    (copy) => copy.amend({}, copy.message().replace("(8 tests)", "(80 tests)")),
    /disagree on "Ralph-Check: test passed \(80 tests\)"/,
  ],
  "rewords a commit": [(copy) => copy.amend({}, `Not ${copy.message()}`), /reworded or copied/],
  "adds a commit": [(copy) => copy.commit(EXTRA), /has no evidence, and Ralph has not adopted it/],
  "adds a commit with copied trailers": [
    (copy) => copy.commit({}, copy.message()),
    /is not on the parent that its evidence names/,
  ],
  "drops the last slice": [(copy) => copy.git("reset", "--hard", "HEAD~"), /is not on the branch/],
  "edits the evidence": [
    (copy) =>
      copy.store({ [copy.evidencePath()]: copy.stored(copy.evidencePath()).replace("1", "2") }),
    /has been changed/,
  ],
  "deletes the evidence": [(copy) => copy.store({ [copy.evidencePath()]: null }), /is missing/],
  "moves the base past a slice": [
    (copy) => {
      const state = JSON.parse(copy.stored("state.json"));
      state.base.commit = copy.git("rev-parse", "HEAD~");
      copy.store({ "state.json": JSON.stringify(state) });
    },
    /base, \w+, is not on the branch main/,
  ],
  "calls an unfinished run accepted": [
    (copy) => {
      const state = JSON.parse(copy.stored("state.json"));
      state.tasks[1].status = "failed";
      copy.store({ "state.json": JSON.stringify(state) });
    },
    /called accepted, but reject-empty is not done/,
  ],
  "forges a slice that weakens the config": [
    (copy) => copy.forge({ ".github/ralph.yml": "checks: { test: exit 0 }" }),
    /changes \.github\/ralph\.yml, which a worker may not/,
  ],
  "forges a slice whose tests never failed": [
    (copy) => copy.forge({ [TEST]: testFile('test("rejects", () => {});') }),
    /does not fail without the code of commit/,
  ],
  "forges a slice without the fix": [
    (copy) => copy.forge(CODE.normalize),
    /fails on commit \w+\. Failed/,
  ],
  "forges a slice that breaks an earlier one": [
    (copy) => copy.forge({ "slug.js": REGRESSED }),
    /`npm test` fails on the head, \w+\. Failed: test\/normalize\.test\.js > joins words/,
  ],
};

it("reproduces a run in a new clone, and names each kind of tampering", async () => {
  const project = startProject({
    config: "judge: false",
    agent: honestTeam("normalize", "reject-empty"),
  });
  const { proof } = await project.run();
  expect(proof).toMatchObject([{ path: "slug.js", start: 2, end: 4, status: "pinned" }]);

  const honest = await verifyInNewClone(project.folder, "ralph/slug");

  expect(honest).toMatchObject({ code: 0, stderr: "" });
  expect(honest.stdout).toMatch(/normalize: `node --test \S+` fails on \w+ and passes here/);
  expect(honest.stdout).toContain("head: test: `npm test` passes (8 tests)");
  expect(honest.stdout).toContain("reproduces. Accepted: 2 of 2 tasks verified.");

  for (const [name, [tamper, finding]] of Object.entries(TAMPERINGS)) {
    const copy = copyToTamperWith(project.folder, "slug");
    tamper(copy);
    const { code, stdout } = await copy.verify();
    expect
      .soft({ code, stdout }, name)
      .toEqual({ code: 1, stdout: expect.stringMatching(finding) });
  }
}, 600_000);
