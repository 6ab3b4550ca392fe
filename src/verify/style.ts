// No worker may touch a frozen test, so one that fails the formatter would sink its task.
import { basename } from "node:path/posix";
import { type CheckResult, hasFailed, type RequiredCheck } from "./check.ts";
import type { Verifier } from "./verifier.ts";
import type { View } from "./workspace/workspaces.ts";

const IS_ABOUT_STYLE =
  /lint|format|fmt|style|prettier|biome|ruff|black|flake8|isort|rubocop|clippy|spotless|\b(xo|standard|vet)\b/i;

/** How compilers and linters say that something which a test uses does not exist yet. */
const MISSING_CODE = new RegExp(
  [
    /cannot find|can't find|could not (find|resolve)|unable to (resolve|import)|not found|no such file/,
    /unresolved|undefined|undeclared|not defined|does not (exist|provide)|not exported|missing (export|import|module)/,
    /no (exported )?(member|attribute|module|name|method|field)|no-(undef|member|unsafe|missing-import)/,
    /error TS\d+|error\[E\d+\]|too (many|few) arguments|not enough arguments|unexpected keyword/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "i",
);

/** A formatter or linter that fails on these new test `files`, and not for want of the code. */
export async function styleFailure(
  verifier: Verifier,
  view: View,
  { required, files }: { required: RequiredCheck[]; files: string[] },
): Promise<CheckResult | undefined> {
  const checks = required.filter(
    ({ kind, name, run, expectation }) =>
      kind === "repository" &&
      expectation.required.length === 0 &&
      IS_ABOUT_STYLE.test(`${name} ${run}`),
  );
  for (const check of files.length > 0 ? checks : []) {
    const [result] = (await verifier.verify(view, [check])).results;
    if (result && hasFailed(result) && isAboutStyleOf(files, result)) return result;
  }
  return undefined;
}

export function isAboutStyleOf(files: string[], { log, observed }: CheckResult): boolean {
  if (observed?.changedFiles.some((path) => files.includes(path))) return true;
  const namesOne = files.some((path) => log.includes(basename(path)));
  return (namesOne || log.trim() === "") && !observed?.tests && !MISSING_CODE.test(log);
}
