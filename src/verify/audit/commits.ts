// The part of an audit that runs nothing: whether commits, trailers, evidence and state agree.
import { sha256 } from "../../contract/digest.ts";
import { Evidence, evidencePath } from "../../contract/evidence.ts";
import { readJson } from "../../contract/json.ts";
import { oneLine, short } from "../../contract/text.ts";
import { isLockfile } from "../../ecosystems/all.ts";
import { sliceMessage } from "../../git/slice-message.ts";
import { changesBetween } from "../../git/trees.ts";
import { automaticMerge } from "../merge/automatic.ts";
import { conflictsOf } from "../merge/resolution.ts";
import { changesTests, isShared, withTestsFrom } from "../scope/test-parts.ts";
import { type Audit, Discrepancy } from "./case.ts";

export interface AuditedSlice {
  commit: string;
  evidence: Evidence;
  digest: string;
}

/** Accounts for every commit on the branch, and gives the slices, oldest first. */
export async function readSlices(audit: Audit): Promise<AuditedSlice[]> {
  const { project, state, head } = audit;
  if (!(await project.repo.isAncestor(state.base.commit, head))) {
    throw new Discrepancy(`The branch is not built on its base, ${short(state.base.commit)}.`);
  }

  const slices: AuditedSlice[] = [];
  const commits = await project.repo.commitsBetween(state.base.commit, head);
  for (const commit of commits) {
    if (state.adopted.includes(commit)) {
      await noteAdopted(audit, commit, slices);
    } else {
      slices.push(await readSlice(audit, commit));
    }
  }

  const recorded = [...state.slices.map(({ commit }) => commit), state.head ?? head];
  const missing = recorded.find((commit) => !commits.includes(commit));
  if (missing) {
    throw new Discrepancy(
      `The run's commit ${short(missing)} is not on the branch. If your copy of the branch is old, update it.`,
    );
  }
  return slices;
}

async function noteAdopted(audit: Audit, commit: string, earlier: AuditedSlice[]): Promise<void> {
  const { repo } = audit.project;
  const byline = await repo.git(["log", "-1", "--format=%an: %s", commit]);
  audit.tell("note", `${short(commit)} is not Ralph's. Only the head's checks cover it. ${byline}`);

  const frozen = earlier.flatMap(({ evidence }) => evidence.frozen.files);
  for (const change of await changesBetween(repo, `${commit}^`, commit)) {
    const { path } = change;
    if (!frozen.includes(path)) continue;
    if (isShared(audit.project, path) && !(await changesTests(audit.project, change))) continue;
    audit.tell("note", `${short(commit)} edits the frozen ${path}.`);
  }
}

async function readSlice(audit: Audit, commit: string): Promise<AuditedSlice> {
  const { project, state } = audit;
  const wrong = (what: string): Error => new Discrepancy(`Commit ${short(commit)} ${what}`);
  const format = "--format=%T%n%P%n%(trailers:only,unfold)";
  const [tree, parents, ...lines] = (await project.repo.git(["log", "-1", format, commit])).split(
    "\n",
  );
  const trailers = lines.filter(isTrailer);

  const [, digest] = /^Ralph-Evidence: sha256:([0-9a-f]{64})$/m.exec(trailers.join("\n")) ?? [];
  if (!digest) throw wrong("has no evidence, and Ralph has not adopted it. A retry checks it.");
  if (!trailers.includes(`Ralph-Tree: ${tree}`)) {
    throw wrong("does not hold the tree that was checked. It was amended or rebased.");
  }

  const evidence = await readEvidence(audit, digest, commit);
  if (evidence.tree !== tree) throw wrong("names evidence that is about another tree.");
  const { parent, merged } = evidence;
  if (parents !== (merged ? `${parent} ${merged}` : parent)) {
    throw wrong("is not on the parent that its evidence names.");
  }
  if (merged && !(await project.repo.isAncestor(merged, state.base.commit))) {
    throw wrong("merges a commit that the base does not have.");
  }
  if (evidence.checks.some(({ status }) => status === "failed")) {
    throw wrong("names evidence in which a check failed.");
  }

  const expected = sliceMessage({ titles: ["Subject"] }, evidence, digest)
    .split("\n")
    .filter(isTrailer);
  const odd = [...trailers, ...expected].find(
    (line) => trailers.includes(line) !== expected.includes(line),
  );
  if (odd) throw wrong(`and its evidence disagree on "${oneLine(odd)}".`);
  if (!state.slices.some((slice) => slice.commit === commit && slice.evidence === digest)) {
    throw wrong("is not a commit that the run made. It was reworded or copied.");
  }

  const violation = await violationIn(audit, evidence);
  if (violation) {
    throw wrong(`${violation} If the rules changed during the run, add --config-from.`);
  }
  return { commit, evidence, digest };
}

function isTrailer(line: string): boolean {
  return /^Ralph-/i.test(line);
}

async function readEvidence(audit: Audit, digest: string, commit: string): Promise<Evidence> {
  const path = evidencePath(digest);
  const wrong = (what: string): Error =>
    new Discrepancy(`The evidence of commit ${short(commit)}, ${path}, ${what}`);

  const content = await audit.project.repo.readFile(audit.stateCommit, path);
  if (!content) throw wrong("is missing from the state.");
  if (sha256(content) !== digest) throw wrong("has been changed: it no longer has that digest.");
  const evidence = readJson(String(content), Evidence);
  if (!evidence) throw wrong("is not in a format that this version of Ralph reads.");
  return evidence;
}

/** The tester's work must be a tester's to write, and all the rest a worker's. */
async function violationIn({ project }: Audit, evidence: Evidence): Promise<string | undefined> {
  const { parent, merged, tree, frozen } = evidence;
  const checks = Object.values(project.config.checks ?? {});
  const protect = checks.flatMap((check) => check.protect);
  // Of an update, only what git does not merge by itself is an agent's work.
  const merge = merged ? await automaticMerge(project, { head: parent, base: merged }) : undefined;
  const rules = {
    protect,
    testFiles: new Set<string>(),
    frozen: frozen.files,
    conflicts: merge && (await conflictsOf(project, merge)),
  };
  const old = merge?.unmarked ?? (await project.repo.treeOf(parent));
  const tests = await withTestsFrom(project, old, { source: tree, files: frozen.files });
  const changes = {
    tester: await changesBetween(project.repo, old, tests),
    worker: await changesBetween(project.repo, tests, tree),
  };

  for (const role of ["tester", "worker"] as const) {
    // Ralph itself brings lockfiles up to date.
    const own = changes[role].filter(({ path }) => !isLockfile(path));
    const [first] = (await project.scope.divide(own, { role, ...rules }, [])).violations;
    if (first) return `changes ${first.path}, which a ${role} may not: ${first.reason}.`;
  }
  return undefined;
}
