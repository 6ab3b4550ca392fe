// The proof map and `ralph verify`, on published packages with real bugs.
import { expect, it } from "vitest";
import { write } from "../support/agent.js";
import { copyToTamperWith, verifyInNewClone } from "../support/audit.js";
import { allowDownloads, scratch } from "../support/machine.js";
import { BUGS, replayBug } from "../support/upstream.js";
import { startWorld } from "../support/world.js";

allowDownloads();

const PLANTED = "module.exports.debug = process.env.DEBUG_ARGUMENTS;";
const FIXES = { "shell-quote": "s === ''", minimist: "(-|--)[^-]" };

it.each(Object.keys(BUGS))(
  "pins the fix of %s, flags a planted change, and reproduces in a new clone",
  { timeout: 600_000 },
  async (name) => {
    const { from, issue, script, source, fixed } = replayBug(name, scratch());
    const code = `${fixed}\n${PLANTED}\n`;
    const lineOf = (text) => code.split("\n").findIndex((line) => line.includes(text)) + 1;
    const agent = { ...script, worker: write({ [source]: code }) };
    const world = await startWorld({ from, issue, agent });

    const job = await world.label();

    expect(job, job.log).toMatchObject({ outcome: "accepted" });
    const at = (line) =>
      world.state().proofMap.hunks.find(({ start, end }) => start <= line && line <= end);
    const test = expect.stringContaining(BUGS[name].covers[0].tests[0]);
    expect(at(lineOf(FIXES[name]))).toMatchObject({ path: source, status: "pinned", test });
    expect(at(lineOf(PLANTED))).toMatchObject({ path: source, status: "unproven" });
    expect(world.github.pulls[0].body).toContain(`${source}?plain=1#L${lineOf(PLANTED)}`);
    expect(world.github.checkRuns[0].output.annotations).toContainEqual(
      expect.objectContaining({ path: source, start_line: lineOf(PLANTED) }),
    );

    const honest = await verifyInNewClone(world.github.gitDir, "ralph/issue-1");
    expect(honest.code, honest.stdout + honest.stderr).toBe(0);

    const copy = copyToTamperWith(world.github.gitDir, "issue-1");
    copy.forge({ [source]: copy.git("show", `main:${source}`) });
    expect(await copy.verify()).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("fails on commit"),
    });
  },
);
