// What one command of a workflow is for, by its words.
import { posix } from "node:path";
import { scriptFileOf } from "../../contract/shell.ts";

/** A statement with several commands has the earliest purpose among them. */
export const PURPOSES = [
  /** It sends something out of the job. */
  "publish",
  /** It needs root, Docker or the runner itself, or works on a report. */
  "unusable",
  "test",
  "lint",
  "build",
  /** Nothing says what it does, so it may build. */
  "unknown",
  "install",
  /** It fills a service's database, which outlasts a check. */
  "seed",
  /** It makes or moves files, for a download or for a build. */
  "files",
  /** It sets a variable or the folder for the commands after it. */
  "context",
  "nothing",
] as const;
export type Purpose = (typeof PURPOSES)[number];

function anyOf(names: string): RegExp {
  return new RegExp(`^(?:${names.trim().split(/\s+/).join("|")})$`);
}

/** By the program and its first arguments that are no options. The first match counts. */
const COMMANDS: [Purpose, RegExp][] = [
  ["publish", /^(?:git|docker|podman|gem|nuget|helm|dotnet nuget) push\b/],
  ["publish", /^(?:npm|yarn|pnpm|cargo|docker) (?:login|adduser)\b/],
  ["publish", /^(?:cargo|dotnet|uv|poetry|pdm|hatch|flit|maturin|deno) (?:publish|upload)\b/],
  ["unusable", /^git (?:commit|tag|fetch|pull|checkout|submodule|lfs|diff|status|log|clean)\b/],
  ["unusable", /^(?:npm|pnpm|yarn|composer|cargo) (?:audit|outdated|version|cache)\b/],
  ["unusable", /^coverage (?!run)|^go tool cover\b|^cargo (?:bench|fuzz|miri)\b|^nyc report\b/],
  ["test", /^(?:go|cargo|dotnet|deno|swift|mix|dart|flutter|meson|bazel|hatch|rails) test\b/],
  ["test", /^cargo (?:nextest|llvm-cov|tarpaulin|hack test)\b|^(?:zig build|playwright) test\b/],
  ["test", /^(?:\S*(?:manage|setup)\.py|php artisan|django-admin|django) test\b/],
  ["lint", /^go vet\b|^cargo (?:clippy|fmt|check|doc)\b|^dotnet format\b|^composer validate\b/],
  ["lint", /^deno (?:lint|fmt|check)\b/],
  ["build", /^(?:go|cargo|dotnet|uv|poetry|hatch|gem|swift) (?:build|generate|pack)\b|^setup\.py/],
  ["install", /^(?:npm|pnpm|yarn|bun) (?:ci|i|install|clean-install|add|update|up|config|set)\b/],
  ["install", /^yarn(?: workspaces focus\b.*)?$|^bundle$|^playwright install\b|^git config\b/],
  [
    "install",
    /^(?:pip[\d.]*|pipx|gem|cargo|go|deno|luarocks|conan|uv pip|uv tool) (?:un)?install\b/,
  ],
  ["install", /^(?:uv|uv pip|poetry|pdm|pipenv) (?:sync|install|lock|venv|add|config|env|self)\b/],
  ["install", /^(?:bundle|composer) (?:install|update|config|require|remove|global)\b/],
  ["install", /^go (?:get|mod download)\b|^cargo (?:fetch|update)\b|^mix deps\b|^hatch env\b/],
  ["install", /^dotnet (?:tool )?(?:restore|install)\b|^git clone\b/],
];

const PROGRAMS: [Purpose, RegExp][] = [
  ["publish", anyOf("gh aws az gcloud gsutil kubectl helm terraform twine scp ssh rsync")],
  ["publish", anyOf("vercel netlify wrangler firebase flyctl heroku surge gh-pages goreleaser")],
  ["publish", anyOf("semantic-release release-it changeset pkg-pr-new np vsce ovsx chromatic")],
  ["publish", anyOf("codecov\\S* \\S*coveralls\\S* goveralls sonar-scanner")],
  ["unusable", anyOf("sudo apt apt-get add-apt-repository dpkg apk dnf yum snap brew choco")],
  ["unusable", anyOf("docker\\S* podman systemctl service rustup nvm corepack")],
  ["unusable", anyOf("pre-commit lcov nx-cloud")],
  ["test", anyOf("pytest py.test unittest nose2 nosetests trial behave jest vitest mocha ava")],
  ["test", anyOf("tap tape uvu jasmine karma rspec cucumber\\S* phpunit pest paratest behat")],
  ["test", anyOf("simple-phpunit ctest bats prove busted gotestsum ginkgo")],
  ["lint", anyOf("eslint prettier biome oxlint standard xo stylelint ruff flake8 black isort")],
  ["lint", anyOf("mypy pyright pylint golangci-lint staticcheck gofmt rubocop standardrb")],
  ["lint", anyOf("phpstan psalm phpcs php-cs-fixer shellcheck codespell clang-format")],
  ["build", anyOf("tsc tsup rollup webpack esbuild vite babel cmake meson ninja build maturin")],
  ["build", anyOf("cc gcc g\\+\\+ clang\\S* javac configure autoreconf protoc")],
  ["install", anyOf("curl wget venv virtualenv ensurepip cpanm")],
  ["seed", anyOf("psql createdb createuser mysql mysqladmin mongosh redis-cli")],
  ["files", anyOf("mkdir chmod tar unzip mv")],
  ["context", anyOf("cd pushd popd export unset source \\. shopt ulimit umask")],
  ["nothing", anyOf("echo printf cat ls pwd env printenv uname which whoami date df free nproc")],
  ["nothing", anyOf("set true : \\[ test exit tee head tail grep tree")],
];

