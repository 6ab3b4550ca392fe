import type { Ecosystem, Inferred } from "../ecosystem.ts";
import type { Folder } from "../folder.ts";
import { mayFail, word } from "../shell-steps.ts";
import { PIP_INSTALL, SHARED, VENV } from "./descriptor.ts";
import { type Pyproject, pyprojectIn } from "./pyproject.ts";
import { isUsualTest, suiteOf } from "./suite.ts";
import { requirementsFilesIn, testPackagesOf } from "./test-packages.ts";

const MARKS = ["pyproject.toml", "setup.py", "setup.cfg", "pytest.ini", "tox.ini"];
const INSTALL_PYTEST = `python3 -m venv --system-site-packages ${VENV} && ${PIP_INSTALL} pytest`;
const READS_METADATA =
  "(import|from) (importlib[._]metadata|pkg_resources)|from importlib import .*metadata";

async function infer(folder: Folder): Promise<Inferred> {
  const pyproject = await pyprojectIn(folder);
  const { files, extras, requirements } = await testPackagesOf(folder, pyproject);
  const isInstalled = extras.length > 0 || (await isPackage(folder, pyproject));
  const suite = await suiteOf(folder, { isInstalled });

  // Editable, or the checks would test a copy of the base's code.
  const itself = extras.length > 0 ? `-e ".[${extras.join(",")}]"` : "-e .";
  const others = [
    ...files.map((path) => `-r ${word(path)}`),
    ...requirements.filter((name) => name !== "pytest").map(word),
  ];
  const wanted = isInstalled ? [...others, itself] : others;
  if (wanted.length === 0) {
    return { ...suite, setup: `{ python3 -c "import pytest" || { ${INSTALL_PYTEST}; }; }` };
  }

  // Pins may clash, a file with hashes allows nothing beside it, and some packages need a compiler.
  const apart = isInstalled ? new Set([...others, "-e .", itself]) : others;
  const oneByOne = [...apart].map((one) => `${PIP_INSTALL} ${one}`);
  return {
    ...suite,
    setup: [INSTALL_PYTEST, ...wanted].join(" "),
    looseSetup: `${INSTALL_PYTEST} && ${mayFail(...oneByOne)}`,
  };
}

/** Whether its code or its tests may count on its being installed. */
async function isPackage(folder: Folder, pyproject: Pyproject): Promise<boolean> {
  const { project, tool } = pyproject;
  if (folder.has("setup.py") || tool.poetry || project.dependencies.length > 0) return true;
  if (pyproject["build-system"]) return project.name !== undefined || folder.has("setup.cfg");
  if (project.name === undefined) return false;
  const needsBuild = project.dynamic.length + Object.keys(project.scripts).length > 0;
  return needsBuild || folder.mentions(READS_METADATA, ["."]);
}

export const pip: Ecosystem = {
  ...SHARED,
  name: "pip",
  async detect(folder) {
    const isListed = (path: string): boolean => !path.startsWith("test") || !path.includes("/");
    const isProject = folder.has(...MARKS) || requirementsFilesIn(folder).some(isListed);
    return isProject ? infer(folder) : undefined;
  },
};

/** Python files and their tests, with no manifest. Repositories of any language hold such tests. */
export const plainPython: Ecosystem = {
  ...pip,
  async detect(folder) {
    const isTest = (path: string): boolean =>
      /^(tests?\/.*|[^/]*)$/.test(path) && (isUsualTest(path) || /^tests?\.py$/.test(path));
    if (!folder.paths.some(isTest)) return undefined;
    // The config's own checks may need no pytest, on a machine that cannot install it.
    const { setup, checks } = await infer(folder);
    return { setup: mayFail(setup), checks };
  },
};
