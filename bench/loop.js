// What the loop costs, through the built `ralph run` with the sandbox on.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { atLeast, atMost, gapsBetween, median, medians, seconds } from "./figures.js";
import { createWorkload, runFloor, runRalph } from "./workload.js";

export async function overhead(scratch) {
  const options = { tasks: 10, worker: 1, judge: 1 };
  const { ralph, floor } = await medians(3, async () => ({
    ralph: (await runRalph(createWorkload(scratch, options))).ms,
    floor: (await runFloor(createWorkload(scratch, options))).ms,
  }));
  const times = `${seconds(ralph)} against ${seconds(floor)}`;
  return [
    atMost(1.25, "×", "10 tasks with 1 s agents, against the floor", ralph / floor, times),
    atMost(150, " ms", "Ralph's own time an attempt there", (ralph - floor) / options.tasks),
  ];
}

export async function parallel(scratch) {
  const timeWith = async (parallel) =>
    (await runRalph(createWorkload(scratch, { tasks: 8, worker: 3, parallel }))).ms;
  const { one, four } = await medians(3, async () => ({
    one: await timeWith(1),
    four: await timeWith(4),
  }));
  const times = `${seconds(four)} against ${seconds(one)}`;
  return [
    atLeast(3.3, "×", "8 tasks with a 3 s worker, `parallel` 4 against 1", one / four, times),
  ];
}

export async function files(scratch) {
  async function runWith(tracked, installed) {
    const workload = createWorkload(scratch, { tasks: 5, misses: 1, tracked, installed });
    const { ms, momentsOf } = await runRalph(workload);
    // From each task's first attempt to its second, and from that to the next task's first.
    const gaps = gapsBetween(momentsOf(/worker \d starts$/));
    const [failing, landing] = [0, 1].map((parity) =>
      median(gaps.filter((_, i) => i % 2 === parity)),
    );
    return { ms, failing, landing };
  }
  const [tenth, whole] = [await runWith(5000, 3000), await runWith(50_000, 30_000)];
  const times = `${seconds(whole.ms)} against ${seconds(tenth.ms)}`;
  return [
    atMost(
      1000,
      " ms",
      "50,000 tracked and 30,000 installed files: a failing attempt",
      whole.failing,
    ),
    atMost(
      1000,
      " ms",
      "There, an attempt that lands, with the start of the next task",
      whole.landing,
    ),
    atMost(10, "×", "That whole run, against a tenth of the files", whole.ms / tenth.ms, times),
  ];
}

export async function tasks(scratch) {
  async function runOf(tasks) {
    const workload = createWorkload(scratch, { tasks });
    const { ms } = await runRalph(workload);
    const floor = await runFloor(createWorkload(scratch, { tasks }));
    const options = { cwd: workload.repo, input: "refs/ralph-state/bench\n", maxBuffer: 2 ** 30 };
    const pack = execFileSync("git", ["pack-objects", "--quiet", "--revs", "--stdout"], options);
    return { ms: ms - floor.ms, kB: Math.round(pack.length / 1000) };
  }
  const [ten, hundred] = [await medians(3, () => runOf(10)), await runOf(100)];
  const times = `${seconds(hundred.ms)} against ${seconds(ten.ms)}`;
  const sizes = `${hundred.kB} kB against ${ten.kB} kB`;
  return [
    atMost(10, "×", "100 tasks against 10: Ralph's own time", hundred.ms / ten.ms, times),
    atMost(10, "×", "100 tasks against 10: the packed state ref", hundred.kB / ten.kB, sizes),
  ];
}

export async function changes(scratch) {
  async function timeWith(changed, proofTime) {
    const options = { tasks: 1, tracked: 1000, changed, budget: { "proof-time": proofTime } };
    return runRalph(createWorkload(scratch, options));
  }
  const { one, many } = await medians(3, async () => ({
    one: (await timeWith(0, "0s")).ms,
    many: (await timeWith(1000, "0s")).ms,
  }));
  const mapped = await timeWith(1000, "5s");
  const times = `${seconds(many)} against ${seconds(one)}`;
  return [
    atMost(2, "×", "1,000 changed files against one, with no proof map", many / one, times),
    atMost(5.5, " s", "What a `proof-time` of 5 s adds to that", (mapped.ms - many) / 1000),
  ];
}

export async function shell(scratch) {
  async function runOf(tasks) {
    const { ms, momentsOf } = await runRalph(createWorkload(scratch, { tasks, isTap: true }));
    return { ms, checks: momentsOf(/Running `/).length };
  }
  const [five, fifty] = [await medians(3, () => runOf(5)), await runOf(50)];
  const detail = `${seconds(fifty.ms)} against ${seconds(five.ms)}; ${fifty.checks} runs of a check against ${five.checks}`;
  const what = "50 tasks against 5, each with a check that names no test";
  return [atMost(10, "×", what, fifty.ms / five.ms, detail)];
}

export async function output(scratch) {
  const checks = { loud: "yes 'A line of ordinary length, as a check prints it.' | head -c 1G" };
  let peakKB = 0;
  await runRalph(createWorkload(scratch, { tasks: 1, checks }), (child) => {
    const timer = setInterval(() => {
      const status = readFileSync(`/proc/${child.pid}/status`, "utf8");
      peakKB = Number(status.match(/VmHWM:\s*(\d+)/)?.[1] ?? peakKB);
    }, 20);
    child.on("exit", () => clearInterval(timer));
  });
  return [atMost(200, " MB", "Peak memory, with a check that prints 1 GB", peakKB / 1024)];
}
