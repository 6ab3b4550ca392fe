import { user } from "../model/accounts.js";
import { addComment, deleteComment, editComment, findComment, findIssue } from "../model/issues.js";
import { requireFields, requireOneOf } from "../model/refusals.js";
import { created, ok, paged, updatedSince } from "./replies.js";

const REACTIONS = ["+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes"];

export const issues = {
  "GET /issues/comments"(world, call) {
    call.need("issues");
    const comments = world.issues.flatMap((issue) => issue.comments.map(({ data }) => data));
    return paged(call, updatedSince(call, comments));
  },

  "GET /issues/comments/{comment_id}": (world, call) => ok(commentOf(world, call).data),

  "PATCH /issues/comments/{comment_id}"(world, call) {
    const comment = commentOf(world, call);
    editComment(world, comment, call.body.body);
    return ok(comment.data);
  },

  "DELETE /issues/comments/{comment_id}"(world, call) {
    deleteComment(commentOf(world, call));
    return { status: 204 };
  },

  "GET /issues/comments/{comment_id}/reactions": (world, call) =>
    listReactions(call, commentOf(world, call)),

  "POST /issues/comments/{comment_id}/reactions": (world, call) =>
    react(world, call, commentOf(world, call)),

  "GET /issues/{issue_number}": (world, call) => ok(issueOf(world, call).data),

  "GET /issues/{issue_number}/comments"(world, call) {
    const comments = issueOf(world, call).comments.map((comment) => comment.data);
    return paged(call, updatedSince(call, comments));
  },

  "POST /issues/{issue_number}/comments": (world, call) =>
    created(addComment(world, issueOf(world, call), call.body.body, call.by)),

  "GET /issues/{issue_number}/events": (world, call) => paged(call, issueOf(world, call).events),

  "GET /issues/{issue_number}/reactions": (world, call) =>
    listReactions(call, issueOf(world, call)),

  "POST /issues/{issue_number}/reactions": (world, call) =>
    react(world, call, issueOf(world, call)),
};

const scopeOf = (issue) => (issue.data.pull_request ? "pull-requests" : "issues");

function issueOf(world, { params, need }) {
  const issue = findIssue(world, params.issue_number);
  need(scopeOf(issue));
  return issue;
}

function commentOf(world, { params, need }) {
  const comment = findComment(world, params.comment_id);
  need(scopeOf(comment.issue));
  return comment;
}

function listReactions(call, { reactions }) {
  const { content } = call.query;
  const matching = reactions.filter((reaction) => !content || reaction.content === content);
  return paged(call, matching);
}

function react(world, { body, by }, { reactions }) {
  requireFields(body, "content");
  const { content } = body;
  requireOneOf(content, REACTIONS);
  const earlier = reactions.find((each) => each.content === content && each.user.login === by);
  if (earlier) return ok(earlier);
  reactions.push({
    ...world.identify("REA"),
    content,
    user: user(by),
    created_at: world.clock.now(),
  });
  return created(reactions.at(-1));
}
