// The conditions that a run recorded, in each slice's evidence and for its last job.
import { isDeepStrictEqual } from "node:util";
import * as z from "zod";
import { type Asked, contractOf, type Rules } from "../../contract/contract.ts";
import { type CheckRecord, evidencePath } from "../../contract/evidence.ts";
import { readJson } from "../../contract/json.ts";
import { short } from "../../contract/text.ts";
import type { Versions } from "../toolchain.ts";
import type { Audit } from "./case.ts";
import type { AuditedSlice } from "./commits.ts";

/** How a recorded contract compares with the one here. */
export type ContractChange = "none" | "guidance" | "issue" | "config";

export interface Recorded {
  /** The slice's short commit id. Absent for the last job. */
  slice?: string;
  contract: ContractChange;
  checks: CheckRecord[];
  sandbox?: string;
  setup?: string;
  /** The tree or commit that `setup` was for. */
  tree: string;
  platform?: string;
  toolchain?: Versions;
  ralph?: string;
}

// The hash depends on the order of keys, which parsing these values with `State` could change.
const StoredAsked = z.object({
  issue: z.unknown(),
  guidance: z.array(z.string()).default([]),
  brainstorm: z.object({ turns: z.unknown() }).optional(),
  grants: z.array(z.unknown()).optional(),
});

export async function readRecords(audit: Audit, slices: AuditedSlice[]): Promise<Recorded[]> {
  const { project, state, stateCommit } = audit;
  const now = (await askedAt(audit, stateCommit)) ?? state;

  const records: Recorded[] = [];
  for (const { commit, evidence, digest } of slices) {
    const isCurrent = evidence.contract === contractOf(now, project);
    const saved = isCurrent ? now : ((await askedAtLanding(audit, digest)) ?? now);
    records.push({
      slice: short(commit),
      contract: compareContract(evidence.contract, { saved, now }, project),
      checks: evidence.checks,
      tree: evidence.tree,
      ralph: evidence.ralph,
      ...evidence.environment,
    });
  }

  const { terms, checked, base } = state;
  records.push({
    contract: terms ? compareContract(terms.contract, { saved: now, now }, project) : "config",
    checks: checked?.checks ?? [],
    tree: base.commit,
    sandbox: terms?.sandbox,
    setup: terms?.setup,
  });
  return records;
}

/**
 * A contract is a hash, so it is made again from the request as it was `saved` with it, and the
 * rules here. If that gives another hash, it is the rules that differ.
 */
export function compareContract(
  recorded: string,
  { saved, now }: { saved: Asked; now: Asked },
  rules: Rules,
): ContractChange {
  const asked = earlierForms(saved).find((form) => contractOf(form, rules) === recorded);
  if (!asked) return "config";
  if (!isDeepStrictEqual(asked.issue, now.issue)) return "issue";
  const said = (form: Asked): unknown => [form.guidance, form.brainstorm?.turns, form.grants ?? []];
  return isDeepStrictEqual(said(asked), said(now)) ? "none" : "guidance";
}

/** Guidance and grants may come in between the making of a hash and the next save. */
function earlierForms(saved: Asked): Asked[] {
  const startsOf = <Item>(list: Item[]): Item[][] => [
    list,
    ...list.map((_, i) => list.slice(0, i)),
  ];
  return startsOf(saved.guidance).flatMap((guidance) =>
    startsOf(saved.grants ?? []).map((grants) => ({ ...saved, guidance, grants })),
  );
}

/** A slice's evidence and the state go out in one commit of the state ref. */
async function askedAtLanding(audit: Audit, digest: string): Promise<Asked | undefined> {
  const search = ["rev-list", "--max-count=1", audit.stateCommit, "--", evidencePath(digest)];
  const landing = await audit.project.repo.git(search);
  return landing ? askedAt(audit, landing) : undefined;
}

async function askedAt({ project }: Audit, commit: string): Promise<Asked | undefined> {
  return readJson(await project.repo.readText(commit, "state.json"), StoredAsked);
}
