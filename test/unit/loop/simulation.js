// Runs the real machine, scheduler, flaky rules and ending, with dice in place of agents and trees.
// A tree holds, for each task, a test ("sound", "vacuous", "flaky") and code ("right", "wrong", "racy").

import { readState } from "../../../src/contract/state.ts";
import { isClosed, mustHold } from "../../../src/contract/task-state.ts";
import { completesPlan, requiredOf, requiredOnHead } from "../../../src/loop/branch/required.ts";
import { endingOf } from "../../../src/loop/ending.ts";
import { closeAttempts } from "../../../src/loop/lease/claim.ts";
import { obey } from "../../../src/loop/lease/commands.ts";
import { runMachine } from "../../../src/loop/machine/run.ts";
import { land, markOnHead } from "../../../src/loop/machine/status.ts";
import { withdraw } from "../../../src/loop/plan/withdraw.ts";
import { workThrough } from "../../../src/loop/scheduler.ts";
import { hasFailed } from "../../../src/verify/check.ts";
import { turningGreen } from "../../../src/verify/expectation.ts";
import { hasRedCheck, provenBy } from "../../../src/verify/frozen.ts";
import { seeFail } from "../../../src/verify/red.ts";
import { runChecks } from "../../../src/verify/run-checks.ts";
import { attempt, check, checkRun, run, task } from "./states.js";

const PROJECT = { config: { budget: {} }, checks: [] };
const EMPTY = { commit: "", seen: {}, passedHidden: [], neverPassed: [] };
const MOST_STEPS_A_JOB = 2000;

class Killed extends Error {}

const withEntry = (tree, key, value) => JSON.stringify({ ...JSON.parse(tree), [key]: value });

export class Simulation {
  /** Whether each run of a task's test passed, by task and tree. */
  runs = new Map();
  /** The trees that have passed their checks and then the judge, by task. */
  approved = new Set();
  landings = [];
  saved = new Map();
  tree = "{}";

  constructor({ ids, rules, parallel }, random) {
    Object.assign(this, { rules, parallel, random });
    const dependencies = (i) => ids.slice(0, i).filter(() => this.chance(0.3));
    this.state = run({ tasks: ids.map((id, i) => task(id, { dependencies: dependencies(i) })) });
  }

  chance = (share) => this.random() < share;
  pick = (...choices) => choices[Math.floor(this.random() * choices.length)];

  /** Gives the ending, or nothing if the job was killed before that step. */
  async job(killAt = Number.POSITIVE_INFINITY) {
    this.state = readState(JSON.stringify(this.state), "the simulation");
    closeAttempts(this.state);
    Object.assign(this, { steps: 0, killAt, lastPass: undefined });
    const work = (tasks) =>
      runMachine(this.state, tasks, this.rules, (step) => this.perform(tasks[0], step));
    try {
      await workThrough({ state: this.state, abort() {} }, this.parallel, work);
    } catch (error) {
      if (error instanceof Killed) return undefined;
      throw error;
    }
    await this.checkHead();
    return endingOf(this.state);
  }

  /** A retry with guidance, which the planner answers with a new task. */
  guide() {
    const { state } = this;
    obey(state, { kind: "retry", guidance: "Change it" });
    const some = (tasks) => tasks.filter(() => this.chance(0.3)).map(({ id }) => id);
    const added = task(`new-${state.round}`, { origin: "guidance" });
    const answer = {
      tasks: [{ id: added.id, supersedes: some(state.tasks.filter(mustHold)) }],
      drop: some(state.tasks.filter((each) => !each.landed && !isClosed(each))),
    };
    state.tasks.push(added);
    withdraw(state, answer, [added]);
  }

  get head() {
    const required = requiredOnHead(PROJECT, this.state.tasks, EMPTY, new Map());
    return { commit: this.state.head ?? "base", tree: this.tree, required };
  }

  historyOf(id, tree) {
    const key = `${id} ${tree}`;
    if (!this.runs.has(key)) this.runs.set(key, []);
    return this.runs.get(key);
  }

