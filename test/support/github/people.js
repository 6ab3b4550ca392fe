import { attach } from "./attachments.js";
import { createCheckRun } from "./model/checks.js";
import * as issues from "./model/issues.js";
import * as pulls from "./model/pulls.js";
import { found } from "./model/refusals.js";
import { addReview, replyInThread, startThread } from "./model/reviews.js";
import { snapshotEvent } from "./model/world.js";

const ADMIN = "maintainer";

/** What people do on the website. Token permissions do not apply, and no request is logged. */
export function peopleOf(world) {
  const issue = (number) => issues.findIssue(world, number);
  const pull = (number) => pulls.findPull(world, number);

  function changeLabel(action, number, { name = "ralph", by = ADMIN } = {}) {
    const { data } = issue(number);
    const label = issues.changeLabel(world, issue(number), action, { name, by });
    if (!data.pull_request)
      return snapshotEvent(world, "issues", by, { action, label, issue: data });
    const pull_request = pulls.viewPull(world, pull(number));
    return snapshotEvent(world, "pull_request_target", by, { action, label, number, pull_request });
  }

  return {
    openIssue: ({ title, body, by = ADMIN }) =>
      issues.createIssue(world, { title, body, by }).data.number,

    editIssue: (number, { title, body, by = ADMIN }) =>
      issues.editIssue(world, issue(number), { title, body, by }),

    /** Uploads a file, and gives the address to write in a text. */
    attach: (content, options) => attach(world, content, options),

    /** Lets GitHub's clock reach its next second. */
    tick: () => world.clock.after(world.clock.now()),

    /** GitHub moves the default branch and open pull requests along. */
    renameBranch(from, to) {
      world.git.run(["branch", "--move", from, to]);
      if (world.repository.default_branch === from) world.repository.default_branch = to;
      const moved = world.pulls.filter((each) => pulls.isOpen(each) && each.base.ref === from);
      for (const each of moved) each.base = pulls.baseOf(world, to);
    },

    closeIssue: (number, { by = ADMIN } = {}) =>
      issues.setState(world, issue(number), "closed", by),

    label: (number, options) => changeLabel("labeled", number, options),

    unlabel: (number, options) => changeLabel("unlabeled", number, options),

    comment(number, body, { by = ADMIN } = {}) {
      const comment = issues.addComment(world, issue(number), body, by);
      const fields = { action: "created", issue: issue(number).data, comment };
      return snapshotEvent(world, "issue_comment", by, fields);
    },

    editComment: (id, body) => issues.editComment(world, issues.findComment(world, id), body),

    deleteComment: (id) => issues.deleteComment(issues.findComment(world, id)),

    openPull({ head, title = head, base = world.repository.default_branch, by = ADMIN, ...rest }) {
      return pulls.createPull(world, { head, title, base, by, ...rest }).issue.data.number;
    },

    closePull(number, { by = ADMIN } = {}) {
      pulls.followBranch(world, pull(number));
      issues.setState(world, issue(number), "closed", by);
    },

    mergePull: (number, { by = ADMIN } = {}) => pulls.mergePull(world, pull(number), by),

    review(number, { state = "commented", body, by = ADMIN, comments = [] } = {}) {
      const review = addReview(world, pull(number), { state, body, by });
      for (const comment of comments) startThread(world, pull(number), review, comment);
      return snapshotEvent(world, "pull_request_review", by, {
        action: "submitted",
        // Webhooks spell the state in lower case, and the API in upper case.
        review: { ...review, state: state.toLowerCase(), body: body || null },
        pull_request: pulls.viewPull(world, pull(number)),
      });
    },

    replyInThread(number, id, body, { by = ADMIN } = {}) {
      const thread = found(pull(number).threads.find((each) => each.id === id));
      replyInThread(world, pull(number), thread, { body, by });
    },

    resolveThread(id) {
      const threads = world.pulls.flatMap((each) => each.threads);
      found(threads.find((thread) => thread.id === id)).isResolved = true;
    },

    /** The event for a push that has already happened. */
    pushed(number, { by = ADMIN } = {}) {
      const pull_request = pulls.viewPull(world, pull(number));
      const fields = { action: "synchronize", number, after: pull_request.head.sha, pull_request };
      return snapshotEvent(world, "pull_request", by, fields);
    },

    press(id, label, { by = ADMIN } = {}) {
      const check_run = found(world.checkRuns.find((run) => run.id === id));
      const { identifier } = found(check_run.actions?.find((action) => action.label === label));
      const fields = { action: "requested_action", check_run, requested_action: { identifier } };
      return snapshotEvent(world, "check_run", by, fields);
    },

    /** Someone runs the workflow by hand. */
    dispatch: (request, { by = ADMIN } = {}) =>
      snapshotEvent(world, "workflow_dispatch", by, { inputs: { request } }),

    addCheckRun({ sha, name, output, log, ...rest }) {
      const filled = output && { title: name, summary: "", ...output };
      const run = createCheckRun(world, { head_sha: sha, name, output: filled, ...rest });
      if (log) world.jobLogs.set(run.id, log);
      return structuredClone(run);
    },
  };
}
