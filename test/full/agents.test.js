// More of what the real CLIs do: rate limits, skills, tools and models.
import { describe, expect, it } from "vitest";
import { answer, write } from "../support/agent.js";
import { CODE, FILES, TASKS } from "../support/slug.js";
import { agentCases } from "../system/agent-cases.js";
import { CLIS, run } from "../system/agent-clis.js";

function skill(name, description) {
  return `---\nname: ${name}\ndescription: ${description}\n---\nFollow the ${name} way.\n`;
}

describe.each(CLIS.slice(1))("$agent", agentCases);

describe.each(CLIS)("$agent", ({ agent, tries }) => {
  it("spends no attempt on a rate limit", async () => {
    let left = tries;
    const fault = ({ role }) => (role === "worker" && left-- > 0 ? 429 : undefined);
    const config = "judge: false\nbudget: { attempts: 1 }";

    const { result, stderr } = await run(agent, { fault, config });

    expect(result, stderr).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 1 }] });
    expect(stderr).toContain("answered 429");
  });

  it("loads the skill that the planner chose, and no other", async () => {
    const files = {
      ...FILES,
      ".claude/skills/tidy/SKILL.md": skill("tidy", "Keeps code tidy"),
      ".claude/skills/tidy/scripts/sweep": "#!/bin/sh\necho Swept\n",
      ".claude/skills/other/SKILL.md": skill("other", "Is not wanted"),
      ".agents/skills/other/SKILL.md": skill("other", "Is not wanted"),
    };
    const planner = answer({ skills: ["tidy"], tasks: [{ ...TASKS.normalize, skills: ["tidy"] }] });
    // The scripted model cannot see where newer Claude models are told of skills.
    const flags = agent === "claude" ? ["--model", "claude-sonnet-4-5"] : [];
    const sweep = "$(find /ralph -name sweep -not -path '/ralph/checkout/*')";
    const script = { planner, "worker:normalize": write(CODE.normalize) + sweep };

    const { of } = await run(agent, { files, script, flags, config: "judge: false" });

    const [{ text, prompt }] = of("worker");
    expect(text.replace(prompt, "")).toContain("Keeps code tidy");
    expect(text).not.toContain("Is not wanted");
    expect(of("worker").at(-1).output).toBe("Swept\n");
  });
});

it("lets claude write with its own tool, and gives each role its model", async () => {
  const input = { file_path: "/ralph/checkout/NOTES.md", content: "Notes\n" };
  const script = { "worker:normalize": [{ tool: "Write", input }, write(CODE.normalize)] };
  const config = "models: { judge: claude-opus-5-5 }";

  const { project, of } = await run("claude", { script, config, flags: ["--model", "home-made"] });

  expect(project.file("NOTES.md")).toBe("Notes");
  expect([of("worker")[0].model, of("judge")[0].model]).toEqual(["home-made", "claude-opus-5-5"]);
  expect(of("judge")[0].tools).not.toContain("Bash");
});

it("runs pi with an OpenAI model", async () => {
  const { result, stderr, requests } = await run("pi", { flags: ["--model", "gpt-5.5"] });

  const usd = expect.closeTo(requests.length * 0.008, 6);
  expect(result, stderr).toMatchObject({ outcome: "accepted", usd });
});
