// `ralph init`, `ralph doctor` and `--help`
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { readConfig } from "../../src/contract/config.ts";
import { workflowText } from "../../src/contract/workflow.ts";
import { AGENT_COMMAND } from "../support/agent.js";
import { ROOT } from "../support/build.js";
import { SANDBOX, writeFiles } from "../support/machine.js";
import { startProject } from "../support/project.js";
import { FILES, WRONG } from "../support/slug.js";

const [WORKFLOW, CONFIG] = [".github/workflows/ralph.yml", ".github/ralph.yml"];
const read = (folder, path) => readFileSync(join(folder, path), "utf8");

function doctor(project, command = AGENT_COMMAND, ...flags) {
  const agent = command ? ["--agent", "command", "--agent-command", command] : [];
  return project.ralph(["doctor", "--sandbox", SANDBOX, ...agent, ...flags]).done;
}

describe("ralph init", () => {
  it("writes the documented workflow, and a config whose every example is valid", async () => {
    const project = startProject({ files: { ...FILES, "go.mod": "module slug\n" } });

    const { code, stdout } = await project.ralph(["init"], { cwd: join(project.folder, "test") })
      .done;

    expect(code).toBe(0);
    expect(stdout).toMatch(/replace OWNER[\s\S]*ANTHROPIC_API_KEY[\s\S]*label/);
    expect(read(project.folder, WORKFLOW)).toBe(workflowText());
    expect(read(ROOT, "README.md")).toContain(workflowText());

    const config = read(project.folder, CONFIG);
    expect(readConfig(config)).toMatchObject({
      setup: expect.stringContaining("go mod download && { go vet"),
      checks: { test: { run: "npm test" }, "go-test": { run: "go test ./..." } },
    });
    const uncommented = config.replace(/^# (?=[a-z]+: )/gm, "");
    expect(readConfig(uncommented)).toMatchObject({ mode: "brainstorm", services: [5432] });
  });

  it("watches the default branch, whichever is checked out", async () => {
    const project = startProject();
    project.git("update-ref", "refs/remotes/origin/trunk", "HEAD");
    project.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/trunk");

    await project.ralph(["init"]).done;

    expect(read(project.folder, WORKFLOW)).toContain('push: { branches: ["trunk"] }');
  });

  it("keeps a file that is there, and follows the flags", async () => {
    const project = startProject({ config: "judge: false\n" });
    const flags = ["--agent=codex", "--uses=acme/ralph@v1", "--app-url=https://ralph.example.com"];

    const { stdout } = await project.ralph(["init", ...flags]).done;

    expect(stdout).toContain(`Kept ${CONFIG}`);
    expect(stdout).not.toContain("OWNER");
    expect(read(project.folder, CONFIG)).toBe("judge: false\n");
    expect(read(project.folder, WORKFLOW)).toMatch(
      /id-token: write[\s\S]*acme\/ralph@v1[\s\S]*OPENAI_API_KEY.*\n +app-url: https/,
    );
  });

  it.each(["--agent=command", "--uses=ralph", "--app-url=ralph.example.com"])(
    "refuses %s, and writes nothing",
    async (flag) => {
      const project = startProject();

      const { code, stderr } = await project.ralph(["init", flag]).done;

      expect([code, existsSync(join(project.folder, ".github"))]).toEqual([2, false]);
      expect(stderr).toContain(flag.split("=")[0]);
    },
  );
});

describe("ralph doctor", () => {
  it("passes what init wrote, and calls no agent", async () => {
    const project = startProject();
    await project.ralph(["init"]).done;

    const { code, stdout } = await doctor(project);

    expect(code, stdout).toBe(0);
    expect(stdout).toMatch(/ok +check test: `npm test` passes in \d+ s, with 1 test/);
    expect(stdout).toContain("it still says OWNER/ralph@v1");
    expect(project.git("for-each-ref", "--format=%(refname)")).toBe("refs/heads/main");
  });

  it("gives a remedy for each fault, and goes on past them", async () => {
    const project = startProject({
      files: { ...FILES, "test/old.test.js": WRONG.alwaysFails },
      config: `checks:
        test: node --test
        lint: no-such-linter
        build: exit 3
        e2e: { run: no-such-browser, optional: true }`,
    });

    const { code, stdout } = await doctor(project, "no-such-agent --go");

    expect(code).toBe(1);
    expect(stdout).toMatch(/FAIL +agent: no-such-agent is not found.*Put its folder on PATH/);
    expect(stdout).toMatch(/note +check test: .* 1 failing test, which runs will tolerate/);
    expect(stdout).toMatch(/FAIL +check lint: .* a program is missing\. Install it in "setup"/);
    expect(stdout).toMatch(/FAIL +check build: .* exited with code 3\. Fix it/);
    expect(stdout).toMatch(/note +check e2e: .* a program is missing\. It is optional/);
    expect(stdout).toContain("3 problems to fix.");
  });

  it("does not pass a repository in which it finds no suite", async () => {
    const files = { "package.json": '{ "scripts": { "lint": "true" } }' };

    const { code, stdout, stderr } = await doctor(startProject({ files }), AGENT_COMMAND, "--json");

    expect(code).toBe(1);
    expect(stderr).toMatch(/FAIL +checks: no suite was found.*"checks".*\n\n1 problem to fix/);
    expect(JSON.parse(stdout)).toEqual({
      ok: false,
      setup: "",
      checks: [
        { name: "lint", run: "npm run lint", source: "package.json", status: "passed", tests: 0 },
      ],
    });
  });

  it("names the tracked files that a check changes", async () => {
    const { stdout } = await doctor(startProject({ config: "checks: { fix: echo >> slug.js }" }));

    expect(stdout).toMatch(/FAIL +check fix: .* changes tracked files: slug.js\. Make it only/);
  });

  it.each([
    ["budgte: {}", /FAIL +config: .*line 1.*Did you mean "budget"/],
    ["setup: echo no such package; exit 1", /FAIL +setup: .*set "setup".*\n +\| no such package/],
  ])("tries the config on disk, and misses the key: %s", async (config, finding) => {
    const project = startProject();
    writeFiles(project.folder, { [CONFIG]: config });

    const { code, stdout } = await doctor(project, "");

    expect(code).toBe(1);
    expect(stdout).toMatch(finding);
    expect(stdout).toMatch(/FAIL +agent: .*RALPH_API_KEY/);
    expect(stdout).toContain("checks: not tried");
  });
});

it("has examples for every command, and a manual with every flag", async () => {
  const { ralph } = startProject();
  const help = async (...words) => (await ralph([...words, "--help"]).done).stdout;
  const commands = (await help()).match(/(?<=^ {2})(?!help|ralph)[a-z]+(?= )/gm);
  const manual = read(ROOT, "docs/reference/cli.md") + read(ROOT, "docs/trial.md");

  expect(commands).toEqual(expect.arrayContaining(["run", "verify", "serve"]));
  for (const command of commands) {
    const text = await help(command);
    expect(text).toMatch(new RegExp(`Examples:\n.*ralph ${command}`));
    for (const flag of text.match(/(?<=^ {2})--[\w-]+/gm) ?? []) expect(manual).toContain(flag);
  }
});
