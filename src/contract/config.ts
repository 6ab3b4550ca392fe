// Every key of `.github/ralph.yml`. The reference and the JSON Schema are generated from here.
import * as z from "zod";
import { RalphError } from "./errors.ts";
import {
  Duration,
  DurationOrZero,
  FilledText,
  Glob,
  listOf,
  matching,
  Name,
  numeric,
  oneOf,
  Script,
  ShellCommand,
  Size,
  Switch,
} from "./fields.ts";
import { Profile } from "./profile.ts";
import { CAUSES } from "./trouble.ts";
import { readYaml } from "./yaml.ts";

export const CONFIG_PATH = ".github/ralph.yml";
const MAX_CONFIG_LENGTH = 65_536;

const USUAL_TEST_PATHS = [
  "**/{test,tests,spec,__tests__,__mocks__,__snapshots__,__fixtures__,testdata}/**",
  "**/*.{test,spec}.*",
  "**/*{_test,_spec}.*",
  "**/*-test.{js,cjs,mjs,ts}",
  "**/test-*.{js,cjs,mjs,ts}",
  "**/test_*.py",
  "**/{test,tests}.{js,cjs,mjs,ts,py,sh}",
];

const Globs = listOf(Glob);

const Check = z.preprocess(
  (value) => (value && typeof value === "object" ? value : { run: value ?? "" }),
  z
    .strictObject({
      run: ShellCommand.describe("The command."),
      protect: Globs.default([]).describe(
        "Files that define this check. Agents cannot change them.",
      ),
      inputs: Globs.optional().describe(
        "The files that it reads. Its result is reused while they stay the same, until the last pass.",
      ),
      timeout: Duration.optional().describe("Replaces `budget.check-timeout` for this check."),
      hidden: Switch.default(false).describe("Agents learn only whether it passed."),
      optional: Switch.optional().describe("Tolerates a check that cannot finish on the base."),
    })
    .refine(({ hidden, optional }) => !(hidden && optional), {
      path: ["optional"],
      error:
        "cannot go with hidden, since a hidden check must pass in the end. Remove one of the two",
    }),
);

const Paths = z.strictObject({
  write: Globs.default(["**"]).describe("What a worker may change."),
  tests: Globs.default(USUAL_TEST_PATHS).describe("What the tester may change, and a worker not."),
  "read-only": Globs.default([]).describe("What no agent may change, besides `.github/`."),
  hidden: Globs.default([]).describe("What only hidden checks can read."),
});

const Budget = z.strictObject({
  attempts: numeric(z.int().min(1).max(100)).default(6).describe("Worker attempts for each task."),
  time: Duration.prefault("2h").describe("Working time. A retry starts it afresh."),
  usd: numeric(z.number().positive()).default(10).describe("Model spend, across all retries."),
  "agent-timeout": Duration.prefault("20m").describe("Time for one agent."),
  "check-timeout": Duration.prefault("10m").describe("Time for one check, and for setup."),
  "proof-time": DurationOrZero.prefault("10m").describe(
    "Time for the proof map and its mutants. `0s` turns both off.",
  ),
});

const Limits = z.strictObject({
  memory: Size.prefault("8gb").describe("Memory of all the processes of one command."),
  processes: numeric(z.int().min(16)).default(1024).describe("Processes of one command."),
  disk: Size.prefault("20gb").describe("Disk space that one command may fill."),
  "file-size": Size.prefault("1gb").describe("The largest file that a command may write."),
});
export type Limits = z.infer<typeof Limits>;

const ModelName = FilledText.refine(
  (name) => !name.includes(", "),
  "must be one model; write several as [cheap, strong]",
).meta({ title: "model" });

const modelOf = (role: string): z.ZodOptional<z.ZodType<string[]>> =>
  listOf(ModelName)
    .refine((models) => models.length > 0, "must name a model")
    .optional()
    .describe(`The ${role}'s model. In a list, the next one follows a failed attempt.`);
