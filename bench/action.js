// What the built Action asks of GitHub's stand-in.
import { join } from "node:path";
import { AGENT_COMMAND } from "../test/support/agent.js";
import { startGitHub } from "../test/support/github/index.js";
import { atMost, medians } from "./figures.js";
import { createWorkload, DIST, timed } from "./workload.js";

const SLICES = 3;

async function withIssue(scratch, measure) {
  const { repo, issue, env } = createWorkload(scratch, { tasks: SLICES });
  const github = await startGitHub({ from: repo });
  const number = github.openIssue({ title: "Benchmark", body: issue });
  const agent = { INPUT_AGENT: "command", "INPUT_AGENT-COMMAND": AGENT_COMMAND };

  async function run(event) {
    const job = github.startJob(event);
    const options = { env: { ...env, ...job.env, ...agent } };
    const { ms } = await timed(process.execPath, [join(DIST, "action.js")], options);
    return { ms, ...job.finish().outputs };
  }
  return measure({ github, number, run }).finally(() => github.close());
}

export function requests(scratch) {
  return withIssue(scratch, async ({ github, number, run }) => {
    const { outcome } = await run(github.label(number));
    if (outcome !== "accepted") throw new Error(`The run ended as ${outcome}.`);
    const count = github.requests.filter(({ path }) => !path.includes(".git/")).length;
    return [atMost(15 + 3 * SLICES, "", `API requests in a run of ${SLICES} slices`, count)];
  });
}

export function ignored(scratch) {
  return withIssue(scratch, async ({ github, number, run }) => {
    const event = github.comment(number, "Any news?");
    const { action, node } = await medians(21, async () => ({
      action: (await run(event)).ms,
      node: (await timed(process.execPath, ["-e", ""], { env: {} })).ms,
    }));
    const times = `${Math.round(action)} ms against ${Math.round(node)} ms`;
    return [
      atMost(4, "×", "An event that is not for Ralph, against `node -e ''`", action / node, times),
      atMost(0, "", "Its requests", github.requests.length),
    ];
  });
}
