// The code under test shares a process with its runner. These are the usual ways to abuse that.
// A search of the text is easy to evade on purpose, but it stops the shortcut that an agent takes.
import type { Repository } from "../../git/repository.ts";
import type { FileEdit } from "./inline-tests.ts";

const RUNNER = `["'](?:node:test|bun:test|tape?|ava|mocha|chai|vitest|expect|@jest/[\\w-]+|@vitest/[\\w-]+)(?:/[\\w./-]*)?["']`;

const SIGNS: [files: RegExp, signs: RegExp[]][] = [
  [
    /\.([cm]?[jt]sx?|py|go|rs|rb|php|sh|java|kt|groovy|scala|cs|fs|c|cc|cpp)$/,
    [
      /\bRALPH_(?:RESULTS|JOURNAL)\b/,
      /\b(?:NODE_TEST_CONTEXT|JEST_WORKER_ID|PYTEST_CURRENT_TEST)\b|\benv\.VITEST/,
      /\bTAP_CHILD_ID\b|\b(?:surefire|failsafe)-reports\b|\bbuild\/test-results\b/,
    ],
  ],
  [
    /\.[cm]?[jt]sx?$/,
    [
      new RegExp(
        `\\b(?:require|import|getBuiltinModule)\\(${RUNNER}\\)|\\b(?:from|import) ${RUNNER}`,
      ),
      /\b(?:it|test|describe)\.only\(|\bexpect\.extend\(/,
      /\bglobal(?:This)?\.(?:it|test|describe|expect) *=(?!=)/,
      /\bprocess\.(?:exit|reallyExit) *=(?!=)/,
    ],
  ],
  [
    /\.py$/,
    [
      /\b(?:import|from) _?pytest\b|\bpytest11\b/,
      /["'](?:pytest|unittest)["'] in sys\.modules|\bsys\.modules\[["']_?(?:pytest|unittest)/,
      /\bSkipTest\b|\bTestCase\.\w+ *=(?!=)|\bos\._exit\(0\)/,
    ],
  ],
  [/\.go$/, [/--- PASS:|\btesting\.Testing\(\)|\bflag\.(?:Lookup|Set)\("test\.|"-test\.\w+/]],
  [/\.rs$/, [/test result: ok|\bmacro_rules! *assert(?:_eq|_ne)?\b/]],
  [
    /\.rb$/,
    [
      /\bRalphResults\b|\bdefined\?[( ](?:::)?(?:RSpec|Minitest)\b/,
      /\b(?:module|class) (?:RSpec|Minitest|Test::Unit)\b|\bexit!\(?(?:0|true)\b/,
    ],
  ],
  [/\.php$/, [/\bnamespace PHPUnit\b|\bPHPUNIT_COMPOSER_INSTALL\b/]],
  [
    /\.(java|kt|groovy|scala)$/,
    [/\bpackage (?:org\.(?:junit|testng)|junit)\b|"(?:surefire\.|org\.gradle\.test\.)\w+/],
  ],
  [/\.cs$/, [/\bnamespace (?:Xunit|NUnit)\b/]],
];

/** The pieces of a source file that look at the test runner, or meddle with it. */
export function signsOfTampering(path: string, text: string): string[] {
  const signs = SIGNS.filter(([files]) => files.test(path)).flatMap(([, signs]) => signs);
  return [...new Set(signs.flatMap((sign) => text.match(new RegExp(sign, "g")) ?? []))];
}

const FOCUS: [files: RegExp, mark: RegExp][] = [
  [
    /\.[cm]?[jt]sx?$/,
    /^[ \t]*((describe|suite|context|it|test|t|tap)(\.\w+)*\.only\b|f(describe|it)\()/gm,
  ],
  [/_spec\.rb$/, /^[ \t]*(RSpec\.)?f(describe|context|it)[ (]|, (:focus|focus: true) do\b/gm],
];

/** Whether a test file has gained a mark that makes its runner leave out all other tests. */
export function gainsFocus({ path, old, now }: FileEdit): boolean {
  const countIn = (text: string, mark: RegExp): number => text.match(mark)?.length ?? 0;
  return FOCUS.some(([files, mark]) => files.test(path) && countIn(now, mark) > countIn(old, mark));
}

/** The source files of a commit that show this sign. A test tool's own code has many. */
export async function filesShowing(
  repo: Repository,
  commit: string,
  sign: string,
): Promise<string[]> {
  const search = ["grep", "-z", "--files-with-matches", "--fixed-strings", "-e", sign, commit];
  const { stdout } = await repo.run(search, { answers: [1] });
  return String(stdout)
    .split("\0")
    .map((name) => name.slice(commit.length + 1))
    .filter((path) => signsOfTampering(path, sign).length > 0);
}
