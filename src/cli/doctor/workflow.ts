// What the workflow in the work tree asks of the repository's settings.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";
import * as z from "zod";
import { DEFAULT_USES, WORKFLOW_PATH } from "../../contract/workflow.ts";

export interface WorkflowNeeds {
  /** Actions from other repositories, as `OWNER/REPO@REF`. */
  actions: string[];
  /** Those that are the whole of a value. One with a fallback may be missing on purpose. */
  secrets: string[];
  /** A job names an environment, which has secrets of its own. */
  hasEnvironment: boolean;
  setsPermissions: boolean;
  /** Ralph acts as an App or a person, so what GitHub forbids the job's token does not apply. */
  hasOwnToken: boolean;
}

const Step = z.object({ uses: z.string().optional(), with: z.looseObject({}).nullish() });
const Job = Step.extend({
  permissions: z.unknown().optional(),
  environment: z.unknown().optional(),
  steps: z.array(Step).default([]),
});
const Workflow = z.object({ permissions: z.unknown().optional(), jobs: z.record(z.string(), Job) });

const WHOLE_SECRET = /(?<="\$\{\{\s*secrets\.)\w+(?=\s*\}\}")/g;
const JOB_TOKEN = /github\.token|secrets\.GITHUB_TOKEN/i;

/** Undefined if there is no workflow, or it is not one. */
export async function readWorkflowNeeds(root: string): Promise<WorkflowNeeds | undefined> {
  const whole: unknown = await readFile(join(root, WORKFLOW_PATH), "utf8")
    .then((text) => parse(text, { logLevel: "error" }))
    .catch(() => undefined);
  const { data: workflow } = Workflow.safeParse(whole);
  if (!workflow) return undefined;

  const jobs = Object.values(workflow.jobs);
  const steps = jobs.flatMap((job) => [job, ...job.steps]);
  const uses = new Set(steps.flatMap((step) => step.uses ?? []));
  const names = JSON.stringify(whole).match(WHOLE_SECRET) ?? [];
  const secrets = new Set(names.map((name) => name.toUpperCase()));
  return {
    actions: [...uses].filter((name) => /^[\w-]+\/.+@/.test(name) && name !== DEFAULT_USES),
    secrets: [...secrets].filter((name) => name !== "GITHUB_TOKEN"),
    hasEnvironment: jobs.some((job) => job.environment),
    setsPermissions: Boolean(workflow.permissions) || jobs.every((job) => job.permissions),
    hasOwnToken: steps.some((step) => namesOwnToken(step.with ?? {})),
  };
}

function namesOwnToken(inputs: Record<string, unknown>): boolean {
  const token = inputs["github-token"];
  return Boolean(inputs["app-url"] || (token && !JOB_TOKEN.test(String(token))));
}
