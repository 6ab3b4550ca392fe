import { isBot } from "../model/accounts.js";
import { Refusal } from "../model/refusals.js";

const WORKFLOWS = ".github/workflows";

/**
 * Why GitHub would not let `by` move `ref` to the commit `to`, if it would not.
 * Git hears the `reason` and any `details`; the API answers with the `refusal`.
 */
export function objectionTo(world, git, { ref, to }, by) {
  if (ref.startsWith("refs/pull/")) {
    const refusal = new Refusal(422, "refs/pull/* is read-only.");
    return { reason: "deny updating a hidden ref", refusal };
  }
  if (git.typeOf(to) !== "commit") return undefined;

  const workflow = isBot(by) && (changedWorkflow(git, to) ?? outdatedWorkflow(git, to));
  if (workflow) {
    const reason = `refusing to allow a GitHub App to create or update workflow \`${workflow}\` without \`workflows\` permission`;
    return { reason, refusal: new Refusal(403, "Resource not accessible by integration") };
  }
  const mustBeSigned = world.settings.signedCommits && ref.startsWith("refs/heads/");
  return mustBeSigned ? unsignedCommits(world, git, { ref, to }) : undefined;
}

function changedWorkflow(git, tip) {
  const commits = git.lines(["rev-list", "--full-history", tip, "--not", "--all", "--", WORKFLOWS]);
  const diff = ["diff-tree", "-r", "-c", "--root", "--name-only", "--no-commit-id"];
  for (const commit of commits) {
    const paths = git.lines([...diff, commit, "--", WORKFLOWS]);
    const changed = paths.find((path) => !isOnSomeBranch(git, commit, path));
    if (changed) return changed;
  }
}

/** A new branch from an old commit brings back a workflow that has changed everywhere since. */
function outdatedWorkflow(git, tip) {
  const paths = git.lines(["ls-tree", "-r", "--name-only", tip, "--", WORKFLOWS]);
  return paths.find((path) => !isOnSomeBranch(git, tip, path));
}

/** GitHub lets a workflow through when a branch has the same contents at the same path. */
function isOnSomeBranch(git, commit, path) {
  const blob = git.resolve(`${commit}:${path}`);
  const tips = git.lines(["rev-parse", "--branches"]);
  return blob !== undefined && tips.some((tip) => git.resolve(`${tip}:${path}`) === blob);
}

function unsignedCommits(world, git, { ref, to }) {
  const added = git.lines(["rev-list", to, "--not", "--branches"]);
  const unsigned = added.filter((sha) => !world.signed.has(sha));
  if (unsigned.length === 0) return undefined;
  const rule = "Commits must have verified signatures.";
  const details = [
    `error: GH013: Repository rule violations found for ${ref}.`,
    `Review all repository rules at ${world.repository.html_url}/rules?ref=${encodeURIComponent(ref)}`,
    "",
    `- ${rule}`,
    `  Found ${unsigned.length} violation${unsigned.length === 1 ? "" : "s"}:`,
    "",
    ...unsigned.map((sha) => `  ${sha}`),
    "",
  ];
  const refusal = new Refusal(422, `Repository rule violations found\n\n${rule}\n\n`);
  return { reason: "push declined due to repository rule violations", details, refusal };
}
