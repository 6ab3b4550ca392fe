import { LRUCache } from "lru-cache";
import { DEFAULT_USES, secretOf, WORKFLOW_PATH, workflowText } from "../contract/workflow.ts";
import { unless } from "../github/api/errors.ts";
import { code, link, paragraphs, urlEncoded } from "../report/markdown.ts";
import type { AppContext } from "./context.ts";

/** Repositories that have the workflow. A burst of labels in one asks GitHub only once. */
const justSeen = new LRUCache<string, true>({ max: 1000, ttl: 10_000 });

/** How to install the workflow, when the default branch has none. */
export async function onboarding(context: AppContext): Promise<string | undefined> {
  if (await hasWorkflow(context)) return undefined;

  const { repoUrl } = context.renderer.links;
  const { url: appUrl, uses } = context.settings;
  const placeholder =
    uses === DEFAULT_USES && ` In it, replace ${code("OWNER")} with the account that hosts Ralph.`;
  const steps = [
    `1. ${link("Add the workflow", newFileUrl(context, workflowText({ appUrl, uses })))}. The link opens ${code(WORKFLOW_PATH)}, ready to commit.${placeholder || ""}`,
    `2. ${link("Add the secret", `${repoUrl}/settings/secrets/actions/new`)} ${code(secretOf({}) ?? "")}.`,
    "3. Ask again: remove the label and add it back, or repeat your command.",
  ];
  return paragraphs(
    "Ralph works in this repository's own GitHub Actions, and has no workflow here yet.",
    steps.join("\n"),
  );
}

async function hasWorkflow({ github: { api, repo }, workflow }: AppContext): Promise<boolean> {
  const name = `${repo.owner}/${repo.repo}`;
  if (justSeen.has(name)) return true;

  const file = { ...repo, path: WORKFLOW_PATH, ref: workflow.branch };
  const exists = (await unless([404], api.repos.getContent(file))) !== undefined;
  if (exists) justSeen.set(name, true);
  return exists;
}

function newFileUrl({ renderer, workflow }: AppContext, text: string): string {
  const branch = workflow.branch.split("/").map(urlEncoded).join("/");
  return `${renderer.links.repoUrl}/new/${branch}?filename=${urlEncoded(WORKFLOW_PATH)}&value=${urlEncoded(text)}`;
}
