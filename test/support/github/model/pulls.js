import { ACTIONS_BOT, user } from "./accounts.js";
import { createIssue, recordEvent, setState, touch } from "./issues.js";
import { checkTitleAndBody, found, Refusal, validationFailed } from "./refusals.js";

const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? (?:acme\/widgets)?#(\d+)/gi;

export const isOpen = (pull) => pull.issue.data.state === "open";

export const findPull = (world, number) =>
  found(world.pulls.find((pull) => pull.issue.data.number === Number(number)));

export const baseOf = (world, ref) =>
  branchEnd(world.repository, ref, existingBranch(world, "base", ref));

/** With `fork`, the head belongs to the author's copy, and stays where it was when opened. */
export function createPull(world, { head, base, title, body, draft = false, by, fork = false }) {
  if (by === ACTIONS_BOT && !world.settings.actionsMayOpenPulls) {
    throw new Refusal(403, "GitHub Actions is not permitted to create or approve pull requests.");
  }
  const ends = { base: baseOf(world, base), head: (fork ? forkHead : ownHead)(world, head, by) };
  checkTitleAndBody("PullRequest", { title, body });
  checkCanOpen(world, { ...ends, draft });

  const issue = createIssue(world, { title, body, by });
  const pull = { ...world.identify("PR"), ...ends, issue, draft, reviews: [], threads: [] };
  const { number } = issue.data;
  const html_url = `${world.repository.html_url}/pull/${number}`;
  const pull_request = {
    url: `${world.repository.url}/pulls/${number}`,
    html_url,
    merged_at: null,
  };
  Object.assign(issue.data, { node_id: pull.node_id, html_url, pull_request });
  world.pulls.push(pull);
  moveHead(world, pull, pull.head.sha);
  return pull;
}

function checkCanOpen(world, { head, base, draft }) {
  const refuse = (message) => validationFailed("PullRequest", { message });
  const isTwin = (pull) => pull.head.label === head.label && pull.base.ref === base.ref;
  if (world.pulls.filter(isOpen).some(isTwin)) {
    throw refuse(`A pull request already exists for ${head.label}.`);
  }
  const common = world.git.mergeBase(base.sha, head.sha);
  if (!common) throw refuse(`The ${head.ref} branch has no history in common with ${base.ref}`);
  if (common === head.sha) throw refuse(`No commits between ${base.ref} and ${head.ref}`);
  if (draft && !world.settings.drafts) {
    throw refuse("Draft pull requests are not supported in this repository.");
  }
}

function ownHead(world, head) {
  const ref = head.replace(/^acme:/, "");
  return branchEnd(world.repository, ref, existingBranch(world, "head", ref));
}

function forkHead({ git, repository }, ref, by) {
  const tip = git.branch(repository.default_branch);
  const sha = git.branch(ref) ?? git.commit(`${tip}^{tree}`, [tip], `Work on ${ref}`);
  const copy = { id: 4343, name: "widgets", full_name: `${by}/widgets`, owner: user(by) };
  return branchEnd({ ...copy, fork: true }, ref, sha);
}

function existingBranch(world, field, ref) {
  const sha = world.git.branch(ref);
  if (!sha) throw validationFailed("PullRequest", { field, code: "invalid" });
  return sha;
}

function branchEnd(repo, ref, sha) {
  return { label: `${repo.owner.login}:${ref}`, ref, sha, user: repo.owner, repo };
}

function moveHead(world, pull, sha) {
  pull.head.sha = sha;
  world.git.run(["update-ref", `refs/pull/${pull.issue.data.number}/head`, sha]);
}

/** Tests push straight into the bare repository, so a head is looked up whenever it matters. */
export function followBranch(world, pull) {
  if (!isOpen(pull) || pull.head.repo.fork) return;
  const sha = world.git.branch(pull.head.ref);
  if (sha === pull.head.sha) return;
  if (!sha) return setState(world, pull.issue, "closed", "maintainer");
  moveHead(world, pull, sha);
  touch(world, pull.issue);
}

export function viewPull(world, pull) {
  followBranch(world, pull);
  const { id, head, base, draft, merge_commit_sha = null } = pull;
  const { pull_request, state_reason: _, url: issue_url, ...shared } = pull.issue.data;
  const merged = merge_commit_sha !== null;
  return { ...shared, ...pull_request, id, issue_url, head, base, draft, merged, merge_commit_sha };
}

export function mergePull(world, pull, by) {
  const { git } = world;
  const { number, state, draft, body, head, base } = viewPull(world, pull);
  if (state !== "open" || draft) throw new Refusal(405, "Pull Request is not mergeable");

  const tip = git.branch(base.ref);
  const tree = git.run(["merge-tree", "--write-tree", tip, head.sha]);
  const sha = git.commit(tree, [tip, head.sha], `Merge pull request #${number} from ${head.label}`);
  git.run(["update-ref", `refs/heads/${base.ref}`, sha]);
  world.signed.add(sha);
  recordEvent(world, pull.issue, "merged", by, { commit_id: sha });
  setState(world, pull.issue, "closed", by);
  pull.merge_commit_sha = sha;
  pull.issue.data.pull_request.merged_at = pull.issue.data.closed_at;

  const text = `${body}\n${git.run(["log", "--format=%B", `${tip}..${head.sha}`])}`;
  for (const [, fixed] of text.matchAll(CLOSING_KEYWORD)) {
    if (world.issues[fixed - 1]) setState(world, world.issues[fixed - 1], "closed", by);
  }
}
