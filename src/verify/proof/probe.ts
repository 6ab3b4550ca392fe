// Runs the checks on a tree with one change undone, to see which of them notices.
import type { Observation } from "../../contract/evidence.ts";
import type { Hunk } from "../../contract/state.ts";
import { isWholeFile, labelOf } from "../../contract/test-result.ts";
import { assess } from "../expectation.ts";
import type { RequiredCheck, Verifier } from "../verifier.ts";
import { SetupFailed, type View } from "../workspace/workspaces.ts";
import type { Witness } from "./witnesses.ts";

/** Undoing a change may make an endless loop, which must not eat the whole budget. */
const PATIENCE = { times: 10, leastMs: 30_000 };

export type Finding = Pick<Hunk, "status" | "test">;

export const UNCHECKED: Finding = { status: "unchecked", test: null };
const NEEDED: Finding = { status: "needed", test: null };
const UNPROVEN: Finding = { status: "unproven", test: null };

export interface Probe {
  verifier: Verifier;
  witnesses: Witness[];
  /** Tests whose failure says nothing. */
  flaky: string[];
  /** In milliseconds since 1970. */
  deadline: number;
}

export async function findingOn(view: View, probe: Probe): Promise<Finding> {
  let finding = UNPROVEN;
  for (const witness of probe.witnesses) {
    const said = await ask(witness, view, probe);
    if (said.status === "pinned") return said;
    if (said === UNCHECKED) return finding === NEEDED ? NEEDED : UNCHECKED;
    // A test may still pin what a linter or a build has noticed.
    if (said === NEEDED) finding = NEEDED;
  }
  return finding;
}

async function ask(witness: Witness, view: View, probe: Probe): Promise<Finding> {
  const { gate, record } = witness;
  const left = probe.deadline - Date.now();
  if (left <= 0) return UNCHECKED;

  const patience = Math.min(gate.timeoutMs, Math.max(PATIENCE.leastMs, PATIENCE.times * record.ms));
  try {
    const check = { ...gate, timeoutMs: Math.min(patience, left) };
    const { observed } = await probe.verifier.observe(view, check);
    return observed.killed && left < patience ? UNCHECKED : read(witness, observed, probe.flaky);
  } catch (error) {
    if (error instanceof SetupFailed) return NEEDED;
    throw error;
  }
}

function read(witness: Witness, observed: Observation, flaky: string[]): Finding {
  const { gate } = witness;
  const { status, failing, problems } = assess(gate.standard, observed);
  const named = failing.filter((test) => !isWholeFile(test)).map(labelOf);
  const test = named.find((label) => !flaky.includes(label));

  if (test) return { status: "pinned", test: gate.kind === "hidden" ? nameOf(gate) : test };
  if (status !== "failed" || named.length === problems.length) return UNPROVEN;
  return isUnnamedTest(witness) && !observed.killed
    ? { status: "pinned", test: nameOf(gate) }
    : NEEDED;
}

/** A check that names no tests is itself the test, unless it is a linter, a build or the like. */
function isUnnamedTest({ gate, record }: Witness): boolean {
  const isTest = gate.kind !== "repository" || /test|spec/i.test(gate.name);
  return isTest && record.counts === undefined;
}

function nameOf({ kind, name, run }: RequiredCheck): string {
  return kind === "hidden" ? `${name} (hidden)` : run;
}
