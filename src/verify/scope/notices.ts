// The permitted changes that could weaken a check, or that bring in other people's code. A harmless
// change gets no notice, or reviewers would learn to skip them all.
import type { Notice } from "../../contract/state.ts";
import { isLockfile, isManifest } from "../../ecosystems/all.ts";
import { forEachFile } from "../../git/batch.ts";
import type { Repository } from "../../git/repository.ts";
import { byPath, type Change, changesBetween, textOf } from "../../git/trees.ts";
import { altersInlineTests } from "./inline-tests.ts";
import { onlyAddsTests } from "./only-adds.ts";
import { packageEdits } from "./package-edits.ts";
import type { Scope } from "./scope.ts";
import { changedKeys, isSteeringEdit, isSteeringFile } from "./steering.ts";

// These count as runner settings to keep a worker out. A tester's new fixture needs no notice.
const FIXTURES = /(^|\/)(testdata|__snapshots__)\//;

interface Tools {
  repo: Repository;
  scope: Scope;
}

/** For a slice that turns the tree `before` into `tree`. */
export async function noticesOf(
  tools: Tools,
  { base, before, tree }: { base: string; before: string; tree: string },
): Promise<Notice[]> {
  const { repo } = tools;
  const sinceBase = byPath(await changesBetween(repo, base, tree));
  const changes = await changesBetween(repo, before, tree);
  const byFile = await forEachFile(changes, async (change) => {
    const { path } = change;
    // A reviewer never saw the tests of an earlier slice, so only the base's count as existing.
    const found = tools.scope.isTest(path)
      ? await onTest(repo, change, sinceBase.get(path))
      : await onCode(tools, change);
    return found.map((notice): Notice => ({ ...notice, path }));
  });
  const notices = byFile.flat();

  // A lockfile only follows its manifest, unless it changes alone.
  if (notices.some(({ kind }) => kind === "dependency")) return notices;
  const lockfiles = changes.map(({ path }) => path).filter(isLockfile);
  return [
    ...notices,
    ...lockfiles.map((path): Notice => ({ kind: "dependency", subject: path, path })),
  ];
}

async function onTest(
  repo: Repository,
  change: Change,
  whole: Change | undefined,
): Promise<Notice[]> {
  const { path: subject, after } = change;
  if (isSteeringFile(subject) && !FIXTURES.test(subject) && after) {
    return [{ kind: "runner-config", subject }];
  }
  if (!whole?.before || !change.before) return [];
  if (!after) return [{ kind: "test-removed", subject }];
  const isHarmless = (await onlyAddsTests(repo, change)) || (await onlyAddsTests(repo, whole));
  return isHarmless ? [] : [{ kind: "test-changed", subject }];
}

async function onCode({ repo, scope }: Tools, { path, before, after }: Change): Promise<Notice[]> {
  const [old, now] = [await textOf(repo, before), await textOf(repo, after)];
  const notices: Notice[] = [];
  const note = (kind: Notice["kind"], subject = path): void => void notices.push({ kind, subject });

  const packages = isManifest(path) ? packageEdits(path, old, now) : [];
  if (packages.length > 0) note("dependency", `${path}: ${packages.join(", ")}`);
  if (scope.isSteering(path)) note("runner-config");
  else if (isManifest(path) && isSteeringEdit(path, old, now)) {
    notices.push({ kind: "runner-config", subject: path, keys: changedKeys(path, old, now) });
  }

  if (altersInlineTests({ path, old, now })) note("inline-test");
  if (!before && now.includes("\0")) note("binary");
  return notices;
}
