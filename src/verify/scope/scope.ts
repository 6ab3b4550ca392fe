// Who may change what. The tree that is checked holds only an agent's permitted changes.
import { posix } from "node:path";
import type { Config } from "../../contract/config.ts";
import { type Matcher, matcher } from "../../contract/globs.ts";
import { isGitHubPath } from "../../contract/grant.ts";
import type { Secrets } from "../../contract/secrets.ts";
import type { TestResult } from "../../contract/test-result.ts";
import { isManifest } from "../../ecosystems/all.ts";
import { forEachFile } from "../../git/batch.ts";
import type { Repository } from "../../git/repository.ts";
import { type Change, SUBMODULE, SYMLINK, textOf } from "../../git/trees.ts";
import { swapIn } from "./dependencies.ts";
import { alteredAmong, altersInlineTests, type FileEdit, inlineTestsIn } from "./inline-tests.ts";
import { isRefusedFile, isSteeringFile, isUnreadable } from "./steering.ts";
import { filesShowing, gainsFocus, signsOfTampering } from "./tampering.ts";
import { isShared } from "./test-parts.ts";
import { type TestPaths, testPathsOn } from "./test-paths.ts";
import { haveSameRegions, objectionToTestersEdit, withoutRegions } from "./test-regions.ts";

/** GitHub warns from here, and refuses a push at twice this. */
const MAX_FILE_BYTES = 50 * 2 ** 20;

export interface Writer {
  role: "tester" | "worker";
  /** Globs of the files that define a check. */
  protect: string[];
  /** Files seen to hold tests that this writer must leave alone, wherever they lie. */
  testFiles: Set<string>;
  /** The tests that prove a task. Even inside a source file, these must stay as they are. */
  proof?: TestResult[];
  /** The files that testers wrote. A worker may change the code in them, and no test region. */
  frozen?: string[];
  /** Globs that narrow the writable paths for this run. */
  only?: string[];
  /** By path, what the merger of an update has to resolve. */
  conflicts?: Map<string, Conflict>;
  /** Even the inline tests that prove no task must stay as they are. */
  keepsInlineTests?: boolean;
  /** Whether the file says which version of a package a bot's update installs. */
  isPinned?: Matcher;
}

export interface Conflict {
  /** The merger may then write tests. Both sides' versions of them are run as well. */
  isOfTests: boolean;
  objectionTo(resolved: string): string | undefined;
}

export interface Violation {
  path: string;
  reason: string;
}

interface ScopeOptions {
  repo: Repository;
  base: string;
  paths: Config["paths"];
  secrets: Secrets;
  /** The scripts that inferred checks start. */
  scripts?: string[];
  unpushable?(path: string): string | undefined;
}

export class Scope {
  readonly testPaths: TestPaths;
  readonly isTest: Matcher;
  readonly isHidden: Matcher;
  /** The scripts that inferred checks start, without those that are tests. */
  readonly scripts: string[];
  private readonly isReadOnly: Matcher;
  private readonly isWritable: Matcher;
  private readonly exempt: string[];
  private readonly repo: Repository;
  private readonly base: string;
  private readonly secrets: Secrets;
  private readonly unpushable: ScopeOptions["unpushable"];

  static async open(options: ScopeOptions): Promise<Scope> {
    const { repo, base, paths } = options;
    return new Scope(options, await testPathsOn(repo, base, paths.tests));
  }

  private constructor(options: ScopeOptions, testPaths: TestPaths) {
    const { repo, base, paths, secrets, scripts = [], unpushable } = options;
    this.scripts = scripts.filter((path) => !testPaths.isTest(path));
    this.unpushable = unpushable;
    this.repo = repo;
    this.base = base;
    this.secrets = secrets;
    this.testPaths = testPaths;
    this.isTest = testPaths.isTest;
    this.isHidden = matcher(paths.hidden);
    this.isReadOnly = matcher(paths["read-only"]);
    this.isWritable = matcher(paths.write);
    this.exempt = paths.write;
  }

  /** Whether all of this file steers the checks. Under a test path it is the tester's. */
  isSteering(path: string): boolean {
    return (isSteeringFile(path) || this.scripts.includes(path)) && !this.isTest(path);
  }

  /** Whether a change to this file may steer the checks, and the config does not allow that. */
  needsTrust(path: string): boolean {
    const maySteer = this.isSteering(path) || (isManifest(path) && !this.isTest(path));
    return maySteer && !this.exempt.includes(path);
  }

  /** `hidden` are the paths that the writer could not see. */
  async divide(
    changes: Change[],
    writer: Writer,
    hidden: string[],
  ): Promise<{ permitted: Change[]; violations: Violation[] }> {
    const isProtected = matcher(writer.protect);
    const reasons = new Map<string, string>();
    const objections = await forEachFile(
      changes,
      async (change) =>
        (await this.kindObjection(change)) ??
        (await this.roleObjection(change, writer, isProtected)) ??
        (await this.contentObjection(change)),
    );
    for (const [i, { path }] of changes.entries()) {
      if (objections[i]) reasons.set(path, objections[i]);
    }
    // Git lets a file replace a whole folder, and a folder a file.
    const kept = [...reasons.keys(), ...hidden];
    for (const { path, after } of changes) {
      const clashes = (other: string): boolean =>
        other.startsWith(`${path}/`) || path.startsWith(`${other}/`);
      if (after && kept.some(clashes)) reasons.set(path, "it would replace a protected path");
    }
    return {
      permitted: changes.filter(({ path }) => !reasons.has(path)),
      violations: [...reasons].map(([path, reason]) => ({ path, reason })),
    };
  }

