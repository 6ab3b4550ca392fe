// The built product with the real CLIs, in the sandbox, through the gateway, to a scripted model.
import { describe, expect, it } from "vitest";
import { write } from "../support/agent.js";
import { CODE } from "../support/slug.js";
import { agentCases } from "./agent-cases.js";
import { CLIS, run } from "./agent-clis.js";

// The other CLIs are in test/full/agents.test.js.
describe.each(CLIS.slice(0, 1))("$agent", agentCases);

it("shows a shell command of claude's neither the key nor the GitHub token", async () => {
  const search = "cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline | tr '\\0' '\\n' | sort -u";
  const files = "find /ralph /tmp -type f -exec grep -aho 'dummy-[a-z]*-[a-z]*' {} + | sort -u";
  const worker = `${write(CODE.normalize)} echo dummy-planted-file > ~/note; ${files}; ${search} | cut -c-200`;

  const { result, of } = await run("claude", { script: { "worker:normalize": worker } });

  const { output } = of("worker").at(-1);
  expect(result.outcome).toBe("accepted");
  expect(output).toContain("ANTHROPIC_API_KEY=rgw_");
  expect(new Set(output.match(/dummy-(model|github|planted)/g))).toEqual(
    new Set(["dummy-planted"]),
  );
});

it("says that Node 20 is too old for pi", async () => {
  const { result, requests } = await run("pi", { node: process.execPath });

  expect(result).toMatchObject({ outcome: "error", code: 2 });
  expect(result.report).toMatch(/needs Node 22\.19 or newer.*running on Node 20/);
  expect(requests).toEqual([]);
});