  runTest(id, tree, number) {
    const { [`test ${id}`]: test, [`code ${id}`]: code = "" } = JSON.parse(tree);
    const history = this.historyOf(id, tree);
    const isLuck = test.startsWith("flaky") || code.startsWith("racy");
    const isRight = test.startsWith("vacuous") || code.startsWith("right");
    history[number] ??= isLuck ? this.chance(0.7) : isRight;
    return checkRun(history[number] ? id : `${id}!`);
  }

  async verify(tree, required) {
    const results = await runChecks(async ({ run }, i) => this.runTest(run, tree, i), required);
    return { tree, results, passed: !results.some(hasFailed) };
  }

  async checkHead() {
    const { commit, tree, required } = this.head;
    this.lastPass = withEntry(tree, "last pass", this.random());
    const { results } = await this.verify(this.lastPass, required);
    const checks = results.map(({ record }) => record);
    this.state.checked = { commit, final: completesPlan(this.state), checks };
    markOnHead(this.state, results.filter(hasFailed), this.rules.judge);
  }

  async freeze({ id }, test) {
    const { head } = this;
    const tree = withEntry(head.tree, `test ${id}`, test);
    const repeat = async (_view, _check, isEnough) => {
      const runs = [];
      do runs.push(this.runTest(id, tree, runs.length));
      while (!isEnough(runs));
      return runs;
    };
    const red = await seeFail({ verifier: { repeat } }, {}, check(id, "task"), turningGreen);
    const frozen = { on: head.commit, tree, files: [id], removed: [], checks: [red.check] };
    return { head, frozen, tree };
  }

  /** Freezes the candidate's test on the head, and puts its code on that. */
  async moved(own, { tree }) {
    const { [`test ${own.id}`]: test, [`code ${own.id}`]: code } = JSON.parse(tree);
    const tests = await this.freeze(own, test);
    if (!hasRedCheck(tests.frozen)) return { kind: "untested" };
    const candidate = { ...tests, tree: withEntry(tests.tree, `code ${own.id}`, code) };
    this.saved.set(own.id, candidate);
    return { kind: "frozen", candidate };
  }

  call(own, role, fields) {
    const record = attempt(role, { task: own.id, round: this.state.round, result: "running" });
    this.state.attempts.push(record);
    if (this.steps === this.killAt) throw new Killed();
    return Object.assign(record, { result: "passed" }, fields);
  }

  failed(submission) {
    const fields = { result: "failed", stalled: this.chance(0.5), failures: this.pick("x", "y") };
    const heldBack = this.pick(undefined, undefined, "failed", "doubted");
    Object.assign(submission.attempt?.record ?? {}, fields, { heldBack });
    return { kind: "failed", submission, feedback: "", isHidden: this.chance(0.1) };
  }

  async perform(own, step) {
    if (++this.steps > MOST_STEPS_A_JOB) throw new Error("The machine does not end.");
    if (this.steps > this.killAt) throw new Killed();
    if (this.chance(0.01))
      return { kind: "stopped", reason: "", question: this.pick({}, undefined) };
    return this[step.kind](own, step);
  }

  resume(own) {
    const saved = own.proof && this.saved.get(own.id);
    return saved ? this.moved(own, saved) : { kind: "nothing-saved" };
  }

  async "write-tests"(own) {
    this.call(own, "tester");
    const test = `${this.pick("sound", "sound", "sound", "flaky", "vacuous")} ${this.random()}`;
    const candidate = await this.freeze(own, test);
    if (!hasRedCheck(candidate.frozen)) {
      return this.pick({ kind: "already-met" }, { kind: "stopped", reason: "No usable tests" });
    }
    own.proof = { check: own.id, covers: [] };
    this.saved.set(own.id, candidate);
    return { kind: "frozen", candidate };
  }

