import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runEvidenceOf } from "../contract/run-evidence.ts";
import type { State } from "../contract/state.ts";

/** Gives the file's path, or nothing if the run has no head to vouch for. */
export async function writeEvidence(state: State): Promise<string> {
  const content = runEvidenceOf(state);
  if (!content) return "";
  // The runner keeps this folder until the job ends, and the sandbox cannot see into it.
  const folder = await mkdtemp(join(process.env.RUNNER_TEMP || tmpdir(), "evidence-"));
  const path = join(folder, "ralph-evidence.json");
  await writeFile(path, content);
  return path;
}
