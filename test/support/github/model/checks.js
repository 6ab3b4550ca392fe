import { APP, APP_BOT } from "./accounts.js";
import { characters, invalidRequest, Refusal, requireFields, requireOneOf } from "./refusals.js";

const ACTIONS_APP = { id: 15368, slug: "github-actions", name: "GitHub Actions" };
const STATUSES = ["queued", "in_progress", "completed"];
const CONCLUSIONS = [
  "action_required",
  "cancelled",
  "failure",
  "neutral",
  "skipped",
  "success",
  "timed_out",
];
const ANNOTATION_FIELDS = ["path", "start_line", "end_line", "annotation_level", "message"];
const PLAIN_FIELDS = ["name", "external_id", "details_url", "status", "started_at", "actions"];

export const appOf = (login) => (login === APP_BOT ? APP : ACTIONS_APP);

export function createCheckRun(world, fields, by) {
  requireFields(fields, "name", "head_sha");
  const { head_sha } = fields;
  if (world.git.typeOf(head_sha) !== "commit") {
    throw new Refusal(422, `No commit found for SHA: ${head_sha}`);
  }
  const { id, node_id } = world.identify("CR");
  const url = `${world.repository.url}/check-runs/${id}`;
  const run = {
    id,
    node_id,
    head_sha,
    external_id: "",
    status: "queued",
    conclusion: null,
    started_at: world.clock.now(),
    completed_at: null,
    output: {
      title: null,
      summary: null,
      text: null,
      annotations: [],
      annotations_count: 0,
      annotations_url: `${url}/annotations`,
    },
    app: appOf(by),
    url,
    html_url: `${world.repository.html_url}/runs/${id}`,
  };
  updateCheckRun(world, run, fields);
  world.checkRuns.push(run);
  return run;
}

export function updateCheckRun(world, run, fields) {
  checkFields(fields);
  for (const name of PLAIN_FIELDS) if (name in fields) run[name] = fields[name];
  if (fields.conclusion) {
    const { conclusion, completed_at = world.clock.now() } = fields;
    Object.assign(run, { status: "completed", conclusion, completed_at });
  }
  const annotations = [...run.output.annotations, ...(fields.output?.annotations ?? [])];
  Object.assign(run.output, fields.output, { annotations, annotations_count: annotations.length });
}

function checkFields({ status, conclusion, completed_at, output, actions = [] }) {
  requireOneOf(status, STATUSES);
  requireOneOf(conclusion, CONCLUSIONS);
  if (status === "completed" || completed_at) requireFields({ conclusion }, "conclusion");
  limitItems(actions, 3);
  for (const { label, description, identifier } of actions) {
    limitText(label, 20);
    limitText(description, 40);
    limitText(identifier, 20);
  }
  if (!output) return;

  requireFields(output, "title", "summary");
  limitText(output.summary, 65_535);
  limitText(output.text, 65_535);
  const { annotations = [] } = output;
  limitItems(annotations, 50);
  for (const annotation of annotations) {
    requireFields(annotation, ...ANNOTATION_FIELDS);
    requireOneOf(annotation.annotation_level, ["notice", "warning", "failure"]);
    limitText(annotation.title, 255);
    limitText(annotation.message, 65_536);
  }
}

function limitText(text, limit) {
  const length = characters(text);
  if (length <= limit) return;
  throw invalidRequest(`Only ${limit} characters are allowed; ${length} were supplied.`);
}

function limitItems({ length }, limit) {
  if (length <= limit) return;
  throw invalidRequest(`No more than ${limit} items are allowed; ${length} were supplied.`);
}
