// The parts of each delivery that the App reads. One that lacks them is malformed.
import * as z from "zod";

const Account = z.object({ login: z.string(), type: z.string().optional() });

export const Delivery = z.object({
  action: z.string().optional(),
  sender: Account,
  installation: z.object({ id: z.int() }).optional(),
  repository: z.object({
    name: z.string(),
    owner: z.object({ login: z.string() }),
    html_url: z.string().optional(),
    default_branch: z.string(),
  }),
});
export type Delivery = z.infer<typeof Delivery>;

const Topic = z.object({
  number: z.int(),
  title: z.string().default(""),
  state: z.string().optional(),
  updated_at: z.string().optional(),
  pull_request: z.unknown().optional(),
});

const Label = z.object({ name: z.string() }).optional();

export const IssueLabelled = Delivery.extend({ label: Label, issue: Topic });
export const PullLabelled = Delivery.extend({ label: Label, pull_request: Topic });

export const Commented = Delivery.extend({
  issue: Topic,
  comment: z.object({
    id: z.int(),
    body: z.string(),
    created_at: z.string().optional(),
    user: Account.nullable(),
  }),
});

const End = z.object({ repo: z.object({ full_name: z.string() }).nullish() });
const Pull = z.object({
  number: z.int(),
  state: z.string().default("open"),
  head: End,
  base: End.optional(),
});

export const Pushed = Delivery.extend({ pull_request: Pull });
export type Pushed = z.infer<typeof Pushed>;

export const Reviewed = Pushed.extend({ review: z.object({ id: z.int(), state: z.string() }) });
export type Reviewed = z.infer<typeof Reviewed>;

export const Pressed = Delivery.extend({
  check_run: z.object({ id: z.int(), name: z.string(), external_id: z.string().nullish() }),
});
export type Pressed = z.infer<typeof Pressed>;

const CiRun = z.object({
  name: z.string().nullish(),
  conclusion: z.string().nullish(),
  head_sha: z.string().optional(),
  head_branch: z.string().nullish(),
});
const Branch = z.object({ name: z.string(), commit: z.object({ sha: z.string().nullish() }) });

export const CiEnded = Delivery.extend({
  workflow_run: CiRun.optional(),
  check_suite: CiRun.optional(),
  check_run: CiRun.extend({ check_suite: CiRun.optional() }).optional(),
  sha: z.string().optional(),
  state: z.string().optional(),
  context: z.string().optional(),
  branches: z.array(Branch).optional(),
});
export type CiEnded = z.infer<typeof CiEnded>;

export const RefPushed = Delivery.extend({ ref: z.string() });
export type RefPushed = z.infer<typeof RefPushed>;

export const JobEnded = Delivery.extend({
  workflow_run: z.object({
    id: z.int(),
    run_attempt: z.int().default(1),
    path: z.string().optional(),
    conclusion: z.string().nullish(),
    created_at: z.string().optional(),
  }),
});
export type JobEnded = z.infer<typeof JobEnded>;
