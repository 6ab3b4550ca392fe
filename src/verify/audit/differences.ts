// What differs between the conditions that a run recorded and those of the audit.
import { count } from "../../contract/text.ts";
import { RALPH_VERSION } from "../../contract/version.ts";
import type { Check } from "../check.ts";
import type { Project } from "../project.ts";
import { PLATFORM } from "../provenance.ts";
import { isKnownTool, type Versions } from "../toolchain.ts";
import { isSameCheck, missingFrom } from "./left-out.ts";
import type { Recorded } from "./records.ts";

const MOST_SLICES_NAMED = 3;

interface Here {
  checks: Check[];
  sandbox: string;
  setup: string;
  platform: string;
  toolchain: Versions;
  ralph: string;
}

/** One line for each difference, however many records share it. */
export async function differencesIn(project: Project, records: Recorded[]): Promise<string[]> {
  const found = new Map<string, Recorded[]>();
  for (const record of records) {
    const here: Here = {
      checks: project.checks,
      sandbox: project.sandbox.name,
      setup: await project.workspaces.setupFor(record.tree),
      platform: PLATFORM,
      toolchain: await project.toolchain.versionsOf(Object.keys(record.toolchain ?? {})),
      ralph: RALPH_VERSION,
    };
    for (const line of differences(record, here)) {
      found.set(line, [...(found.get(line) ?? []), record]);
    }
  }
  return [...found].map(([line, sharing]) => `${namesOf(sharing)}: ${line}`);
}

export function differences(record: Recorded, here: Here): string[] {
  const command = (text: string | undefined): string | undefined =>
    text === "" ? "empty" : text && `\`${text}\``;
  return [
    ...inContract(record, here.checks),
    ...changed("the setup", command(record.setup), command(here.setup)),
    ...changed("the sandbox", record.sandbox, here.sandbox),
    ...changed("the platform", record.platform, here.platform),
    ...inToolchain(record, here.toolchain),
    ...changed("Ralph's version", record.ralph, here.ralph),
  ];
}

/** Nothing for what was not recorded. */
function changed(what: string, then: string | undefined, now: string | undefined): string[] {
  if (then === undefined || then === now) return [];
  return [`${what} differs: it was ${then}, and is ${now} here.`];
}

function inContract(record: Recorded, here: Check[]): string[] {
  switch (record.contract) {
    case "none":
      return [];
    case "guidance":
      return ["made before later guidance, so under an older contract. That is no fault."];
    case "issue":
      return ["made before the issue was edited, so under an older contract. That is no fault."];
    case "config":
      return [
        "the contract differs: the config read here has other checks or paths.",
        ...inChecks(record, here),
      ];
  }
}

function inChecks({ checks: recorded }: Recorded, here: Check[]): string[] {
  const missing = missingFrom(here, recorded);
  const lines = missing.map(({ name, run }) => {
    const namesake = here.find((check) => check.name === name);
    const was = run === undefined ? "hidden" : `\`${run}\``;
    if (!namesake) return `the check "${name}" (${was}) is not in the config here.`;
    const is = namesake.kind === "hidden" ? "hidden" : `\`${namesake.run}\``;
    return `the check "${name}" differs: it was ${was}, and is ${is} here.`;
  });

  for (const check of here) {
    if (missing.some(({ name }) => name === check.name)) continue;
    if (!recorded.some((record) => isSameCheck(check, record))) {
      lines.push(`the check "${check.name}" runs here, and was not recorded.`);
    } else if (check.kind === "hidden") {
      lines.push(`the hidden check "${check.name}" may differ: its command is never recorded.`);
    }
  }
  return lines;
}

function inToolchain({ slice, toolchain }: Recorded, here: Versions): string[] {
  if (!toolchain) return slice ? ["no toolchain was recorded, so none is compared."] : [];
  return Object.entries(toolchain).flatMap(([name, version]) => {
    if (!isKnownTool(name)) return [`${name} was ${version}. This Ralph cannot compare it.`];
    if (here[name] === version) return [];
    return [
      `the toolchain differs: ${name} was ${version}, and is ${here[name] ?? "missing"} here.`,
    ];
  });
}

function namesOf(records: Recorded[]): string {
  const slices = records.flatMap(({ slice }) => slice ?? []);
  const names = slices.length > MOST_SLICES_NAMED ? [count(slices.length, "slice")] : slices;
  return [...names, ...(slices.length < records.length ? ["the last job"] : [])].join(", ");
}
