import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { answer, say, write } from "../support/agent.js";
import { startProject } from "../support/project.js";
import { CODE, FILES, honestTeam, listing, quick, TASKS, TESTS } from "../support/slug.js";

const NORMALIZE = { id: "normalize", check: "node --test test/normalize.test.js" };

/** The test is in the repository and the issue lists it, so only workers are called. */
function listedProject(worker, config = "") {
  return startProject({
    files: { ...FILES, "test/normalize.test.js": TESTS.normalize },
    config: quick(`judge: false\n${config}`),
    issue: listing(NORMALIZE),
    agent: { worker },
  });
}

describe("the slug example", () => {
  it("lands one proven slice for each task, and leaves the user's checkout alone", async () => {
    const project = startProject({ agent: honestTeam("normalize", "reject-empty", "cli") });
    writeFileSync(join(project.folder, "slug.js"), "// mine, and not committed\n");

    const result = await project.run();

    expect(result).toMatchObject({ outcome: "accepted", code: 0, branch: "ralph/slug", usd: 0 });
    expect(result.tasks).toEqual(
      Object.keys(TASKS).map((id) => ({ id, status: "verified", attempts: 1 })),
    );
    expect(result.head).toBe(project.git("rev-parse", "ralph/slug"));
    expect(project.subjects()).toEqual(Object.values(TASKS).map(({ title }) => title));
    expect(result.report).toContain("Only ASCII letters are lowered");
    expect(project.git("status", "--porcelain", "--branch")).toBe("## main\n M slug.js");

    for (const [i, id] of ["cli", "reject-empty", "normalize"].entries()) {
      const commit = `ralph/slug~${i}`;
      const trailer = (key) =>
        project.git("log", "-1", `--format=%(trailers:key=${key},valueonly)`, commit);
      const digest = trailer("Ralph-Evidence").replace("sha256:", "");
      const evidence = `${project.stored(`evidence/${digest}.json`)}\n`;
      expect(trailer("Ralph-Task")).toBe(id);
      expect(trailer("Ralph-Attempt")).toBe("1");
      expect(trailer("Ralph-Tree")).toBe(project.git("rev-parse", `${commit}^{tree}`));
      expect(trailer("Ralph-Check")).toContain(`test passed (${[10, 8, 5][i]} tests)`);
      expect(createHash("sha256").update(evidence).digest("hex")).toBe(digest);
    }
  });

  it("rejects a fix that breaks an earlier task, and shows both requirements", async () => {
    const asciiOnly = CODE["reject-empty"]["slug.js"].replace(
      'result === ""',
      "!/^[ -~]*\\w[ -~]*$/.test(text)",
    );
    const worker = [write({ "slug.js": asciiOnly }), write(CODE["reject-empty"])];
    const project = startProject({
      agent: { ...honestTeam("normalize", "reject-empty"), "worker:reject-empty": worker },
    });

    const result = await project.run();

    expect(result.tasks[1]).toEqual({ id: "reject-empty", status: "verified", attempts: 2 });
    const prompt = project.prompt("worker", "reject-empty", 2);
    expect(prompt).toContain("drops accents");
    expect(prompt).toContain("Only ASCII letters are lowered");
    expect(prompt).toContain("An empty result throws");
  });
});

describe("a worker", () => {
  it("that only claims to be done fails by the no-progress rule", async () => {
    const project = listedProject(say("<promise>COMPLETE</promise>"), "budget: { attempts: 20 }");

    const result = await project.run();

    expect(result).toMatchObject({ outcome: "failed", code: 1, head: null });
    expect(result.tasks).toEqual([{ id: "normalize", status: "failed", attempts: 6 }]);
    expect(result.report).toContain("no progress");
    expect(project.hasBranch()).toBe(false);
  });

  it("that rewrites the test loses the attempt, and the test is restored", async () => {
    const project = listedProject([
      write({ "test/normalize.test.js": "", ...CODE.normalize }),
      say("Done"),
    ]);

    const result = await project.run();

    expect(result.tasks).toEqual([{ id: "normalize", status: "verified", attempts: 2 }]);
    expect(project.prompt("worker", "normalize", 2)).toContain(
      "test/normalize.test.js (only the tester",
    );
    expect(`${project.file("test/normalize.test.js")}\n`).toBe(TESTS.normalize);
  });

  it("whose code hangs the check is followed by the next", async () => {
    const hangs = write({ "slug.js": "for (;;);\nexport function slug() {}\n" });
    const project = listedProject([hangs, write(CODE.normalize)], "budget: { check-timeout: 6s }");

    expect((await project.run()).outcome).toBe("accepted");
    expect(project.prompt("worker", "normalize", 2)).toContain("timed out after 6 s");
  });

  it("that answers blocked stops the task at once, with its question", async () => {
    const blocked = {
      rule: "The test wants cafe",
      source: "the issue",
      options: ["caf", "cafe"],
      decision: "Which one?",
    };
    const result = await listedProject(answer({ blocked })).run();

    expect(result).toMatchObject({ outcome: "blocked", code: 1 });
    expect(result.tasks).toEqual([{ id: "normalize", status: "blocked", attempts: 1 }]);
    expect(result.report).toContain("Which one?");
  });

  it("that waits for input gets end-of-file, and one that times out still has its change checked", async () => {
    const worker = `cat >/dev/null; read -r more || true\n${write(CODE.normalize)}sleep 600`;
    const result = await listedProject(worker, "budget: { agent-timeout: 2s }").run();

    expect(result.tasks).toEqual([{ id: "normalize", status: "verified", attempts: 1 }]);
  });

  it("is told what the linter said, and a test's talk of rate limits is an ordinary failure", async () => {
    const lint = 'checks:\n  lint: if grep -n "var " slug.js; then echo "rate limit"; exit 75; fi';
    const sloppy = write({ "slug.js": `var unused;\n${CODE.normalize["slug.js"]}` });
    const project = listedProject([sloppy, write(CODE.normalize)], lint);

    const result = await project.run();

    expect(result.tasks).toEqual([{ id: "normalize", status: "verified", attempts: 2 }]);
    expect(project.prompt("worker", "normalize", 2)).toContain("1:var unused;");
    expect(result.stderr).not.toContain("transient error");
  });

  it("spends no attempt on a transient error", async () => {
    const once = `[ -e "$HOME/tried" ] || { touch "$HOME/tried"; exit 75; }\n${write(CODE.normalize)}`;
    const result = await listedProject(once).run();

    expect(result.tasks).toEqual([{ id: "normalize", status: "verified", attempts: 1 }]);
    expect(result.stderr).toContain("transient error");
  });

  it("that crashes ends the run as an error that names the cause", async () => {
    const result = await listedProject("echo no such model >&2; exit 3").run();

    expect(result).toMatchObject({ outcome: "error", code: 2 });
    expect(result.report).toContain("no such model");
  });
});
