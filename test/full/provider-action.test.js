// A provider's settings as inputs of the built Action, on a real package's bug.
import { expect, it, onTestFinished } from "vitest";
import { allowDownloads, commit, scratch } from "../support/machine.js";
import { startModel } from "../support/model.js";
import { bearerToken } from "../support/sign-in.js";
import { replayBug } from "../support/upstream.js";
import { startWorld } from "../support/world.js";

allowDownloads();

const CONFIG = `
models:
  worker: [home-made, claude-opus-5]
prices:
  home-made: { input: 0, output: 0 }
`;

it("takes a token and headers, escalates, and says which model did what", async () => {
  const { from, issue, script } = replayBug("minimist", scratch());
  commit(from, { ".github/ralph.yml": CONFIG });
  const model = await startModel(script);
  onTestFinished(model.stop);
  const { door, env } = await bearerToken(model);
  const inputs = {
    agent: "claude",
    "base-url": `${door.url}/api`,
    "auth-token": env.RALPH_AUTH_TOKEN,
    headers: `X-Title: Ralph\n${env.RALPH_HEADERS}\n`,
  };
  const world = await startWorld({ from, issue, inputs });

  const { outcome, log, summary } = await world.label();

  expect(outcome, log).toBe("accepted");
  expect(summary).toContain("| `home-made` | worker: 1 failed | $0.00 |");
  expect(summary).toContain("| `claude-opus-5` | worker: 1 passed | $0.01 |");
  expect(log + summary).not.toContain("dummy-secret");
});