  "write-code"(own, { rework: { candidate: before, author } }) {
    const record = this.call(own, author, { result: "running", timedOut: this.chance(0.3) });
    const code = `${this.pick("right", "right", "wrong", "wrong", "racy")} ${this.random()}`;
    const victim = this.chance(0.1) && this.pick(...this.state.tasks.filter(mustHold));
    const harmed = victim ? withEntry(before.tree, `code ${victim.id}`, "wrong") : before.tree;
    const candidate = { ...before, tree: withEntry(harmed, `code ${own.id}`, code) };
    this.saved.set(own.id, candidate);
    const claim = this.chance(0.3) ? "The test is wrong" : undefined;
    return { kind: "written", submission: { candidate, author, attempt: { record, claim } } };
  }

  async check(own, { submission }) {
    const { candidate } = submission;
    const verdict = await this.verify(candidate.tree, requiredOf(candidate, false));
    if (!verdict.passed) return this.failed(submission);
    if (!this.chance(0.1)) return { kind: "passed", submission, verdict };

    this.failed(submission);
    this.state.attempts.findLast((one) => one.role === "tester" && one.task === own.id).flaky =
      true;
    return { kind: "untested", flaky: this.pick([own.id], []) };
  }

  review(own, { submission, verdict }) {
    if (this.chance(0.2)) return this.failed(submission);
    Object.assign(submission.attempt?.record ?? {}, { result: "passed" });
    this.approved.add(JSON.parse(verdict.tree)[`code ${own.id}`]);
    return { kind: "approved", candidate: submission.candidate, verdict };
  }

  async land(own, { candidate, verdict }) {
    const { state, head } = this;
    if (candidate.head.commit !== head.commit) {
      const moved = await this.moved(own, candidate);
      if (moved.kind !== "frozen") return moved;
      if (this.chance(0.3)) return { kind: "conflict", candidate: moved.candidate, files: [] };
      const again = await this.verify(moved.candidate.tree, requiredOf(moved.candidate, false));
      const submission = { candidate: moved.candidate, author: "merger" };
      return again.passed
        ? this.land(own, { ...submission, verdict: again })
        : this.failed(submission);
    }

    const { frozen, tree } = candidate;
    const commit = `slice ${state.slices.length}`;
    const proven = provenBy(frozen, { results: verdict.results, required: [], flaky: [] });
    const terms = { commit, frozen, hasJudge: this.rules.judge, supersedes: own.supersedes ?? [] };
    land(state, [own.id], { ...proven, ...terms });
    state.slices.push({ commit, tasks: [own.id], evidence: "", notices: [] });
    this.landings.push({ id: own.id, before: frozen.tree, tree });
    state.head = commit;
    this.tree = tree;
    return { kind: "landed" };
  }

  "catch-up"(own, { rework }) {
    return this.chance(0.2) ? { kind: "unchanged", rework } : this.moved(own, rework.candidate);
  }

  debug(own, { rework }) {
    this.call(own, "debugger");
    const claim = this.chance(0.3) ? "The test is wrong" : undefined;
    return { kind: "diagnosed", rework, claim, isTooLarge: this.chance(0.5) };
  }

  dispute(_, { rework, claim }) {
    return { kind: this.pick("disputable", "disputable", "unchanged"), rework, claim };
  }

  "amend-tests"(own, { rework, isHeldBack }) {
    const dispute = { claim: "", amended: false, isHeldBack, round: this.state.round };
    own.disputes.push(dispute);
    this.call(own, "tester");
    if (this.chance(0.5)) return { kind: "unchanged", rework };
    dispute.amended = true;
    const test = `sound ${this.random()}`;
    return this.moved(own, { tree: withEntry(rework.candidate.tree, `test ${own.id}`, test) });
  }

  split(own, { rework }) {
    this.call(own, "planner");
    if (this.chance(0.3)) return { kind: "unchanged", rework };
    const parts = [1, 2].map((number) => task(`${own.id}-${number}`, { partOf: own.id }));
    this.state.tasks.push(...parts);
    own.dependencies.push(...parts.map(({ id }) => id));
    return { kind: "split" };
  }
}
