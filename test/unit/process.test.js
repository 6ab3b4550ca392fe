import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, it } from "vitest";
import { runProcess } from "../../src/sandbox/process.ts";
import { usageOf } from "../../src/sandbox/process-tree.ts";
import { ROOT } from "../support/build.js";
import { scratch, startNode, writeFiles } from "../support/machine.js";
import { livingWith, PATIENCE, sleeper } from "../support/processes.js";

const env = { PATH: process.env.PATH };

function run(script, options) {
  const { signal } = new AbortController();
  const argv = ["sh", "-c", script];
  return runProcess({ argv, cwd: scratch(), env, timeoutMs: 60_000, signal, ...options });
}

/** Starts a child, one in a session of its own, and one of those that also loses its parent. */
function family(sleep) {
  const detach = `require("child_process").spawn("sh", ["-c", "exec ${sleep}"], { detached: true, stdio: "ignore" })`;
  return `${sleep} & node -e '${detach}' & node -e '${detach}.unref()';`;
}

it("gives the exit code, stdout alone, and both streams together", async () => {
  const finished = await run("echo out; echo err >&2; exit 3");

  expect(finished).toMatchObject({ exitCode: 3, killed: undefined, stdout: "out\n" });
  expect(finished.output.split("\n").sort()).toEqual(["", "err", "out"]);
});

it.each([
  [undefined, "end"],
  ["héllo ", "héllo end"],
])("follows the input %j with end-of-file", async (stdin, stdout) => {
  expect(await run("cat; printf end", { stdin })).toMatchObject({ exitCode: 0, stdout });
});

it("lets a command ignore a long input", async () => {
  expect(await run("true", { stdin: "x".repeat(5e6) })).toMatchObject({ exitCode: 0 });
});

it("keeps only the end of a flood of output", async () => {
  const { stdout, output } = await run("yes | head -c 30000000; echo last");

  expect(stdout.endsWith("y\nlast\n")).toBe(true);
  expect(Math.max(stdout.length, output.length)).toBeLessThan(2_200_000);
});

it("names a program that does not exist", async () => {
  const finished = await run("", { argv: ["no-such-program"] });

  expect(finished.exitCode).toBe(127);
  expect(finished.output).toContain("no-such-program");
});

it("kills the whole tree at the time limit, even if it ignores SIGTERM", async () => {
  const sleep = sleeper();

  const running = run(`trap '' TERM; ${family(sleep)} wait`, { timeoutMs: 4000 });
  await expect.poll(() => livingWith(sleep), PATIENCE).toBe(3);

  expect(await running).toMatchObject({ exitCode: null, killed: "timed out after 4 s" });
  await expect.poll(() => livingWith(sleep), PATIENCE).toBe(0);
});

it("leaves nothing alive after a command that ends by itself", async () => {
  const sleep = sleeper();
  const cwd = scratch();

  const running = run(`${family(sleep)} until [ -f go ]; do sleep 0.05; done`, { cwd });
  await expect.poll(() => livingWith(sleep), PATIENCE).toBe(3);
  writeFiles(cwd, { go: "" });

  expect(await running).toMatchObject({ exitCode: 0, killed: undefined });
  await expect.poll(() => livingWith(sleep), PATIENCE).toBe(0);
});

it("stops when it is interrupted, before or after it starts", async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onOutput: () => stop.abort() };

  const during = await run("echo started; sleep 100", options);
  const before = await run("sleep 100", options);

  expect([during.killed, before.killed]).toEqual(["was interrupted", "was interrupted"]);
});

it("takes the whole tree along when the controller is killed", async () => {
  const sleep = sleeper();
  const cwd = scratch();
  const command = { argv: ["sh", "-c", `${family(sleep)} wait`], cwd, env, timeoutMs: 60_000 };
  const contents = `import { runProcess } from "./src/sandbox/process.ts";
    runProcess({ ...${JSON.stringify(command)}, signal: new AbortController().signal });`;
  const outfile = join(cwd, "controller.cjs");
  buildSync({ stdin: { contents, resolveDir: ROOT }, bundle: true, platform: "node", outfile });
  const controller = startNode([outfile], { cwd, env });
  await expect.poll(() => livingWith(sleep), PATIENCE).toBe(3);

  controller.child.kill("SIGKILL");

  await expect.poll(() => livingWith(sleep), PATIENCE).toBe(0);
});

it("measures memory as the process itself does", async () => {
  const script =
    "b = Buffer.alloc(1e8, 1); console.log(process.memoryUsage.rss()); setInterval(() => b, 1e6)";
  const { child, output } = startNode(["-e", script], { env });
  await expect.poll(() => output.stdout, PATIENCE).not.toBe("");

  expect(usageOf(child.pid).memory / Number(output.stdout)).toBeCloseTo(1, 0);
});
