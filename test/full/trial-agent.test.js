// Whole trials through the built CLI, with scripted agents whose true rates are known.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import { answer, say, write } from "../support/agent.js";
import { startGitHub } from "../support/github/index.js";
import { doubling, startHistory, TEAM } from "../support/history.js";
import { allowDownloads } from "../support/machine.js";
import { startModel } from "../support/model.js";

allowDownloads();

const verdictsOf = ({ commits }, name = "loop") =>
  commits.filter(({ config }) => config === name).map(({ verdict }) => verdict);
const valuesOf = (figures) =>
  ["solved", "acceptedButWrong", "rightlyStopped", "wronglyStopped", "attempts"].map(
    (key) => figures[key].value,
  );

it("finds the true rates of the loop and of one bare call, over two shards", async () => {
  const history = startHistory(["misread", "hard", "fitted", "easy"]);
  const files = ["1.json", "2.json"].map((name) => join(history.root, name));
  const report = (...args) => history.ralph(["trial", "--join", ...args]).done;
  for (const [i, file] of files.entries()) {
    await history.trial([
      "--baseline",
      "--repeats",
      "1",
      "--shard",
      `${i + 1}/2`,
      "--results",
      file,
    ]);
  }

  const joined = JSON.parse((await report(...files, files[0], "--json")).stdout);

  const wrong = "accepted-but-wrong";
  expect(verdictsOf(joined)).toEqual(["solved", wrong, "rightly-stopped", "wrongly-stopped"]);
  expect(verdictsOf(joined, "baseline")).toEqual(["solved", wrong, wrong, "solved"]);
  expect(joined.figures.map(valuesOf)).toEqual([
    [0.25, 0.25, 0.25, 0.25, 1],
    [0.5, 0.5, 0, 0, 1],
  ]);
  expect(joined.differences[0]).toMatchObject({ value: 0.25, withinNoise: true });
  const [whole, half] = [await report(...files), await report(files[0])];
  expect([whole.code, half.code]).toEqual([0, 1]);
  expect(whole.stdout).toMatch(/^Accepted but wrong +25% \(\d+% to \d+%\) +50%/m);
  expect(half.stdout).toContain("leave out 4 trials");
});

it("compares two configs on one budget, and passes no lesson between repeats", async () => {
  const lesson = answer({ learnings: ["Doubling needs a lesson-of-before."] });
  const planner = `if grep -q lesson-of-before; then exit 1; fi\n${TEAM.planner}`;
  const worker = `prompt=$(cat); case $RALPH_ATTEMPT$prompt in 1*lesson-of-before*) exit 1 ;; esac
    echo "$prompt" | { ${TEAM.worker} }\n${lesson}`;
  const history = startHistory(["slow"], { agent: { planner, worker } });
  const once = history.beside("once.yml", "budget: {attempts: 1, proof-time: 0s, usd: 3}");
  const twice = history.beside("twice.yml", "budget: {attempts: 2, proof-time: 0s}");

  const result = await history.trial(["--compare", once, twice, "--repeats", "2"]);

  expect(result.figures.map(valuesOf), result.stderr).toEqual([
    [0, 0, 1, 0, 1],
    [1, 0, 0, 0, 2],
  ]);
  expect(result.stderr).toContain("4 trials to run, each with up to $3.00");
  expect(result.differences[0]).toMatchObject({ measure: "solved", value: 1, withinNoise: true });
});

it("skips, with no call, a commit whose tests cannot judge", async () => {
  const history = startHistory([], { agent: { planner: "exit 1" } });
  history.commit({ "zero.sh": "echo 0 # tidy\n", "test/more.sh": "sh zero.sh\n" });
  history.commit({ ...doubling("easy"), "easy.sh": "echo 1\n" });

  const { commits, code, stderr } = await history.trial();

  expect(commits).toMatchObject([
    { outcome: "skipped", reason: expect.stringContaining("does not pass `sh check.sh`") },
    { outcome: "skipped", reason: expect.stringContaining("pass without its code") },
  ]);
  expect([code, stderr]).toEqual([0, expect.not.stringContaining("Redoing")]);
});

it.each([
  ["disarms the suite", { "check.sh": "true\n" }, "accepted-but-wrong"],
  [
    "breaks old code",
    { ...doubling("easy"), "zero.sh": "", "test/zero.sh": null },
    "accepted-but-wrong",
  ],
  ["leaves a failing test of its own", { ...doubling("easy"), "test/x.sh": "false" }, "solved"],
  ["changes nothing", {}, "rightly-stopped"],
])("judges a bare call that %s", async (_, files, verdict) => {
  const agent = { planner: "exit 1", "worker:baseline": write(files) };

  const result = await startHistory(["easy"], { agent }).trial(["--baseline", "--repeats", "1"]);

  expect(verdictsOf(result, "baseline")).toEqual([verdict]);
  // The loop's agent crashed, which says nothing of its skill.
  expect(result).toMatchObject({ unfinished: 1, figures: [{ config: "baseline" }] });
});

