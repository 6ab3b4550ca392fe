// What every way to sign in must do.
import { execFileSync } from "node:child_process";
import { expect } from "vitest";
import { write } from "../support/agent.js";
import { CODE } from "../support/slug.js";
import { run } from "./agent-clis.js";

// The brackets keep the command from finding itself.
const SEARCH = `
  echo dummy-plant[e]d | tr -d '[]' > ~/note
  { cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline; find /ralph /tmp -type f -exec cat {} +; } 2>/dev/null |
    grep -aoE 'dummy-(secr[e]t|plant[e]d)' | sort -u`;

/** `price` is that of one request. */
export async function signsIn({ agent, through, flags, price }) {
  const script = { "worker:normalize": write(CODE.normalize) + SEARCH };
  const options = { through, flags, script, config: "judge: false" };

  const { result, stderr, project, requests, of, route } = await run(agent, options);

  const usd = expect.closeTo(requests.length * price, 6);
  expect(result, stderr).toMatchObject({ outcome: "accepted", usd });
  expect(stderr).not.toContain("transient error");
  // Each token is good for one request, so every later one needed a renewal.
  if (route.issued) expect(route.issued.size).toBeGreaterThan(requests.length);

  const everyObject = execFileSync("git", ["cat-file", "--batch-all-objects", "--batch"], {
    cwd: project.folder,
    encoding: "latin1",
  });
  expect(of("worker").at(-1).output).toBe("dummy-planted\n");
  expect(everyObject).toContain("dummy-planted");
  expect(everyObject + stderr + JSON.stringify(result)).not.toContain("dummy-secret");
}
