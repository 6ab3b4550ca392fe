// The parts of workflow and action files that Ralph reads. Other keys are ignored.
import * as z from "zod";
import { withPlainLineEnds } from "../../contract/markdown.ts";
import { MAX_ALIASES, parseYaml } from "../../contract/yaml-syntax.ts";
import type { Folder } from "../folder.ts";

const MAX_LENGTH = 200_000;
const MAX_STEPS = 100;

const Scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String);
const Text = Scalar.optional().catch(undefined);
const Texts = z.record(z.string(), Scalar.catch("")).catch({});
const Input = z.object({ default: z.unknown().optional() }).catch({});
const Inputs = z.record(z.string(), Input).catch({});
export type Inputs = z.infer<typeof Inputs>;

const RunSettings = z.object({ shell: Text, "working-directory": Text });
export type RunSettings = z.infer<typeof RunSettings>;
const Defaults = z.object({ run: RunSettings }).catch({ run: {} });

const StepEntry = RunSettings.extend({
  name: Text,
  if: Text,
  uses: Text,
  run: Text,
  with: Texts,
  env: Texts,
  "continue-on-error": Text,
});
export type StepEntry = z.infer<typeof StepEntry>;
const StepEntries = z.array(StepEntry).max(MAX_STEPS).catch([]);

const ServiceEntry = z.object({
  image: Text,
  env: Texts,
  ports: z.array(Scalar).catch([]),
  options: Text,
  credentials: z.unknown().optional(),
});

const JobEntry = z.object({
  name: Text,
  if: Text,
  "runs-on": z.unknown().optional(),
  "continue-on-error": Text,
  environment: z.unknown().optional(),
  container: z.unknown().optional(),
  strategy: z.object({ matrix: z.unknown().optional() }).catch({}),
  env: Texts,
  defaults: Defaults,
  services: z.record(z.string(), ServiceEntry).catch({}),
  steps: StepEntries,
  uses: Text,
  with: z.record(z.string(), z.unknown()).catch({}),
});
export type JobEntry = z.infer<typeof JobEntry>;

const Trigger = z
  .object({ types: z.union([Scalar, z.array(Scalar)]).optional(), inputs: Inputs })
  .catch({ inputs: {} });

/** One event's name, a list of names, or a mapping from names to settings. */
const Triggers = z.preprocess(
  (on) => {
    const names = typeof on === "string" ? [on] : on;
    return Array.isArray(names) ? Object.fromEntries(names.map((name) => [name, {}])) : on;
  },
  z.record(z.string(), Trigger),
);

export const Workflow = z.object({
  name: Text,
  on: Triggers,
  env: Texts,
  defaults: Defaults,
  jobs: z.record(z.string(), JobEntry),
});
export type Workflow = z.infer<typeof Workflow>;

export const CompositeAction = z.object({ inputs: Inputs, runs: z.object({ steps: StepEntries }) });

/** Undefined for a file that is missing, too long, or not YAML of that shape. */
export async function readFile<Value>(
  root: Folder,
  path: string,
  shape: z.ZodType<Value>,
): Promise<Value | undefined> {
  const text = await root.read(path);
  if (text === undefined || text.length > MAX_LENGTH) return undefined;
  const document = parseYaml(withPlainLineEnds(text));
  if (document.errors.length > 0) return undefined;
  try {
    // The round trip refuses an alias that holds itself.
    return shape.parse(JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: MAX_ALIASES }))));
  } catch {
    return undefined;
  }
}
