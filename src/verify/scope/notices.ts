import type { Matcher } from "../../contract/globs.ts";
import type { Notice } from "../../contract/state.ts";
import { isManifest } from "../../ecosystems/all.ts";
import type { Repository } from "../../git/repository.ts";
import { type Change, textOf } from "../../git/trees.ts";
import { dependencyChanges } from "./dependencies.ts";
import { inlineTestsIn } from "./inline-tests.ts";
import { isSteeringFile, steeringEdit } from "./steering.ts";

// These count as runner settings to keep a worker out. A tester's new fixture needs no notice.
const FIXTURES = /(^|\/)(testdata|__snapshots__)\//;

/** The permitted changes that could weaken a check, or that bring in other people's code. */
export async function noticesOf(
  repo: Repository,
  changes: Change[],
  isTest: Matcher,
): Promise<Notice[]> {
  const notices: Notice[] = [];
  for (const { path, before, after } of changes) {
    const note = (kind: Notice["kind"], subject = path): void =>
      void notices.push({ kind, subject });
    if (isTest(path) && before) {
      note(after ? "test-changed" : "test-removed");
    } else if (isSteeringFile(path)) {
      if (!(isTest(path) && FIXTURES.test(path))) note("runner-config");
    } else if (isManifest(path)) {
      const [old, now] = [await textOf(repo, before), await textOf(repo, after)];
      if (steeringEdit(path, old, now)) note("runner-config");
      const changed = dependencyChanges(path, old, now);
      note("dependency", changed.length > 0 ? `${path}: ${changed.join(", ")}` : path);
    } else if (before) {
      const old = inlineTestsIn(path, await textOf(repo, before));
      const now = old.length > 0 ? inlineTestsIn(path, await textOf(repo, after)) : [];
      if (old.some((test) => !now.includes(test))) note("inline-test");
    } else if (!isTest(path) && (await textOf(repo, after)).includes("\0")) {
      note("binary");
    }
  }
  return notices;
}
