import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { git, writeFiles } from "../support/machine.js";
import { CODE, FILES, TESTS, testFile, WRONG } from "../support/slug.js";
import { FIX, startTrial } from "../support/trial.js";

const config = 'checks: {test: "node --test"}';

it.each([
  ["own-suite", "failed", { ...FIX, "test/normalize.test.js": WRONG.typo }, /trims the ends/],
  [
    "tests-pass-already",
    "no-change",
    { ...CODE.normalize, "test/more.test.js": testFile('test("is there", () => slug.name);') },
    /pass without its code/,
  ],
  [
    "tests-pass-already",
    "failed",
    { ...CODE.normalize, "test/more.test.js": testFile('test.skip("needs more", () => {});') },
    /A skipped test shows nothing/,
  ],
])("says why a commit is refused: %s, %s", async (cause, outcome, files, reason) => {
  const trial = startTrial({ config });
  trial.commit(files);

  expect(await trial.replay()).toMatchObject([
    { outcome, cause, reason: expect.stringMatching(reason) },
  ]);
});

it("accepts a commit that touches a steering file or .github/, and says which needs a question", async () => {
  const files = { Makefile: "check:\n\tnode --test && test ! -e more.js\n" };
  const trial = startTrial({ files, config: 'checks: {test: "make check"}' });
  trial.commit({ ...FIX, ".npmrc": "fund=false\n", ".github/workflows/ci.yml": "on: push\n" });
  trial.commit({
    "test/more.test.js": testFile('test("has more", () => import("../more.js"));'),
    "more.js": "",
    Makefile: "check:\n\tnode --test\n",
  });

  expect(await trial.replay()).toMatchObject([
    { outcome: "blocked", cause: "steering", reason: expect.stringContaining("Makefile") },
    { outcome: "accepted" },
  ]);
});

it("does not blame another rule when only an old test fails with a commit's tests", async () => {
  const trial = startTrial({ config, files: { ...FILES, "test/old.test.js": WRONG.alwaysFails } });
  trial.commit({ ...CODE.normalize, "test/old.test.js": `${WRONG.alwaysFails}// Tidied\n` });

  expect(await trial.replay()).toMatchObject([{ cause: "tests-pass-already" }]);
});

it("takes a merge as one change, with a config that is not committed", async () => {
  const trial = startTrial({ files: { "slug.js": FILES["slug.js"].replace("slug", "old") } });
  trial.commit({ "package.json": '{"type": "module"}', "old/gone.js": "" });
  trial.git("checkout", "--quiet", "-b", "topic");
  trial.commit({ "test/normalize.test.js": TESTS.normalize });
  trial.commit({ ...CODE.normalize, old: null });
  trial.git("checkout", "--quiet", "main");
  trial.git("merge", "--quiet", "--no-ff", "--message", "Merge", "topic");
  writeFiles(trial.folder, { ".github/ralph.yml": config });

  const { stdout } = await trial.start().done;

  expect(stdout).toMatch(
    /^accepted +\w{7} Merge\n.*\n\nRalph would have accepted 1 of 1 commit\.\n$/,
  );
});

it("says that it found no suite, for a commit on another branch", async () => {
  const trial = startTrial({ files: { "slug.js": FILES["slug.js"] } });
  trial.git("checkout", "--quiet", "-b", "topic");
  trial.commit(FIX);
  trial.git("checkout", "--quiet", "main");

  expect(await trial.replay("topic")).toMatchObject([
    { outcome: "error", cause: "environment", reason: expect.stringContaining('Add "checks"') },
  ]);
});

it("replays what a shallow clone has the parent of", async () => {
  const trial = startTrial({ config });
  trial.commit({ "README.md": "Slugs" });
  trial.commit(FIX);
  const cwd = join(trial.root, "shallow");
  git(trial.root, "clone", "--quiet", "--depth=2", `file://${trial.folder}`, cwd);

  const args = ["trial", "--replay", "--json", "HEAD", "HEAD~"];
  const { stdout, stderr } = await trial.ralph(args, { cwd }).done;

  expect(JSON.parse(stdout).commits, stderr).toMatchObject([
    { outcome: "accepted" },
    { outcome: "skipped", reason: expect.stringContaining("git fetch --unshallow") },
  ]);
});

it("downloads the old files that a partial clone lacks", async () => {
  const trial = startTrial({ config });
  trial.commit(FIX);
  trial.git("config", "uploadpack.allowFilter", "true");
  const cwd = join(trial.root, "partial");
  git(trial.root, "clone", "--quiet", "--filter=blob:none", `file://${trial.folder}`, cwd);

  const { stdout, stderr } = await trial.ralph(["trial", "--replay"], { cwd }).done;

  expect(stdout, stderr).toContain("accepted 1 of 1");
});

it("stops at Ctrl-C, and leaves nothing behind", async () => {
  const trial = startTrial({ config: 'checks: {test: "sleep 600"}' });
  trial.commit(FIX);
  const { child, output, done } = trial.start("--json");
  await vi.waitFor(() => expect(output.stderr).toContain("Finding out"), 120_000);

  child.kill("SIGINT");

  const { code, stdout } = await done;
  expect([code, JSON.parse(stdout).commits]).toMatchObject([1, [{ outcome: "paused" }]]);
});

it.each([
  [["--replay", "--model", "x"], "takes no --model"],
  [["--replay", "--last", "0"], "--last must be a whole number"],
  [["--replay", "--sandbox", "docker"], "must be one of"],
  [["--replay", "nowhere"], '"nowhere" is not a commit'],
  [["--replay", "HEAD..HEAD"], "one for each commit"],
])("refuses the arguments %j", async (args, message) => {
  const { code, stderr } = await startTrial().ralph(["trial", ...args]).done;
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});