/** These run what the repository names: scripts, targets, goals or environments. */
const TASK_RUNNERS = anyOf(`
  npm pnpm yarn bun composer g?make just task rake mage invoke poe mise pdm hatch turbo nx lerna
  grunt gulp run-[sp] npm-run-all mvnw? gradlew? sbt ant tox nox
`);
/** With no task named, they run the tests. */
const TESTS_BY_DEFAULT = anyOf("rake tox nox");
/** Each of these tasks runs the tests on its way. */
const TESTING_TASKS: [RegExp, RegExp][] = [
  [/^mvnw?$/, anyOf("package verify install")],
  [/^gradlew?$/, anyOf("\\S*check \\S*build")],
  [/^g?make$/, anyOf("check distcheck")],
  [/^npm$/, anyOf("t")],
  [/^(?:tox|nox)$/, /^(?:py(?:py)?[\d.]*|[\d.]+)(?:[-,]|$)|^(?:run|run-parallel|r|p)$/],
];

/** By the words in a task's or a script's name. The first match counts. */
const NAMES: [Purpose, RegExp][] = [
  ["publish", anyOf("publish deploy release upload push codecov coveralls sonar")],
  ["build", anyOf("build compile bundle generate codegen assemble pack prepack dist")],
  ["unknown", anyOf("setup install prepare bootstrap init start seed")],
  ["unusable", anyOf("bench\\w* fuzz\\w* audit docs? report size")],
  ["lint", anyOf("\\w*lint\\w* format fmt style types? typing typecheck tsc vet mypy prettier")],
  ["test", anyOf("\\w*tests? specs? unit e2e integration qa jest vitest mocha pytest phpunit")],
];

const SKIPS_TESTS =
  / (?:--no-run|--notest|--install-only|--collect-only|-x test|-D ?(?:skipTests|maven.test.skip)(?:=true)?)(?: |$)/;
const UPLOADS = /^(?:-[dFT]|--data.*|--form|--json|--upload-file|--post-.*|(?:-X)?P(?:OS|U)T)$/;
const ASKS_VERSION =
  /^\S+ (?:-{0,2}version|-V|--info|env|list|ls|freeze)$|^(?:node|p?npm|yarn|ruby|php|mvnw?) -v$/;

