// What is known of a branch once its checks have run, whether they pass or not.
import { CONFIG_PATH } from "../../contract/config.ts";
import type { CheckRecord } from "../../contract/evidence.ts";
import type { Findings } from "../../contract/findings.ts";
import { codeChanges } from "../proof/changes.ts";
import { noticesOf } from "../scope/notices.ts";
import { changesTests } from "../scope/test-parts.ts";
import { unreachedIn } from "../unreached.ts";
import type { CheckedHead } from "./compare.ts";
import { type Branch, isSetting } from "./trees.ts";

export async function describe(branch: Branch, checked: CheckedHead): Promise<Findings> {
  const { project, base, head } = branch;
  const { view, verdict, compared } = checked;
  const notices = await noticesOf(project, { base, before: base, tree: view.tree });
  const failed = verdict.failures.filter(({ log }) => log.trim());
  const flakyOnBase = compared.flatMap(({ flaky }) => flaky);
  return {
    outcome: "broken",
    head,
    base,
    checks: await recordsOf(branch, checked),
    logs: failed.map(({ record, log }) => ({ check: record.name, log })),
    tests: [],
    weakened: [],
    renamed: [],
    changes: await kindsOfChange(branch),
    notices: notices.filter(({ path = "" }) => !project.scope.isHidden(path)),
    flaky: [...new Set([...flakyOnBase, ...checked.flaky])],
    flakyOnBase,
    hunks: [],
    recipe: project.config.checks ? undefined : project.environment.recipe,
    warnings: [...project.environment.missing],
  };
}

/** An old failure may keep the rest of its check from running. */
async function recordsOf(
  { project }: Branch,
  { view, verdict }: CheckedHead,
): Promise<CheckRecord[]> {
  const records: CheckRecord[] = [];
  for (const { record } of verdict.results) {
    const check = project.checks.find(({ run }) => run === record.run);
    const isTolerated = check && record.status === "tolerated";
    const unreached = isTolerated ? await unreachedIn(project, view, check) : undefined;
    records.push({ ...record, unreached });
  }
  return records;
}

async function kindsOfChange(branch: Branch): Promise<Findings["changes"]> {
  const { project, base, head, changes, testFiles } = branch;
  const inTests = await Promise.all(changes.map((change) => changesTests(project, change)));
  const inCode = await codeChanges(project, base, head);
  return {
    code: inCode.some(({ path }) => !isSetting(branch, path) && !testFiles.includes(path)),
    tests: inTests.includes(true) || testFiles.length > 0,
    config: changes.some(({ path }) => path === CONFIG_PATH),
  };
}
