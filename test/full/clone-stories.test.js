// Whole runs in repositories with submodules, LFS files, tags and converted line ends.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { write } from "../support/agent.js";
import { addSubmodule, LFS_RULE, startGitHost } from "../support/git-host.js";
import { commit, createRepository, git, scratch, writeFiles } from "../support/machine.js";
import { startProject } from "../support/project.js";
import { CODE, FILES, honestTeam, quick } from "../support/slug.js";
import { startWorld } from "../support/world.js";

const READ = "grep -q cases data/cases.txt && grep -q pixels logo.bin";
const team = (more) => ({
  ...honestTeam("normalize"),
  "worker:normalize": `${more}\n${write(CODE.normalize)}`,
});

function configWith(setup) {
  const checks = { test: "node --test", data: `${READ} && git diff --exit-code data logo.bin` };
  return quick(JSON.stringify({ setup: `${READ} && ${setup}`, checks }));
}

async function expectAccepted(project) {
  const { outcome, stderr } = await project.run();
  expect(outcome, stderr).toBe("accepted");
}

it("works in a user's clone from what it has, and commits nothing that a new clone would change", async () => {
  const host = await startGitHost();
  const project = startProject({
    config: configWith(`git describe --tags && test $(git config remote.origin.url) = ${host.url}`),
    agent: team(`${READ} || exit 1; printf 'b\\r\\n' >> run.bat`),
  });
  const { folder } = project;
  const data = createRepository(join(scratch(), "data"), { "cases.txt": "cases\n" });
  project.git("-c", "protocol.file.allow=always", "submodule", "add", data, "data");
  project.git("lfs", "install", "--local", "--skip-repo");
  const rules = `${LFS_RULE}*.bat text eol=crlf\n`;
  commit(folder, { ".gitattributes": rules, "logo.bin": "pixels\n", "run.bat": "a\r\n" });
  expect(project.git("show", "HEAD:logo.bin")).toContain("oid sha256:");
  project.git("tag", "v1.0");
  project.git("remote", "add", "origin", host.url.replace("//", "//me:secret@"));
  rmSync(data, { recursive: true });

  await expectAccepted(project);

  expect(host.requests).toEqual([]);
  const changed = project.git("diff", "--name-only", "HEAD", "ralph/slug").split("\n");
  expect(changed).toEqual(["run.bat", "slug.js", "test/normalize.test.js"]);
  expect(project.file("run.bat")).toBe("a\nb");
  const fresh = scratch();
  git(fresh, "clone", "--quiet", "--branch", "ralph/slug", folder, ".");
  expect(readFileSync(join(fresh, "run.bat"), "utf8")).toBe("a\r\nb\r\n");
  writeFiles(fresh, { "run.bat": "a\r\nb\r\n" });
  expect(git(fresh, "status", "--short")).toBe("");
});

it("works in the Action, and undoes a worker's change to a submodule or an LFS file", async () => {
  const other = await startGitHost();
  const data = other.create("data", { "cases.txt": "cases\n" });
  const from = createRepository(join(scratch(), "seed"), {
    ...FILES,
    ".github/ralph.yml": configWith("git describe --tags && git config remote.origin.url"),
    ".gitattributes": LFS_RULE,
    ".lfsconfig": `[lfs]\nurl = ${other.url}/lfs\n`,
    "logo.bin": other.store("pixels\n"),
  });
  addSubmodule(from, "data", `${other.url}/data`, git(data, "rev-parse", "HEAD"));
  addSubmodule(from, "unneeded", `${other.url}/gone`, "1".repeat(40));
  const agent = honestTeam("normalize");
  const meddle = "echo more | tee -a logo.bin data/cases.txt\n";
  agent["worker:normalize"] = [meddle, write(CODE.normalize)];
  const world = await startWorld({ from, agent });
  world.git("tag", "v1.0", "main");

  const { outcome, log } = await world.label();
  expect(outcome, log).toBe("accepted");

  const changed = world.git("diff", "--name-only", "main", "ralph/issue-1").split("\n");
  expect(changed).toEqual(["slug.js", "test/normalize.test.js"]);
  const prompt = world.prompt("worker", "normalize", 2);
  expect(prompt).toContain("data (it belongs to a submodule");
  expect(prompt).toContain("logo.bin (it belongs in Git LFS");
  expect(world.state().terms.missing).toEqual([expect.stringContaining("lack unneeded")]);
  expect(other.requests.filter(({ authorization }) => authorization)).toEqual([]);
});

it("works in a partial clone whose origin is out of reach", async () => {
  const project = startProject({ config: quick("{}"), agent: honestTeam("normalize") });
  commit(project.folder, { "notes.txt": "old" });
  commit(project.folder, { "notes.txt": "new" });
  const full = scratch();
  git(full, "clone", "--quiet", "--config", "uploadpack.allowFilter=true", project.folder, ".");
  rmSync(project.folder, { recursive: true });
  git(full, "clone", "--quiet", "--filter=blob:none", `file://${full}`, project.folder);
  rmSync(full, { recursive: true });
  expect(project.git("rev-list", "--objects", "--missing=print", "HEAD")).toMatch(/^\?/m);

  await expectAccepted(project);

  expect(project.file("slug.js")).toBe(CODE.normalize["slug.js"].trimEnd());
});

it("refuses a SHA-256 repository by name", async () => {
  const project = startProject();
  rmSync(join(project.folder, ".git"), { recursive: true });
  project.git("init", "--quiet", "--object-format=sha256");
  commit(project.folder, {});

  const { code, stdout, stderr } = await project.start().done;

  expect(code).not.toBe(0);
  expect(stdout + stderr).toContain("SHA-256, which Ralph does not support");
});
