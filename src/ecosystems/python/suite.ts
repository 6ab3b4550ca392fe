// The command that runs a Python project's tests. pytest also runs those written for unittest.

import type { Inferred } from "../ecosystem.ts";
import type { Folder } from "../folder.ts";
import { inEachFolder } from "../in-folder.ts";
import { isWithin, subfoldersWith } from "../subfolders.ts";

const PYTEST = "python3 -m pytest";
const SETTINGS = ["pyproject.toml", "setup.cfg", "tox.ini", "pytest.ini", "pytest.toml"];

/** The files that pytest finds by itself. */
const USUAL_TEST = /(^|\/)(test_[^/]*|[^/]*_test)\.py$/;
/** Others that projects use, and the same as pytest's patterns. */
const OTHER_TEST = /(^|\/)(test[^/]*|[^/]*_tests|tests?\/[^/]*)\.py$/;
const OTHER_PATTERNS = "test*.py *_test.py *_tests.py test/*.py tests/*.py";

const marksProject = (name: string): boolean =>
  /^(pyproject\.toml|setup\.py|requirements\.txt)$/.test(name);

export function isUsualTest(path: string): boolean {
  return USUAL_TEST.test(path);
}

interface Layout {
  /** The project is installed, so Python finds its code. */
  isInstalled: boolean;
  /** The projects in its subfolders are installed with it. */
  isWorkspace?: boolean;
}

export async function suiteOf(
  folder: Folder,
  { isInstalled, isWorkspace }: Layout,
): Promise<Pick<Inferred, "checks" | "lacksTests">> {
  const nested = subfoldersWith(folder, marksProject);
  const all = folder.paths.filter((path) => USUAL_TEST.test(path) || OTHER_TEST.test(path));
  const own = all.filter((path) => !nested.some((other) => isWithin(path, other)));

  // Each member has a package named `tests`, so one run of pytest could not import them all.
  const members = nested.filter((member) => all.some((path) => isWithin(path, member)));
  if (isWorkspace && own.length === 0 && members.length > 0) {
    return { checks: { test: inEachFolder(members.map((path) => [path, PYTEST])) } };
  }

  const path = folder.has("src") && !isInstalled ? "PYTHONPATH=src " : "";
  const test = `${path}${await commandFor(folder, own)}`;
  const lacksTests = own.length === 0 && !(await setsUpPytest(folder));
  return { checks: { test }, lacksTests };
}

async function commandFor(folder: Folder, tests: string[]): Promise<string> {
  if (folder.has("manage.py") && !(await folder.mentions("pytest", ["."]))) {
    return "python3 manage.py test";
  }
  const isUsual = tests.length === 0 || tests.some(isUsualTest);
  if (isUsual || (await folder.mentions("python_files", SETTINGS))) return PYTEST;
  return `${PYTEST} -o 'python_files=${OTHER_PATTERNS}'`;
}

/** These settings find tests that no file's name gives away. */
function setsUpPytest(folder: Folder): Promise<boolean> {
  return folder.mentions("python_files|testpaths|--doctest", SETTINGS);
}
