import { authenticate, may } from "./model/accounts.js";
import { findIssue, recordEvent } from "./model/issues.js";
import { followBranch, isOpen } from "./model/pulls.js";
import { unknownRequest } from "./model/refusals.js";
import { threadsOn } from "./model/reviews.js";

const OPERATIONS = {
  markPullRequestReadyForReview: (world, call) => ({
    markPullRequestReadyForReview: setDraft(world, call, false),
  }),
  convertPullRequestToDraft: (world, call) => ({
    convertPullRequestToDraft: setDraft(world, call, true),
  }),
  reviewThreads,
  pullRequests,
  issueOrPullRequest,
  viewer: (_world, { by }) => ({ viewer: { login: by } }),
};

class QueryError extends Error {
  constructor(type, message) {
    super(message);
    this.type = type;
  }
}

/** Not an engine: it knows each operation by a field's name, and knows no aliases. */
export function answerGraphql(world, request) {
  const by = authenticate(world, request.headers);
  const { query = "", variables = {} } = request.body ?? {};
  const words = new Set(query.match(/\w+/g));
  const operation = Object.keys(OPERATIONS).find((name) => words.has(name));
  if (request.method !== "POST" || !operation) throw unknownRequest(world, request);

  const argumentsOf = (field) => readArguments(query, variables, field);
  const need = (scope, level) => {
    if (may(world, by, scope, level)) return;
    throw new QueryError("FORBIDDEN", "Resource not accessible by integration");
  };
  try {
    const data = OPERATIONS[operation](world, { by, need, argumentsOf, operation });
    // A list of keys keeps only the fields that the query names.
    return { status: 200, body: { data: JSON.parse(JSON.stringify(data, [...words])) } };
  } catch (error) {
    if (!(error instanceof QueryError)) throw error;
    const errors = [{ type: error.type, message: error.message }];
    return { status: 200, body: { data: null, errors } };
  }
}

/** The field's arguments, with those inside `input` brought to the top. */
function readArguments(query, variables, field) {
  const text = query.match(new RegExp(`\\b${field}\\s*\\(([^)]*)\\)`))?.[1] ?? "";
  const read = (value) => (value.startsWith("$") ? variables[value.slice(1)] : JSON.parse(value));
  const pairs = [...text.matchAll(/(\w+)\s*:\s*(\$\w+|\d+|"[^"]*")/g)];
  const values = Object.fromEntries(pairs.map(([, name, value]) => [name, read(value)]));
  return { ...values, ...values.input };
}

function setDraft(world, { by, need, argumentsOf, operation }, draft) {
  const id = argumentsOf(operation).pullRequestId;
  const pull = world.pulls.find((each) => each.node_id === id);
  if (!pull) {
    throw new QueryError("NOT_FOUND", `Could not resolve to a node with the global id of '${id}'`);
  }
  need("pull-requests", "write");
  need("contents", "write");
  if (!isOpen(pull)) throw new QueryError("UNPROCESSABLE", "Pull request is closed");
  if (draft && !world.settings.drafts) {
    const message = "Draft pull requests are not supported in this repository.";
    throw new QueryError("UNPROCESSABLE", message);
  }
  if (pull.draft !== draft) {
    recordEvent(world, pull.issue, draft ? "convert_to_draft" : "ready_for_review", by);
  }
  pull.draft = draft;
  const pullRequest = { id, number: pull.issue.data.number, isDraft: draft };
  return { clientMutationId: null, pullRequest };
}

function reviewThreads(world, { need, argumentsOf }) {
  need("pull-requests", "read");
  const { number } = argumentsOf("pullRequest");
  if (!world.pulls.some((pull) => pull.issue.data.number === number)) {
    const message = `Could not resolve to a PullRequest with the number of ${number}.`;
    throw new QueryError("NOT_FOUND", message);
  }
  const threads = threadsOn(world, number).map((thread) => ({
    ...thread,
    comments: connection("comments", thread.comments.map(viewComment), {
      first: 100,
      ...argumentsOf("comments"),
    }),
  }));
  const page = connection("reviewThreads", threads, argumentsOf("reviewThreads"));
  return { repository: { pullRequest: { reviewThreads: page } } };
}

/** Only the open ones. */
function pullRequests(world, { need, argumentsOf }) {
  need("pull-requests", "read");
  const { baseRefName, ...paging } = argumentsOf("pullRequests");
  const isKnown = world.settings.unknownMergeability-- <= 0;
  const mergeability = ({ head, base }) =>
    world.git.ask(["merge-tree", "--write-tree", base.ref, head.sha]) ? "MERGEABLE" : "CONFLICTING";

  for (const pull of world.pulls) followBranch(world, pull);
  const nodes = world.pulls
    .filter((pull) => isOpen(pull) && pull.base.ref === baseRefName)
    .map((pull) => ({
      number: pull.issue.data.number,
      headRefName: pull.head.ref,
      isCrossRepository: pull.head.repo.fork,
      mergeable: isKnown ? mergeability(pull) : "UNKNOWN",
    }));
  return { repository: { pullRequests: connection("pullRequests", nodes, paging) } };
}

/** Its timeline holds only changes of the title. */
function issueOrPullRequest(world, { need, argumentsOf }) {
  need("issues", "read");
  const { events, lastEditedAt = null } = findIssue(
    world,
    argumentsOf("issueOrPullRequest").number,
  );
  const renames = events
    .filter(({ event }) => event === "renamed")
    .map(({ created_at }) => ({ createdAt: created_at }));
  const timelineItems = connection("timelineItems", renames, argumentsOf("timelineItems"));
  return { repository: { issueOrPullRequest: { lastEditedAt, timelineItems } } };
}

function viewComment({ id, node_id, body, diff_hunk, user, html_url, created_at }) {
  return {
    id: node_id,
    databaseId: id,
    fullDatabaseId: String(id),
    body,
    diffHunk: diff_hunk,
    url: html_url,
    createdAt: created_at,
    // Unlike REST, GraphQL gives a bot's login without its suffix.
    author: { login: user.login.replace("[bot]", ""), __typename: user.type },
  };
}

function connection(name, items, { first, last, after }) {
  const size = last ?? first;
  if (size === undefined) {
    const message = `You must provide a \`first\` or \`last\` value to properly paginate the \`${name}\` connection.`;
    throw new QueryError("MISSING_PAGINATION_BOUNDARIES", message);
  }
  if (size > 100) {
    const message = `Requesting ${size} records on the \`${name}\` connection exceeds the \`first\` limit of 100 records.`;
    throw new QueryError("EXCESSIVE_PAGINATION", message);
  }
  const start = last ? Math.max(items.length - last, 0) : Number(atob(after ?? ""));
  const nodes = items.slice(start, start + size);
  const end = start + nodes.length;
  const endCursor = nodes.length > 0 ? btoa(end) : null;
  return {
    nodes,
    totalCount: items.length,
    pageInfo: { hasNextPage: end < items.length, endCursor },
  };
}
