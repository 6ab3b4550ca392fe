// What agents are told beyond their task: lessons, skills, the brief and the profile.
import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { answer } from "../../support/agent.js";
import { writeFiles } from "../../support/machine.js";
import { listing } from "../../support/slug.js";
import { code, plan, startTeam, task, testOf } from "../../support/team.js";

const REF = "refs/ralph-state/_learnings";

const learns = (...learnings) => answer({ learnings });

describe("lessons", () => {
  it("reach the tasks that depend on theirs, and only the roles that they concern", async () => {
    const team = startTeam({
      config: "judge: false\nparallel: 1",
      agent: {
        planner: plan("a", task("b", { dependencies: ["a"] }), "c"),
        "worker:a": code("a") + learns("One", "Two", "Three", "Four"),
      },
    });

    await team.run();

    expect(team.prompt("worker", "b", 1)).toContain("<lessons>\n- One\n- Two\n- Three\n</lessons>");
    expect(team.prompt("tester", "b", 1)).not.toContain("<lessons>");
    expect(team.prompt("worker", "c", 1)).not.toContain("<lessons>");
  });

  it("of two runs at once are all kept, and `ralph learnings` lists and removes them", async () => {
    // Both runs have the same script, so only the clock tells their lessons apart.
    const own = `printf '\`\`\`json\\n{"learnings": ["Shared", "Own %s"]}\\n\`\`\`\\n' "$(date +%N)"`;
    const team = startTeam({ config: "judge: false", agent: { worker: code("a") + own } });
    const learnings = (...args) => team.ralph(["learnings", ...args]).done;

    await Promise.all([team.runAnother("one"), team.runAnother("two")]);

    const lessons = JSON.parse((await learnings("--json")).stdout);
    expect(lessons.map(({ text }) => text.split(" ")[0]).sort()).toEqual(["Own", "Own", "Shared"]);
    const { id } = lessons.find(({ text }) => text === "Shared");
    expect((await learnings()).stdout).toContain(`${id}  worker    Shared\n`);

    expect(await learnings("--remove", id, "nothing")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("No lesson has the id nothing"),
    });
    expect((await learnings("--remove", id)).stdout).toBe("Removed 1 lesson.\n");
    expect((await learnings()).stdout).not.toContain("Shared");
    expect((await learnings("--clear")).stdout).toBe("Removed 2 lessons.\n");
    expect((await learnings()).stdout).toBe("No lessons yet.\n");
  });

  it("on the remote are listed and removed too, and stay when it cannot be reached", async () => {
    const team = startTeam({
      config: "judge: false",
      agent: { worker: code("a") + learns("A", "B") },
    });
    const learnings = (...args) => team.ralph(["learnings", ...args]).done;
    const origin = join(team.root, "origin.git");
    await team.run();
    team.git("clone", "--quiet", "--mirror", ".", origin);
    team.git("remote", "add", "origin", origin);
    team.git("update-ref", "-d", REF);

    const [a, b] = JSON.parse((await learnings("--json")).stdout);
    expect((await learnings("--remove", a.id)).code).toBe(0);
    const left = team.git("-C", origin, "show", `${REF}:learnings.json`);
    expect(JSON.parse(left).lessons).toEqual([{ role: "worker", text: "B" }]);

    team.git("remote", "set-url", "origin", join(team.root, "gone.git"));
    expect((await learnings("--clear")).stderr).toContain("Cannot change the lessons on origin");
    expect((await learnings()).stdout).toBe(`${b.id}  worker    B\n`);
  });

  it("that are damaged cost a run only a warning", async () => {
    const team = startTeam({
      config: "judge: false",
      agent: { worker: code("a") + learns("New") },
    });
    team.git("update-ref", REF, "HEAD");

    const result = await team.run();

    expect(result.outcome).toBe("accepted");
    expect(result.report).toMatch(/learnings at .* are damaged/);
  });
});

