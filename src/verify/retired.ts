// Tests that were taken away on purpose, by the tester or a person, and so are no longer required.
import type { Observation } from "../contract/evidence.ts";
import type { TestResult } from "../contract/test-result.ts";
import { intersection, isIn, isWholeFile, passedIn, without } from "../contract/test-result.ts";
import { type Change, changesBetween, textOf } from "../git/trees.ts";
import type { Lab } from "./lab.ts";
import type { Check } from "./verifier.ts";
import { SetupFailed, type View } from "./workspace/workspaces.ts";

/** Of the tests that `check` showed passing `before`, on `from`, those that the view has dropped. */
export async function retiredSince(
  lab: Lab,
  { from, view, check }: { from: string; view: View; check: Check },
  before: TestResult[],
): Promise<TestResult[]> {
  if (before.length === 0) return [];
  const edits = (await changesBetween(lab.repo, from, view.tree)).filter((edit) => edit.before);
  const mayHold = ({ path }: Change, test: TestResult): boolean => {
    if (path === test.file || (path.endsWith(".rs") && test.file.endsWith(".rs"))) return true;
    return (check.kind === "repository" || isIn(path, test)) && lab.scope.isTest(path);
  };
  // A test that vanishes with no edit to a test has been silenced, not retired.
  const touched = before.filter((test) => edits.some((edit) => mayHold(edit, test)));
  if (touched.length === 0) return [];

  const observed = await observe(lab, view, check);
  const present = observed?.tests?.filter(({ status }) => status !== "skipped") ?? [];
  const gone = intersection(without(before, present), touched);
  if (observed && ranThrough(observed)) return gone;

  // Tests also vanish when their file cannot load yet. Then only the text can tell.
  const textOn = async (side: "before" | "after"): Promise<string> =>
    (await Promise.all(edits.map((edit) => textOf(lab.repo, edit[side])))).join("\n");
  const [old, now] = [await textOn("before"), await textOn("after")];
  return gone.filter(({ file, name }) => {
    const title = name.split(/ > |::/).at(-1) ?? "";
    const isDeleted = edits.some(({ path, after }) => path === file && !after);
    return isDeleted || (old.includes(title) && !now.includes(title));
  });
}

function ranThrough({ tests = [], killed }: Observation): boolean {
  return !killed && !tests.some(isWholeFile) && passedIn(tests).length > 0;
}

async function observe(lab: Lab, view: View, check: Check): Promise<Observation | undefined> {
  try {
    return (await lab.verifier.observe(view, check)).observed;
  } catch (error) {
    if (error instanceof SetupFailed) return undefined;
    throw error;
  }
}