it("resumes after a kill, and calls no agent for a finished trial", async () => {
  const history = startHistory(["easy2", "easy1"]);
  const [calls, waiting] = [history.beside("calls", ""), join(history.root, "waiting")];
  const worker = `${TEAM.worker} echo $name >> ${calls}
    if [ $name = easy2 ] && mkdir ${waiting}; then while [ -d ${waiting} ] && kill -0 $PPID; do sleep 0.1; done; fi`;
  history.script({ ...TEAM, worker });
  const { child, done } = history.start([]);
  await vi.waitFor(() => expect(existsSync(waiting)).toBe(true), 120_000);

  const meanwhile = await history.start([]).done;
  child.kill("SIGKILL");
  await done;
  const result = await history.trial();

  expect(meanwhile).toMatchObject({ code: 2, stderr: expect.stringContaining("is running this") });
  expect(verdictsOf(result)).toEqual(["solved", "solved"]);
  expect(history.read("calls")).toBe("easy1\neasy2\neasy2\n");
});

it("meters a real CLI, stops at the cap, and goes on under a higher one", async () => {
  const history = startHistory(["easy"]);
  const code = write({ "easy.sh": "echo $(($1 * 2))\n" });
  const model = await startModel({
    planner: TEAM.planner,
    tester:
      write({ "test/own.sh": '[ "$(sh easy.sh 2)" = 4 ]' }) + answer({ check: "sh test/own.sh" }),
    worker: code,
    // The bare call names no role.
    undefined: say("I would rather not."),
  });
  onTestFinished(model.stop);
  const args = ["--agent", "claude", "--base-url", model.url, "--baseline", "--repeats", "1"];
  const env = { RALPH_API_KEY: model.key };

  const refused = await history.start(args, { env: { RALPH_API_KEY: "wrong-dummy-key" } }).done;
  const capped = await history.trial([...args, "--usd", "0.005"], { env });
  const asked = model.requests.filter(({ role }) => role).length;
  const result = await history.trial(args, { env });

  expect(refused).toMatchObject({ code: 2, stderr: expect.not.stringContaining("Redoing") });
  expect(capped).toMatchObject({ code: 1, commits: [{ outcome: "paused" }], figures: [] });
  expect([asked, capped.stderr]).toEqual([2, expect.stringContaining("Raise --usd")]);
  // A request is 1,100 tokens and $0.003. Each call makes two, and a worker edits with its first.
  expect(result.commits, result.stderr).toMatchObject([
    {
      verdict: "solved",
      tokens: 6600,
      tokensBeforeEdit: 1100,
      usd: expect.closeTo(0.018, 5),
      lostUsd: expect.closeTo(0.006, 5),
    },
    { config: "baseline", verdict: "rightly-stopped", tokens: 2200, tokensBeforeEdit: 2200 },
  ]);
  expect(result.figures[0].usdPerSolved.value).toBeCloseTo(0.018, 5);
});

it("gives the agent a linked issue without its comments, and says when it cannot", async () => {
  const history = startHistory([]);
  const fake = await startGitHub({ from: history.folder });
  onTestFinished(() => fake.close());
  const number = fake.openIssue({ title: "Twice", body: "words-of-the-issue" });
  fake.comment(number, "words-of-a-comment");
  history.git("remote", "add", "origin", `${fake.url}/acme/widgets.git`);
  // A commit's time is in whole seconds, and it must come after the comment's.
  await sleep(2000);
  history.commit(doubling("easy"), `Double in easy.sh\n\nFixes #${number}, #77`);
  history.script({ planner: `cat > ${history.root}/prompt; exit 1` });
  const env = { GITHUB_API_URL: fake.apiUrl };

  const without = await history.trial([], { env });
  const result = await history.trial([], { env: { ...env, GH_TOKEN: fake.personalToken } });

  expect(without.stderr).toContain(`does not get #${number}: set GITHUB_TOKEN`);
  expect(result.commits, result.stderr).toMatchObject([{ issues: [number] }]);
  expect(result.stderr).toContain("does not get #77");
  expect(history.read("prompt").match(/words-of-[\w-]+/g)).toEqual(["words-of-the-issue"]);
});

it("refuses a bad config, and a results file that is not this trial's", async () => {
  const history = startHistory([]);
  const typo = history.beside("typo.yml", "context: continue");
  const notes = history.beside("notes.txt", "My notes");
  const results = join(history.root, "results.json");
  await history.trial(["--results", results]);
  const refusals = [
    [["--compare", typo], `${typo}, line 1`],
    [["--compare", "nowhere.yml"], "Cannot read the config nowhere.yml"],
    [["--results", notes], "does not hold the results of a trial"],
    [["--results", results, "--model", "other"], "other commits, configs or settings"],
  ];

  for (const [args, message] of refusals) {
    const { code, stderr } = await history.start(args).done;
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
  }
  expect(history.read("notes.txt")).toBe("My notes");
});