  /** Why no agent at all may write this path, if none may. */
  closed(path: string): string | undefined {
    if (isGitHubPath(path)) return ".github/ is always read-only";
    if (this.isReadOnly(path) || this.isHidden(path)) return "it is read-only";
    if (!this.isWritable(path) && !this.isTest(path)) return "it is outside the writable paths";
    return this.unpushable?.(path);
  }

  /** Asked first, since the other objections read the file. */
  private async kindObjection({ path, after }: Change): Promise<string | undefined> {
    if (!after) return undefined;
    if (after.mode === SUBMODULE) return "it is a git repository of its own";
    if (/[\uFFFD\p{Cc}]/u.test(path)) return "its name is not printable UTF-8";
    const size = await this.repo.sizeOf(after.id);
    return size > MAX_FILE_BYTES ? `it is larger than ${MAX_FILE_BYTES / 2 ** 20} MB` : undefined;
  }

  private async roleObjection(
    { path, before, after }: Change,
    writer: Writer,
    isProtected: Matcher,
  ): Promise<string | undefined> {
    const closed = this.closed(path);
    if (closed) return closed;
    const [old, now] = await Promise.all([textOf(this.repo, before), textOf(this.repo, after)]);
    const edit = { path, old, now };
    const hasRegions = isShared({ scope: this }, path);

    if (writer.role === "tester") {
      const isEdit = before?.mode === after?.mode && after?.mode !== SYMLINK;
      if (hasRegions && isEdit && !isSteeringFile(path)) {
        const altered = alteredAmong(writer.proof ?? [], edit);
        const objection = altered ? "it defines a check" : objectionToTestersEdit(old, now);
        if (objection) return objection;
      } else if (!this.isTest(path)) {
        return "a tester writes only test paths";
      }
      if (path.split("/").includes("node_modules")) return "it would shadow an installed package";
      if (gainsFocus(edit)) return "its `.only` would silence other tests";
      const definesCheck = before && (isProtected(path) || writer.testFiles.has(path));
      return definesCheck ? "it defines a check" : undefined;
    }

    if (isProtected(path)) return "it defines a check";
    const conflict = writer.conflicts?.get(path);
    const loss = conflict?.objectionTo(now);
    if (loss) return loss;
    if (conflict?.isOfTests) {
      if (gainsFocus(edit)) return "its `.only` would silence other tests";
      if (!hasRegions) return undefined;
      return this.tamperingObjection({ ...edit, now: withoutRegions(now) });
    }
    if (!conflict && writer.isPinned?.(path)) {
      return "the packages must stay as the bot's update has them";
    }
    if (writer.keepsInlineTests && altersInlineTests(edit)) {
      return "it changes an inline test, and nobody has asked for that";
    }
    if (this.isTest(path)) return "only the tester may change test paths";
    if (writer.only && !matcher(writer.only)(path)) return "the brief leaves it out of scope";
    // Cargo names a crate's root as the file of all its inline tests.
    const holdsTests = writer.testFiles.has(path) && !path.endsWith(".rs");
    if (holdsTests && inlineTestsIn(path, old).length === 0) return "it holds tests";
    const isFrozen = hasRegions && writer.frozen?.includes(path);
    if (isFrozen && !haveSameRegions(old, now)) {
      return "only the tester may change its `#[cfg(test)]` modules and `#[test]` functions";
    }
    if (this.exempt.includes(path)) return undefined;

    const altered = alteredAmong(writer.proof ?? [], edit);
    if (altered) return `it changes ${altered}, an inline test that proves the task`;
    if (isRefusedFile(path)) return "it would change how the checks run";
    if (isManifest(path) && after?.mode === SYMLINK) return "a manifest may not be a link";
    // The checks must pass without such a change too, so it may well speak of the test runner.
    if (this.isSteering(path)) return objectionToManifestEdit(edit);
    const written = isFrozen ? withoutRegions(now) : now;
    return objectionToManifestEdit(edit) ?? this.tamperingObjection({ ...edit, now: written });
  }

  private async tamperingObjection({ path, now }: FileEdit): Promise<string | undefined> {
    const isSource = (path: string): boolean => !this.isTest(path) && !isSteeringFile(path);
    for (const sign of signsOfTampering(path, now)) {
      const isUsual = (await filesShowing(this.repo, this.base, sign)).some(isSource);
      if (!isUsual) return `it reaches into the test run: ${sign}`;
    }
    return undefined;
  }

  private async contentObjection({ path, before, after }: Change): Promise<string | undefined> {
    if (!after) return undefined;
    const text = await textOf(this.repo, after);
    if (after.mode === SYMLINK && escapes(path, text)) return "it links out of the repository";
    const secrets = this.secrets.foundIn(`${path}\n${text}`);
    const old = secrets.length > 0 ? await textOf(this.repo, before) : "";
    return secrets.some((secret) => !old.includes(secret)) ? "it holds a secret" : undefined;
  }
}

function objectionToManifestEdit({ path, old, now }: FileEdit): string | undefined {
  if (!isManifest(path)) return undefined;
  return isUnreadable(path, now) ? "it can no longer be read" : swapIn(path, old, now);
}

function escapes(link: string, target: string): boolean {
  // After a name, which may be a link itself, there is no telling where `..` leads.
  const isPlain = !target
    .replace(/^(\.\.?\/)*(\.\.$)?/, "")
    .split("/")
    .includes("..");
  const [first] = posix.join(posix.dirname(link), target).split("/");
  return posix.isAbsolute(target) || !isPlain || first === ".." || first === ".git";
}