const Models = z.strictObject({
  planner: modelOf("planner"),
  tester: modelOf("tester"),
  worker: modelOf("worker"),
  judge: modelOf("judge"),
  debugger: modelOf("debugger"),
  merger: modelOf("merger"),
  setup: modelOf("setup agent"),
});

const Rate = numeric(z.number("must be a number of dollars, such as 0.25").min(0));
const Price = z.strictObject({
  input: Rate.describe("Dollars for a million input tokens."),
  cached: Rate.optional().describe("The same, when read from the cache. `input` if left out."),
  output: Rate.describe("Dollars for a million output tokens."),
});
export type Price = z.infer<typeof Price>;

const VariableName = matching(
  "name",
  /^[A-Za-z_]\w*$/,
  "must be a variable's name alone; give it its value in the workflow",
);

const Host = matching(
  "host",
  /^(\*\.)?[A-Za-z0-9]([A-Za-z0-9.-]*[A-Za-z0-9])?(:\d{1,5})?$/,
  "must be a host alone, like example.com, *.example.com or example.com:8443",
).overwrite((host) => host.toLowerCase());

/** People also write it as a switch, or as a list with no brackets. */
const Causes = z.preprocess(
  (value) => {
    const { data: isOn } = Switch.safeParse(value);
    if (isOn !== undefined) return isOn ? [...CAUSES] : [];
    return typeof value === "string" ? value.split(",") : value;
  },
  listOf(oneOf(CAUSES)),
);

const BotLogin = matching(
  "login",
  /^[\w-]+(\[bot\])?$/,
  'must be a login in quotes, like "dependabot[bot]"',
).overwrite((login) => login.toLowerCase());

export const Config = z.strictObject({
  setup: Script.optional().describe("Installs what the checks need. Inferred when left out."),
  checks: z
    .record(Name, Check)
    .optional()
    .describe("What every slice must pass, by name. Inferred when left out."),
  paths: Paths.prefault({}).describe("Who may read and change which files."),
  budget: Budget.prefault({}).describe("When a run stops."),
  limits: Limits.prefault({}).describe("What one command may use."),
  parallel: numeric(z.int().min(1).max(16)).default(2).describe("Tasks that may work at once."),
  judge: Switch.default(true).describe("Whether a model reviews work that passed its checks."),
  context: oneOf(["fresh", "continued"])
    .default("fresh")
    .describe("With `continued`, a task's workers share one conversation."),
  mode: oneOf(["oneshot", "brainstorm"])
    .default("oneshot")
    .describe("`brainstorm` asks questions before it starts."),
  "keep-green": Causes.default([...CAUSES]).describe(
    "What Ralph mends unasked on its own pull requests. `[]` turns that off.",
  ),
  bots: listOf(BotLogin)
    .default([])
    .describe("The bots whose dependency updates Ralph repairs unasked."),
  profile: Profile.prefault({}).describe("How strict the judge is. Inferred when left out."),
  models: Models.prefault({}).describe("A model for each role."),
  prices: z
    .record(ModelName, Price)
    .default({})
    .describe("What a model costs, by its name, in place of its list price."),
  network: listOf(Host).default([]).describe("Hosts that setup, agents and checks may reach."),
  // Inside the sandbox, nothing has the privilege to listen on a lower port.
  services: listOf(numeric(z.int().min(1024).max(65_535)))
    .default([])
    .describe("The runner's loopback ports that setup, agents and checks may reach."),
  env: listOf(VariableName).default([]).describe("Variables passed to setup, agents and checks."),
});
export type Config = z.infer<typeof Config>;

export function readConfig(text: string, name = CONFIG_PATH): Config {
  if (text.length > MAX_CONFIG_LENGTH) {
    throw new RalphError(
      `${name} is longer than ${MAX_CONFIG_LENGTH} characters. Move long commands into scripts.`,
    );
  }
  return readYaml({ name, text, namedSection: "checks" }, Config);
}