describe("skills", () => {
  const skill = (name, body) => `---\nname: ${name}\ndescription: About ${name}\n---\n${body}\n`;
  const skillsIn = (prompt) => prompt.match(/(?<=^## The skill ).+/gm) ?? [];

  it("come from the repository and the home folder, and go to the tasks that are tagged", async () => {
    const tasks = [
      task("a", { skills: ["style", "linked", "made-up"] }),
      task("b", { skills: ["reviewer", "scout", "fifth"] }),
    ];
    const team = startTeam({
      config: "judge: false",
      files: {
        ".claude/skills/style/SKILL.md": skill("style", "The repository's way"),
        ".claude/agents/reviewer.md": skill("reviewer", "Review it"),
        ".codex/agents/scout.toml": 'name = "scout"\ndeveloper_instructions = "Look around"\n',
        ".codex/skills/fifth/SKILL.md": skill("fifth", "One too many"),
      },
      agent: { planner: answer({ tasks }) },
    });
    writeFiles(team.home, {
      ".claude/skills/style/SKILL.md": skill("style", "My own way"),
      "elsewhere/SKILL.md": skill("linked", "Kept with my dotfiles"),
    });
    symlinkSync(join(team.home, "elsewhere"), join(team.home, ".claude/skills/linked"));

    await team.run();

    const [a, b] = ["a", "b"].map((id) => team.prompt("worker", id, 1));
    expect(team.prompt("planner", "", 1)).toContain("- name: fifth\n  description: About fifth");
    expect([skillsIn(a), skillsIn(b)]).toEqual([
      ["style", "linked"],
      ["reviewer", "scout"],
    ]);
    expect(a).toMatch(/The repository's way.*Kept with my dotfiles/s);
    expect(b).toContain("Look around");
  });

  it("can be named by the issue, and one that does not exist brings a warning", async () => {
    const team = startTeam({
      config: "judge: false",
      files: { ".claude/skills/style/SKILL.md": skill("style", "Be brief") },
      issue: listing({ id: "a", check: testOf("a"), skills: ["style", "stlye"] }),
    });

    expect((await team.run()).report).toContain("No skill is named stlye");
    expect(skillsIn(team.prompt("worker", "a", 1))).toEqual(["style"]);
  });
});

describe("the planner", () => {
  const brief = { intent: "Make the files", assumptions: ["Files end in a newline"] };

  it.each([
    ["infers the profile", "", "strict"],
    ["yields to the config's profile", "profile: { audience: me }", "skip"],
  ])("%s, and its assumptions open the report", async (_, config, grade) => {
    const profile = { priority: "working", audience: "users", lifespan: "throwaway" };
    const team = startTeam({
      config,
      agent: {
        planner: answer({ brief, profile, tasks: [task("a")] }),
        judge: answer({ verdict: "pass", notes: ["The name is terse"] }),
      },
    });

    const { report } = await team.run();

    expect(report).toMatch(/Read these first\s+- \*\*Assumption:\*\* Files end in a newline/);
    expect(report).toContain("The name is terse");
    expect(team.prompt("worker", "a", 1)).toContain("intent: Make the files");
    expect(team.prompt("judge", "a", 2)).toContain(`- Error handling and edge cases: ${grade}`);
  });

  it("cannot drop an item that an edit adds to the issue's checklist", async () => {
    const team = startTeam({ config: "judge: false" });
    await team.run();
    writeFileSync(team.issueFile, "# Write the files\n\n- [ ] They are signed\n");

    const result = await team.run();

    expect(team.prompt("planner", "", 3)).toMatch(/leaves out items.*They are signed/s);
    expect(result.tasks.map(({ status }) => status)).toEqual(["verified", "manual"]);
    expect(result.report).toContain("They are signed");
  });
});

it("tells a command of your own which model its role has", async () => {
  const told = 'echo "Model: $RALPH_MODEL"\n';
  const team = startTeam({
    config: "judge: false\nmodels: { planner: large }",
    agent: { planner: told + plan("a"), worker: told + code("a") },
  });

  await team.run("--model", "small");

  expect(team.stored("attempts/planner-1/answer.md")).toContain("Model: large");
  expect(team.stored("attempts/a/worker-1/answer.md")).toContain("Model: small");
});
