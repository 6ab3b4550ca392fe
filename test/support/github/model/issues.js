import { authorship, user } from "./accounts.js";
import { checkComment, checkTitleAndBody, found } from "./refusals.js";

// Each record keeps what the API shows under `data`, beside what belongs to it.

export const findIssue = (world, number) => found(world.issues[Number(number) - 1]);

export function findComment(world, id) {
  const comment = world.commentsById.get(Number(id));
  return found(comment?.issue.comments.includes(comment) ? comment : undefined);
}

export function createIssue(world, { title, body, by }) {
  checkTitleAndBody("Issue", { title, body });
  const number = world.issues.length + 1;
  const now = world.clock.now();
  const data = {
    ...world.identify("I"),
    number,
    title,
    body: body || null,
    ...authorship(by),
    state: "open",
    state_reason: null,
    locked: false,
    labels: [],
    assignees: [],
    comments: 0,
    created_at: now,
    updated_at: now,
    closed_at: null,
    url: `${world.repository.url}/issues/${number}`,
    html_url: `${world.repository.html_url}/issues/${number}`,
  };
  const issue = { data, comments: [], events: [], reactions: [] };
  world.issues.push(issue);
  return issue;
}

/** Moves `updated_at`, and returns it as the time of the change. */
export function touch(world, { data }) {
  data.updated_at = world.clock.after(data.updated_at);
  return data.updated_at;
}

export function recordEvent(world, issue, event, by, details) {
  const created_at = touch(world, issue);
  issue.events.push({ ...world.identify("E"), event, actor: user(by), created_at, ...details });
}

export function editIssue(world, issue, { title = issue.data.title, body, by }) {
  checkTitleAndBody("Issue", { title, body });
  const rename = { from: issue.data.title, to: title };
  if (rename.from === rename.to) touch(world, issue);
  else recordEvent(world, issue, "renamed", by, { rename });
  issue.data.title = title;
  if (body === undefined) return;
  issue.data.body = body || null;
  issue.lastEditedAt = issue.data.updated_at;
}

export function setState(world, issue, state, by) {
  if (issue.data.state === state) return;
  const closed = state === "closed";
  recordEvent(world, issue, closed ? "closed" : "reopened", by);
  issue.data.state = state;
  issue.data.state_reason = closed ? "completed" : "reopened";
  issue.data.closed_at = closed ? issue.data.updated_at : null;
}

/** `action` is "labeled" or "unlabeled". */
export function changeLabel(world, issue, action, { name, by }) {
  const label = { ...world.identify("LA"), name, color: "ededed", default: false };
  const others = issue.data.labels.filter((it) => it.name.toLowerCase() !== name.toLowerCase());
  issue.data.labels = action === "labeled" ? [...others, label] : others;
  recordEvent(world, issue, action, by, { label: { name, color: label.color } });
  return label;
}

export function addComment(world, issue, body, by) {
  checkComment("IssueComment", body);
  const { id, node_id } = world.identify("IC");
  const now = touch(world, issue);
  const data = {
    id,
    node_id,
    body,
    ...authorship(by),
    created_at: now,
    updated_at: now,
    url: `${world.repository.url}/issues/comments/${id}`,
    html_url: `${issue.data.html_url}#issuecomment-${id}`,
    issue_url: issue.data.url,
  };
  const comment = { data, issue, bodies: [body], reactions: [] };
  world.commentsById.set(id, comment);
  issue.data.comments = issue.comments.push(comment);
  return data;
}

export function editComment(world, comment, body) {
  checkComment("IssueComment", body);
  comment.bodies.push(body);
  Object.assign(comment.data, { body, updated_at: touch(world, comment.issue) });
}

export function deleteComment(comment) {
  const { comments, data } = comment.issue;
  comments.splice(comments.indexOf(comment), 1);
  data.comments = comments.length;
}
