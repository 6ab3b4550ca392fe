// `frozen.json`: the frozen tests of work that has not landed, as the state ref keeps them.
import * as z from "zod";
import { CheckRecord, Observation } from "../contract/evidence.ts";
import { readJson } from "../contract/json.ts";
import { TestResult } from "../contract/test-result.ts";
import { Expectation } from "./expectation.ts";
import type { Frozen } from "./frozen.ts";

// `standard` and `retired` are the stored names of `expectation` and `removed`.
const Stored = z.object({
  version: z.literal(1),
  parent: z.string(),
  frozen: z.object({
    on: z.string(),
    tree: z.string(),
    files: z.array(z.string()),
    checks: z.array(
      z.object({
        name: z.string(),
        kind: CheckRecord.shape.kind,
        run: z.string(),
        timeoutMs: z.number(),
        observed: Observation,
        standard: Expectation,
      }),
    ),
    retired: z.array(TestResult),
    failure: z.string(),
  }),
});

/** `parent` is the commit that the tests were put on. */
export function frozenText(parent: string, { checks, removed, ...frozen }: Frozen): string {
  const stored = checks.map((check) => ({ ...check, standard: check.expectation }));
  const file = { version: 1, parent, frozen: { ...frozen, checks: stored, retired: removed } };
  return `${JSON.stringify(Stored.parse(file), null, 1)}\n`;
}

export function readFrozen(text: string): { parent: string; frozen: Frozen } | undefined {
  const stored = readJson(text, Stored);
  if (!stored) return undefined;

  const { checks, retired, ...frozen } = stored.frozen;
  const renamed = checks.map(({ standard, ...check }) => ({ ...check, expectation: standard }));
  return {
    parent: stored.parent,
    frozen: { ...frozen, checks: renamed, removed: retired, flaky: [] },
  };
}
