// The checks that a package's scripts give.
import { type Purpose, tasksOf } from "../ci/purpose.ts";
import { type Statement, statementsOf } from "../ci/statements.ts";
import type { Commands, Inferred } from "../ecosystem.ts";
import { inEachFolder } from "../in-folder.ts";
import { isAside } from "../subfolders.ts";
import { membersOf, type Package, type Program, packageIn } from "./package.ts";

export interface ScriptRunner {
  program: Program;
  /** Runs the script named `test`. */
  test: string;
  /** Runs the text of a script, with the packages' programs at hand. */
  exec?(script: string): string;
  /** Its own test runner, for a package that has test files and no script for them. */
  builtIn?: string;
}

const TEST_FOLDERS = ["test", "tests", "spec", "__tests__"];
const TEST_FILE = /[._](test|spec)\.[cm]?[jt]sx?$/;
const OTHER_CHECKS = ["lint", "typecheck", "build"];
const OTHER_TYPE_CHECKS = ["type-check", "test:types", "check-types", "check:types"];
const BESIDE_TESTS: Purpose[] = ["lint", "unusable", "publish"];
const MOST_MEMBERS = 100;

/** The first that a package has is its suite. */
const SUITES = [
  ...["test", "test:ci", "test-ci", "test:run", "test:once", "test:unit", "test-unit"],
  ...["tests", "unit", "unit-test", "test:node", "test:all", "vitest", "jest", "mocha"],
];

/** Runners that watch by default stop doing so under `CI=true`. These words overrule that. */
const WATCH =
  / --watch(All)?(=true)?(?= |$)(?! false)|(?<=\b(mocha|ava|vitest|tsc)\b[^&|;]*) -w(?= |$)|(?<=\bvitest) (watch|dev)(?= |$)/g;

export async function checksOf(
  project: Package,
  runner: ScriptRunner,
): Promise<Pick<Inferred, "checks" | "unchained">> {
  const names = [...OTHER_CHECKS, ...typeChecksBesideSuite(project)];
  const others = names.filter((name) => endsByItself(scriptOf(project, name)));
  const checks = Object.fromEntries(others.map((name) => [name, `${runner.program} run ${name}`]));

  const members = (await membersOf(project)).filter(isProductOrTests);
  const test =
    suiteOf(project, runner) ??
    (await suitesOfMembers(project, members, runner)) ??
    (project.folder.paths.some((path) => TEST_FILE.test(path)) ? runner.builtIn : undefined);
  if (!test) return { checks };

  // Each check has a checkout of its own. A build that fails is the other check's to report.
  const buildsFirst = checks.build && (await testsNeedBuild(project, members.length > 0));
  const withSuite = (suite: string): Commands["checks"] => ({
    test: buildsFirst ? `${checks.build}; ${suite}` : suite,
    ...checks,
  });

  const apart = takenApart(project);
  if (!apart) return { checks: withSuite(test) };
  const linters = apart.linters.map((text, i) => [`lint-${i + 1}`, commandFor(text, runner)]);
  return {
    checks: withSuite(test),
    unchained: { ...withSuite(commandFor(apart.suite, runner)), ...Object.fromEntries(linters) },
  };
}

/** Without it, an upgrade that breaks only the types would pass. */
function typeChecksBesideSuite(project: Package): string[] {
  const suite = scriptOf(project, suiteNameOf(project) ?? "") ?? "";
  return OTHER_TYPE_CHECKS.filter((name) => !suite.includes(name));
}

/**
 * A test script often lints first and audits or uploads last. A linter that has moved on keeps the
 * tests from running, and an audit needs the network.
 */
function takenApart(project: Package): { suite: string; linters: string[] } | undefined {
  const name = suiteNameOf(project);
  if (!name || !endsByItself(scriptOf(project, name))) return undefined;
  const scripts = [`pre${name}`, name, `post${name}`].map((one) => scriptOf(project, one) ?? "");
  const all = scripts.flatMap((script) => statementsOf(script));
  if (all.some(({ isSimple, purpose }) => !isSimple || purpose === "context")) return undefined;

  const suite = all.filter(({ purpose }) => !BESIDE_TESTS.includes(purpose));
  const hasTests = suite.some(({ purpose }) => purpose === "test" || purpose === "unknown");
  if (!hasTests || suite.length === all.length) return undefined;
  const isCheckAlready = ({ commands: [words = []] }: Statement): boolean =>
    OTHER_CHECKS.includes(tasksOf(words)?.at(-1) ?? "");
  const linters = all.filter((one) => one.purpose === "lint" && !isCheckAlready(one));
  return {
    suite: suite.map(({ text }) => text).join(" && "),
    linters: linters.map(({ text }) => text),
  };
}

/** A member that is itself named `tests` is there to test the others. */
function isProductOrTests(member: string): boolean {
  return !isAside(member.replace(/(^|\/)tests?$/, ""));
}

function scriptOf({ manifest }: Package, name: string): string | undefined {
  const script = manifest.scripts[name];
  return script?.includes("no test specified") ? undefined : script;
}

function endsByItself(script: string | undefined): boolean {
  return script !== undefined && script.search(WATCH) < 0;
}

function suiteNameOf(project: Package): string | undefined {
  const names = SUITES.filter((name) => scriptOf(project, name) !== undefined);
  return names.find((name) => endsByItself(scriptOf(project, name))) ?? names[0];
}

function suiteOf(project: Package, runner: ScriptRunner): string | undefined {
  const name = suiteNameOf(project);
  if (!name) return undefined;
  const script = scriptOf(project, name) ?? "";
  if (endsByItself(script)) return name === "test" ? runner.test : `${runner.program} run ${name}`;

  return commandFor(script.replace(WATCH, ""), runner);
}

function commandFor(script: string, runner: ScriptRunner): string {
  return runner.exec?.(script) ?? `export PATH="$PWD/node_modules/.bin:$PATH" && ${script}`;
}

async function suitesOfMembers(
  { folder }: Package,
  members: string[],
  runner: ScriptRunner,
): Promise<string | undefined> {
  const suites: [string, string][] = [];
  for (const path of members.slice(0, MOST_MEMBERS)) {
    const member = await packageIn(folder.open(path));
    const suite = member && suiteOf(member, runner);
    if (suite) suites.push([path, suite]);
  }
  return suites.length > 0 ? inEachFolder(suites) : undefined;
}

/** Whether the tests load what the build writes, and do not build it themselves. */
async function testsNeedBuild(project: Package, isWorkspace: boolean): Promise<boolean> {
  const { folder, manifest } = project;
  const suite = suiteNameOf(project) ?? "test";
  const script = `${manifest.scripts[`pre${suite}`]} ${manifest.scripts[suite]}`;
  if (/\b(build(?!\/)|tsc)\b/.test(script)) return false;

  const output = ["dist", "build", "out", "lib"].filter((name) => !folder.has(name));
  if (isWorkspace || output.some((name) => script.includes(`${name}/`))) return true;

  // The package's own entry point, by its folder or its name, or a path into the output.
  const paths = output.map((name) => `(\\.\\./)+${name}(/.*)?`);
  const imports = ["\\.\\./?", manifest.name, ...paths].filter(Boolean).join("|");
  return folder.mentions(`(from |require\\(|import\\()["'](${imports})["']`, TEST_FOLDERS);
}
