import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { CollectorPaths } from "./paths.ts";
import { JOURNAL_VARIABLE, OWN_FOLDER } from "./runners/journal-writer.ts";
import { PYTEST_PLUGIN_FILES } from "./runners/pytest.ts";
import { restoringShim, testCommandShim } from "./shims.ts";

const PYTHON_LAUNCHERS = ["pytest", "python", "python3", "coverage", "uv", "poetry", "pipenv"];
const MANIFESTS = { go: "go.mod", cargo: "Cargo.toml" };
const DEFAULT_PATH = "/usr/local/bin:/usr/bin:/bin";

/**
 * Writes the shims and the pytest plugin, and gives the environment that makes a check use them.
 */
export function prepareEnvironment(
  paths: CollectorPaths,
  env: Record<string, string>,
): Record<string, string> {
  // With this variable inherited, every runner would think that a test had started it, and would
  // not report.
  const { [JOURNAL_VARIABLE]: _inherited, ...base } = env;
  const searchPath = base.PATH ?? DEFAULT_PATH;
  const bin = join(paths.resultsInside, OWN_FOLDER, "bin");
  const plugins = join(paths.resultsInside, OWN_FOLDER, "python");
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

  for (const [path, text] of Object.entries(PYTEST_PLUGIN_FILES)) write(`python/${path}`, text);
  for (const program of PYTHON_LAUNCHERS) restoreFor(program, "PYTHONPATH", plugins, ":");
  restoreFor("node", "NODE_OPTIONS", preload, " ");
  for (const [program, manifest] of Object.entries(MANIFESTS)) {
    // Setup may have installed the toolchain where only the check can see it.
    if (!isInstalled(program) && !existsSync(join(paths.checkout, manifest))) continue;
    const helper = join(paths.helpersInside, `${program}-test.cjs`);
    write(`bin/${program}`, testCommandShim({ bin, program }, helper, paths.checkoutInside));
  }

  return {
    // MSBuild takes these for properties, so `dotnet test` writes its report.
    VSTestLogger: "trx",
    VSTestResultsDirectory: join(paths.resultsInside, "dotnet"),
    ...base,
    // Gradle's cache would hand back the reports of an earlier run.
    GRADLE_OPTS: `${base.GRADLE_OPTS ?? ""} -Dorg.gradle.caching=false`.trimStart(),
    RALPH_RESULTS: paths.resultsInside,
    PATH: `${bin}:${searchPath}`,
    NODE_OPTIONS: base.NODE_OPTIONS ? `${preload} ${base.NODE_OPTIONS}` : preload,
    PYTHONPATH: base.PYTHONPATH ? `${base.PYTHONPATH}:${plugins}` : plugins,
  };
}
