import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ciOf } from "./ci.js";
import { createRepository } from "./git/repository.js";
import { jobEnded, startJob } from "./jobs.js";
import { ACTIONS_BOT, issueToken } from "./model/accounts.js";
import { findComment, findIssue } from "./model/issues.js";
import { viewPull } from "./model/pulls.js";
import { threadsOn } from "./model/reviews.js";
import { createWorld } from "./model/world.js";
import { peopleOf } from "./people.js";
import { ROUTES } from "./rest/index.js";
import { listen } from "./server.js";

/**
 * Serves `acme/widgets`, a private repository made from the HEAD of `from`, on loopback.
 * Run its clients asynchronously: it shares the caller's event loop.
 */
export async function startGitHub({
  from,
  defaultBranch = "main",
  apiPrefix = "",
  settings,
  host,
}) {
  const dir = mkdtempSync(join(tmpdir(), "fake-github-"));
  const git = createRepository(join(dir, "widgets.git"), { from, defaultBranch });
  const server = await listen(host);
  const world = createWorld({ dir, git, url: server.url, apiPrefix, defaultBranch, settings });
  server.serve(world);

  return {
    url: world.url,
    apiUrl: world.apiUrl,
    gitDir: git.dir,
    token: issueToken(world, ACTIONS_BOT),
    personalToken: issueToken(world, "maintainer"),
    settings: world.settings,
    routes: ROUTES.map(({ method, path }) => ({ method, path })),

    ...peopleOf(world),
    ...ciOf(world),
    startJob: (event, options) => startJob(world, event, options),
    jobEnded: (job) => jobEnded(world, job),

    app: world.app,
    installApp({ tokenLifeMs = 3_600_000, ...credentials }) {
      Object.assign(world.app, { isInstalled: true, tokenLifeMs, ...credentials });
    },

    isLive: (token) => world.tokens.has(token),
    revoke: (token) => void world.tokens.delete(token),
    isSigned: (sha) => world.signed.has(sha),

    requests: world.requests,
    unknown: world.unknown,
    dispatches: world.dispatches,
    get pulls() {
      return structuredClone(world.pulls.map((pull) => viewPull(world, pull)));
    },
    get checkRuns() {
      return structuredClone(world.checkRuns);
    },
    issue: (number) => structuredClone(findIssue(world, number).data),
    commentsOn: (number) => structuredClone(findIssue(world, number).comments.map((c) => c.data)),
    reactionsOn: (commentId) => structuredClone(findComment(world, commentId).reactions),
    reactionsOnIssue: (number) => structuredClone(findIssue(world, number).reactions),
    editsOf: (commentId) => [...findComment(world, commentId).bodies],
    threadsOn: (number) => structuredClone(threadsOn(world, number)),

    /**
     * `fault(request)` sees each request first. It returns nothing to let it through,
     * `{status, headers, body}` to answer in GitHub's place, or "lose-reply".
     */
    intercept(fault) {
      world.faults.add(fault);
      return () => void world.faults.delete(fault);
    },

    async close() {
      await server.close();
      rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