const OWN_FOLDER = /^(?:\.\.?(?:$|[/[])|\$\{?(?:GITHUB_WORKSPACE|PWD)\b|\$\(pwd\))/;
/** To pip, `libs/core` is a folder. To npm and Composer it is a package. */
const PIP_FOLDER = /^\w[\w.-]*\/[^:@]*$/;
const OWN_SCRIPT = /^(?!.*bin\/)[\w.].*\//;
export const ARCHIVE = /\.(?:whl|gem|tgz|tar\.gz)\b/;
/** After one of these, a path names no package to copy. */
const NAMES_NO_COPY = anyOf(`
  -[A-Z]?[ecrft] --editable --requirement --constraint --prefix --path --python --find-links --\\w+-dir
`);

/** Each starts the command in the rest of its arguments. */
const LAUNCHERS = [
  /^(?:uv|poetry|pdm|pipenv|pipx|coverage) run$/,
  /^(?:bundle|pnpm|npm|yarn|composer) exec$/,
  /^(?:python[\d.]* -m|uvx|bunx)$/,
];
const TAKES_VALUE = anyOf(`
  --(?:only-|no-)?group --extra --with(?:-\\w+)? --python --package --project --directory --from
  --source --prefix --dir --cwd --filter --workspace --file --resolution --env-file -[CFfpw]
`);

export function purposeOf(command: string[]): Purpose {
  const words = withoutLaunchers(command);
  const program = programOf(words);
  const args = words.slice(1);
  if (ASKS_VERSION.test([program, ...args].join(" "))) return "nothing";
  if (/^(?:curl|wget)$/.test(program) && args.some((arg) => UPLOADS.test(arg))) return "publish";
  if (args.some((arg) => /codecov\.io|coveralls\.io/.test(arg))) return "publish";

  const purpose = purposeByName(words);
  if (purpose === "install" && installsOwnCode(words)) return "build";
  return purpose === "test" && SKIPS_TESTS.test(words.join(" ")) ? "build" : purpose;
}

/** Without its folder, or the version in `npx mocha@10`. */
export function programOf([program = ""]: string[]): string {
  return posix.basename(program).replace(/@.*/, "");
}

/** The command that `uv run`, `bundle exec` or the like starts. */
export function withoutLaunchers(words: string[]): string[] {
  const isLauncher = (length: number): boolean =>
    LAUNCHERS.some((name) => name.test([programOf(words), ...words.slice(1, length)].join(" ")));
  const length = [1, 2].find(isLauncher);
  if (!length) return words;
  const start = words.findIndex((word, i) => i >= length && isOperand(word, words[i - 1]));
  return start < 0 ? words : withoutLaunchers(words.slice(start));
}

/** The tasks that a command asks a task runner for. Undefined for any other command. */
export function tasksOf(words: string[]): string[] | undefined {
  if (!TASK_RUNNERS.test(programOf(words))) return undefined;
  const own = words.includes("--") ? words.slice(0, words.indexOf("--")) : words;
  // For tox, `-f` names environments and no file.
  const named = programOf(words) === "tox" ? own.filter((word) => word !== "-f") : own;
  return operandsOf(named).filter((word) => !word.includes("="));
}

function purposeByName(words: string[]): Purpose {
  const program = programOf(words);
  const operands = operandsOf(words);
  const line = [program, ...operands].join(" ");
  // `scripts/test` is not the shell's `test`.
  const isOwn = OWN_SCRIPT.test(words[0] ?? "") && program !== "configure";
  const known = find(COMMANDS, [line]) ?? (isOwn ? undefined : find(PROGRAMS, [program]));
  if (/^(?:cmake|ninja)$/.test(program) && words.includes("test")) return "test";
  if (program === "tsc" && words.includes("--noEmit")) return "lint";
  if (/^(?:node|tsx)$/.test(program) && words.includes("--test")) return "test";
  if (known) return known;

  const tasks = tasksOf(words);
  if (tasks) return purposeOfTasks(program, tasks);
  const script = scriptFileOf(words) ?? (/^(?:ruby|php|perl)$/.test(program) ? operands[0] : "");
  if (!script) return "unknown";
  return find(COMMANDS, [operands.join(" ")]) ?? purposeOfScript(script);
}

/** `test/run.sh` tests, and `test/setup.sh` need not. */
function purposeOfScript(path: string): Purpose {
  const { dir, name } = posix.parse(path);
  const isEntry = /^(?:run|all|run[-_]all|index|main)$/.test(name) && purposeOfName(dir) === "test";
  if (isEntry) return "test";
  return purposeOfName(name);
}

function purposeOfTasks(program: string, tasks: string[]): Purpose {
  if (tasks.length === 0) return TESTS_BY_DEFAULT.test(program) ? "test" : "build";
  const named = tasks.map(purposeOfName).filter((purpose) => purpose !== "unknown");
  const [, testing] = TESTING_TASKS.find(([runner]) => runner.test(program)) ?? [];
  // In `tox run -e lint`, the environment says more than `run` does.
  const isNarrowed = TESTS_BY_DEFAULT.test(program) && named.length > 0;
  if (!isNarrowed && tasks.some((task) => testing?.test(task))) named.push("test");
  if (named.includes("publish")) return "publish";
  if (named.includes("test")) return "test";
  // As in `yarn tsup` and `composer phpstan`.
  const tools = PROGRAMS.filter(([purpose]) => /^(?:publish|test|lint|build)$/.test(purpose));
  return named[0] ?? find(tools, tasks) ?? "unknown";
}

/** `test:build` tests what was built, and `build:test` builds for the tests. */
export function purposeOfName(name: string): Purpose {
  const words = name.split(/[^A-Za-z\d]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
  const isTestOfBuild = words[0] === "test" && find(NAMES, words) === "build";
  return isTestOfBuild ? "test" : (find(NAMES, words) ?? "unknown");
}

/** A copy that setup installs would stay as it was, whatever a worker changed. */
function installsOwnCode(words: string[]): boolean {
  const [verb, ...packages] = operandsOf(words);
  if (programOf(words) === "go") return verb === "install" && !packages.join().includes("@");
  if (programOf(words) === "cargo") return words.some((word) => word.startsWith("--path"));
  return words.some((_, i) => isOwnPackage(words, i));
}

/** Whether an installer copies this word's package from the checkout, or from what it builds. */
export function isOwnPackage(words: string[], index: number): boolean {
  const [word = "", previous = ""] = [words[index], words[index - 1]];
  const start = words.findIndex((one) => /^(?:install|add|i)$/.test(one));
  if (start < 0 || index <= start || NAMES_NO_COPY.test(previous)) return false;
  const isPip = /\bpip[\d.x]*$/.test(words[start - 1] ?? "");
  if (isPip && PIP_FOLDER.test(word)) return true;
  return !word.includes("://") && (OWN_FOLDER.test(word) || ARCHIVE.test(word));
}

function operandsOf(words: string[]): string[] {
  return words.filter((word, i) => i > 0 && isOperand(word, words[i - 1]));
}

/** `+nightly` is an option of cargo's. */
export function isOperand(word: string, previous = ""): boolean {
  return !/^[-+]/.test(word) && !TAKES_VALUE.test(previous);
}

function find(table: [Purpose, RegExp][], words: string[]): Purpose | undefined {
  return table.find(([, pattern]) => words.some((word) => pattern.test(word)))?.[0];
}
