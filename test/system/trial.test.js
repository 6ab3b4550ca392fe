import { expect, it } from "vitest";
import { quote } from "../support/agent.js";
import { startHistory, TEAM } from "../support/history.js";
import { FIX, startTrial } from "../support/trial.js";

it("replays the last commit with code and tests, and skips a named one without", async () => {
  const trial = startTrial();
  const root = trial.git("rev-parse", "HEAD");
  const fix = trial.commit(FIX, "Write slug()");
  const docs = trial.commit({ "README.md": "Slugs" });

  expect(await trial.replay("--last", "1", "HEAD", root.slice(0, 8))).toMatchObject([
    { commit: docs, outcome: "skipped", reason: "It changes no test." },
    { commit: root, outcome: "skipped", reason: expect.stringContaining("first commit") },
    { commit: fix, outcome: "accepted", subject: "Write slug()" },
  ]);
});

it("has an agent redo a commit, with nothing of it or of later ones in reach", async () => {
  const history = startHistory(["easy"]);
  const [redone] = history.commits;
  history.git("tag", "--annotate", "--message", "Earlier", "v1", "HEAD~");
  const later = history.commit({ "bin/later": "#!/bin/sh\n" }, "Later");
  history.git("tag", "--annotate", "--message", "Later", "v2");
  const future = history.git("rev-list", "--objects", "--no-object-names", "v2", "^v1").split("\n");
  // Whatever it finds ends the trial in an error.
  const search = `prompt=$(cat)
    found() { echo "Found $1" >&2; exit 1; }
    [ "$(git tag)" = v1 ] || found "other tags than v1"
    git cat-file --batch-all-objects --batch-check | grep -E '${future.join("|")}' && found objects
    [ -e ${quote(history.folder)} ] && found "the checkout"
    grep -rqs 'the-[h]idden-test' /ralph ${quote(history.tmp)} && found "the tests"
    { env; echo "$prompt"; } | grep -E '${redone}|${later}|the-[r]eal-code' && found words
    echo 'echo $(($1 * 2))' > easy.sh`;
  history.script({ ...TEAM, worker: search });
  const env = { PATH: `${history.folder}/bin:${history.env.PATH}` };

  const result = await history.trial([redone, "--sandbox", "bubblewrap"], { env });

  expect(result.commits, result.stderr).toMatchObject([
    { commit: redone, outcome: "accepted", verdict: "solved", attempts: 1 },
  ]);
  expect(result.stderr).toMatch(/spends at most \$10\.00.*Redoing/s);
});
