// Each file in stored/ is `git fast-export --all` of a repository with a partial run of the slug
// example, as a release wrote it. Never renew one: add another when a format's version goes up.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { write } from "../support/agent.js";
import { SANDBOX } from "../support/machine.js";
import { startProject } from "../support/project.js";
import { CODE } from "../support/slug.js";

const STORED = join(import.meta.dirname, "stored");

it.each(readdirSync(STORED))("resumes and verifies the run in %s", async (file) => {
  const project = startProject({ agent: { worker: write(CODE["reject-empty"]) } });
  const input = readFileSync(join(STORED, file));
  execFileSync("git", ["fast-import", "--quiet", "--force"], { cwd: project.folder, input });
  const firstSlice = project.git("rev-parse", "ralph/slug");

  const result = await project.run("--retry");
  const verified = await project.ralph(["verify", "ralph/slug", "--sandbox", SANDBOX]).done;
  const lessons = await project.ralph(["learnings"]).done;

  expect(result).toMatchObject({ outcome: "accepted", tasks: [{ attempts: 1 }, { attempts: 2 }] });
  expect(project.git("rev-parse", "ralph/slug^")).toBe(firstSlice);
  expect(project.file("half.js")).toBe("// Half of the work.");
  expect(verified.code).toBe(0);
  expect(lessons.stdout).toContain("Run one file with node --test FILE.");
});
