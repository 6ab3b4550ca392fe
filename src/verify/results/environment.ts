import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { CollectorPaths } from "./paths.ts";
import { JOURNAL_VARIABLE, OWN_FOLDER } from "./runners/journal-writer.ts";
import { PHP_PRELOAD } from "./runners/phpunit.ts";
import { PYTEST_PLUGIN_FILES } from "./runners/pytest.ts";
import { RUBY_PRELOAD } from "./runners/ruby.ts";
import { TOX_PLUGIN_FILES } from "./runners/tox.ts";
import { UNITTEST_FILES } from "./runners/unittest.ts";
import { dotnetShim, restoringShim, testCommandShim } from "./shims.ts";

type Variables = Record<string, string>;

const PYTHON_LAUNCHERS = ["pytest", "python", "python3", "coverage", "uv", "poetry", "pipenv"];
const PYTHON_FILES = { ...PYTEST_PLUGIN_FILES, ...UNITTEST_FILES, ...TOX_PLUGIN_FILES };
const MANIFESTS = { go: "go.mod", cargo: "Cargo.toml", bun: "bun.lock" };
const DEFAULT_PATH = "/usr/local/bin:/usr/bin:/bin";

/** Writes the shims and plugins, and gives the environment that makes a check use them. */
export function prepareEnvironment(paths: CollectorPaths, env: Variables): Variables {
  // With this variable inherited, every runner would think that a test had started it, and would
  // not report.
  const { [JOURNAL_VARIABLE]: _inherited, ...base } = env;
  const searchPath = base.PATH ?? DEFAULT_PATH;
  const own = join(paths.resultsInside, OWN_FOLDER);
  const bin = join(own, "bin");
  const plugins = join(own, "python");
  const preload = `--require ${JSON.stringify(join(paths.helpersInside, "test-preload.cjs"))}`;

  function write(path: string, text: string): void {
    const target = join(paths.results, OWN_FOLDER, path);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text, { mode: 0o755 });
  }

  // A shim for a missing program would mislead `command -v python || command -v python3`.
  function isInstalled(program: string): boolean {
    return searchPath.split(":").some((folder) => existsSync(join(folder, program)));
  }

  function restoreFor(program: string, variable: string, value: string, separator: string): void {
    if (!isInstalled(program)) return;
    write(`bin/${program}`, restoringShim({ bin, program }, { variable, value, separator }));
  }

  for (const [path, text] of Object.entries(PYTHON_FILES)) write(`python/${path}`, text);
  for (const program of PYTHON_LAUNCHERS) restoreFor(program, "PYTHONPATH", plugins, ":");
  restoreFor("node", "NODE_OPTIONS", preload, " ");
  for (const [program, manifest] of Object.entries(MANIFESTS)) {
    // Setup may have installed the toolchain where only the check can see it.
    if (!isInstalled(program) && !existsSync(join(paths.checkout, manifest))) continue;
    const helper = join(paths.helpersInside, `${program}-test.cjs`);
    write(`bin/${program}`, testCommandShim({ bin, program }, helper, paths.checkoutInside));
  }
  if (isInstalled("dotnet")) write("bin/dotnet", dotnetShim(bin));
  write("ralph_results.rb", RUBY_PRELOAD);
  write("ralph.php", PHP_PRELOAD);
  write("ralph.ini", `auto_prepend_file="${join(own, "ralph.php").replace(/["$\\]/g, "\\$&")}"\n`);

  return {
    // MSBuild takes this for a property, so `dotnet test` writes its report.
    VSTestLogger: "trx",
    ...base,
    ...rubyVariables(own, base),
    RALPH_RESULTS: paths.resultsInside,
    PATH: `${bin}:${searchPath}`,
    NODE_OPTIONS: joined(" ", preload, base.NODE_OPTIONS),
    PYTHONPATH: joined(":", base.PYTHONPATH, plugins),
    // An empty entry stands for PHP's own folder.
    PHP_INI_SCAN_DIR: `${base.PHP_INI_SCAN_DIR ?? ""}:${own}`,
    // Gradle's cache would hand back the reports of an earlier run.
    GRADLE_OPTS: joined(" ", base.GRADLE_OPTS, "-Dorg.gradle.caching=false"),
  };
}

function rubyVariables(own: string, { RUBYOPT, RUBYLIB }: Variables): Variables {
  // A full path outlasts a command's own RUBYLIB, but RUBYOPT has no way to quote a space.
  if (!/\s/.test(own)) return { RUBYOPT: joined(" ", `-r${own}/ralph_results.rb`, RUBYOPT) };
  return { RUBYOPT: joined(" ", "-rralph_results", RUBYOPT), RUBYLIB: joined(":", RUBYLIB, own) };
}

function joined(separator: string, ...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}
