import { editIssue, setState } from "../model/issues.js";
import { baseOf, createPull, findPull, followBranch, viewPull } from "../model/pulls.js";
import { found, requireFields, requireOneOf, validationFailed } from "../model/refusals.js";
import { replyInThread } from "../model/reviews.js";
import { created, ok, paged, updatedSince } from "./replies.js";

export const pulls = {
  "POST /pulls"(world, { body: fields, by, need }) {
    need("pull-requests");
    requireFields(fields, "head", "base", "title");
    const { head, base, title, body, draft } = fields;
    return created(viewPull(world, createPull(world, { head, base, title, body, draft, by })));
  },

  "GET /pulls"(world, call) {
    call.need("pull-requests");
    const { state = "open", head, base, direction = "desc" } = call.query;
    const matching = world.pulls
      .map((pull) => viewPull(world, pull))
      .filter((pull) => state === "all" || pull.state === state)
      // GitHub ignores a head that does not name its owner.
      .filter((pull) => !head?.includes(":") || pull.head.label === head)
      .filter((pull) => !base || pull.base.ref === base)
      // Listings have `merged_at` only.
      .map(({ merged: _, ...listed }) => listed);
    return paged(call, direction === "desc" ? matching.reverse() : matching);
  },

  "GET /pulls/{pull_number}": (world, call) => ok(viewPull(world, pullOf(world, call))),

  "PATCH /pulls/{pull_number}"(world, call) {
    const pull = pullOf(world, call);
    const { title, body, state, base } = call.body;
    requireOneOf(state, ["open", "closed"]);
    if (state === "open" && pull.merge_commit_sha) {
      const message = "state cannot be changed. The pull request has been merged.";
      throw validationFailed("PullRequest", { field: "state", message });
    }
    const newBase = base ? baseOf(world, base) : pull.base;
    editIssue(world, pull.issue, { title, body, by: call.by });
    pull.base = newBase;
    if (state) setState(world, pull.issue, state, call.by);
    return ok(viewPull(world, pull));
  },

  "GET /pulls/{pull_number}/reviews": (world, call) => paged(call, pullOf(world, call).reviews),

  "GET /pulls/{pull_number}/reviews/{review_id}"(world, call) {
    const { reviews } = pullOf(world, call);
    return ok(found(reviews.find(({ id }) => id === Number(call.params.review_id))));
  },

  "GET /pulls/{pull_number}/comments"(world, call) {
    const comments = pullOf(world, call).threads.flatMap((thread) => thread.comments);
    comments.sort((one, other) => one.id - other.id);
    return paged(call, updatedSince(call, comments));
  },

  "PATCH /pulls/comments/{comment_id}"(world, { params, body, need }) {
    need("pull-requests");
    const comments = world.pulls.flatMap(({ threads }) => threads).flatMap((each) => each.comments);
    const comment = found(comments.find(({ id }) => id === Number(params.comment_id)));
    return ok(Object.assign(comment, { body: body.body }));
  },

  "POST /pulls/{pull_number}/comments/{comment_id}/replies"(world, call) {
    const pull = pullOf(world, call);
    // Only a thread's first comment takes replies.
    const isAddressed = (thread) => thread.comments[0].id === Number(call.params.comment_id);
    const thread = found(pull.threads.find(isAddressed));
    return created(replyInThread(world, pull, thread, { body: call.body.body, by: call.by }));
  },
};

function pullOf(world, { params, need }) {
  need("pull-requests");
  const pull = findPull(world, params.pull_number);
  followBranch(world, pull);
  return pull;
}
