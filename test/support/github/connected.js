import { onTestFinished } from "vitest";
import { writeAccessCheck } from "../../../src/github/api/access.ts";
import { connect } from "../../../src/github/api/client.ts";
import { createRepository, git, scratch } from "../machine.js";
import { startGitHub } from "./index.js";

/** A fake GitHub with the branches `topic` and `ralph/issue-9`, and a job's context for it. */
export async function startConnected() {
  const fake = await startGitHub({ from: createRepository(scratch(), { "a.txt": "a\n" }) });
  onTestFinished(() => fake.close());
  for (const branch of ["topic", "ralph/issue-9"]) {
    const tree = git(fake.gitDir, "rev-parse", "main^{tree}");
    const commit = git(fake.gitDir, "commit-tree", tree, "-p", "main", "-m", branch);
    git(fake.gitDir, "branch", branch, commit);
  }

  const token = async () => fake.token;
  const api = connect({ apiUrl: fake.apiUrl, token, warn() {} });
  const github = { api, repo: { owner: "acme", repo: "widgets" } };
  const logged = [];
  const log = { info: (line) => logged.push(line) };
  const context = { github, isWriter: writeAccessCheck(github), serverUrl: fake.url, token, log };
  return { fake, context, logged };
}
