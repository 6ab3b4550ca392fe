import { authorship } from "./accounts.js";
import { touch } from "./issues.js";
import { findPull, followBranch } from "./pulls.js";
import { checkComment } from "./refusals.js";

export function addReview(world, pull, { state, body = "", by }) {
  followBranch(world, pull);
  const { id, node_id } = world.identify("PRR");
  const review = {
    id,
    node_id,
    state: state.toUpperCase(),
    body,
    ...authorship(by),
    commit_id: pull.head.sha,
    submitted_at: touch(world, pull.issue),
    html_url: `${pull.issue.data.html_url}#pullrequestreview-${id}`,
    pull_request_url: pull.issue.data.pull_request.url,
  };
  pull.reviews.push(review);
  return review;
}

export function startThread(world, pull, review, { path, line, body, hunk = "" }) {
  const place = { path, line, original_line: line, original_commit_id: review.commit_id };
  const written = writeComment(world, pull, review, body);
  const comment = { ...place, side: "RIGHT", diff_hunk: hunk, ...written };
  pull.threads.push({ id: world.identify("PRRT").node_id, isResolved: false, comments: [comment] });
}

/** GitHub wraps each reply in a review of its own, with no body. */
export function replyInThread(world, pull, thread, { body, by }) {
  checkComment("PullRequestReviewComment", body);
  const [first] = thread.comments;
  const review = addReview(world, pull, { state: "commented", by });
  const reply = { ...first, ...writeComment(world, pull, review, body), in_reply_to_id: first.id };
  thread.comments.push(reply);
  return reply;
}

function writeComment(world, pull, review, body) {
  const { id, node_id } = world.identify("PRRC");
  return {
    id,
    node_id,
    body,
    ...authorship(review.user.login),
    pull_request_review_id: review.id,
    commit_id: review.commit_id,
    created_at: review.submitted_at,
    updated_at: review.submitted_at,
    url: `${world.repository.url}/pulls/comments/${id}`,
    html_url: `${pull.issue.data.html_url}#discussion_r${id}`,
    pull_request_url: review.pull_request_url,
  };
}

/** A thread is outdated, and loses its `line`, once the head has other text on that line. */
export function threadsOn(world, number) {
  const pull = findPull(world, number);
  followBranch(world, pull);
  return pull.threads.map((thread) => {
    const { path, line, original_commit_id } = thread.comments[0];
    const textAt = (sha) => world.git.ask(["show", `${sha}:${path}`])?.split("\n")[line - 1];
    const headMoved = original_commit_id !== pull.head.sha;
    const isOutdated = headMoved && textAt(original_commit_id) !== textAt(pull.head.sha);
    return { ...thread, isOutdated, path, line: isOutdated ? null : line, originalLine: line };
  });
}
