// The Action's entry point. Most events are not for Ralph, so the rest loads only when one is.
import { appendFileSync, readFileSync } from "node:fs";
import { dismiss, isQuery, type Payload, readEvent } from "../github/events/event.ts";

const { GITHUB_EVENT_NAME = "", GITHUB_EVENT_PATH, GITHUB_OUTPUT } = process.env;
if (!GITHUB_EVENT_PATH || !GITHUB_OUTPUT) {
  console.error('This program runs in GitHub Actions. Elsewhere, use "ralph run FILE".');
  process.exit(1);
}

const payload: Payload = JSON.parse(readFileSync(GITHUB_EVENT_PATH, "utf8"));
const event = readEvent(GITHUB_EVENT_NAME, payload);
const isForTheApp =
  process.env["INPUT_APP-URL"]?.trim() && event.kind === "command" && isQuery(event.command);
const trigger = isForTheApp ? dismiss("The App answers this command.") : event;

if (process.env.INPUT_COMMAND?.trim()) {
  const { runProve } = await import("./prove.ts");
  await runProve(payload);
} else if (trigger.kind === "dismissal") {
  console.log(`The outcome is ignored. ${trigger.reason}`);
  // Loading @actions/core for this one line would take longer than all the rest.
  appendFileSync(GITHUB_OUTPUT, "outcome=ignored\n");
} else {
  const { runAction } = await import("./job.ts");
  await runAction(trigger, payload);
}
