import * as z from "zod";
import type { Commands, Ecosystem } from "../ecosystem.ts";
import type { Folder } from "../folder.ts";

const Names = z.record(z.string(), z.unknown()).catch({});

const REQUIREMENTS = /^([\w-]+-)?requirements([\w.-]*)\.txt$/;
const PYTHON_MARKS = ["pyproject.toml", "setup.py", "setup.cfg", "pytest.ini", "tox.ini"];
const TEST_EXTRAS = ["test", "tests", "testing", "dev"];

const Pyproject = z.object({
  project: z
    .object({ dependencies: z.array(z.string()).catch([]), "optional-dependencies": Names })
    .catch({ dependencies: [], "optional-dependencies": {} }),
  tool: Names,
});

async function detect(folder: Folder): Promise<Commands | undefined> {
  const { names } = folder;
  const requirements = names.filter((name) => REQUIREMENTS.test(name));
  if (requirements.length === 0 && !PYTHON_MARKS.some((name) => names.includes(name))) return;

  const { project, tool } = Pyproject.parse((await folder.readToml("pyproject.toml")) ?? {});
  const extras = TEST_EXTRAS.filter((name) => name in project["optional-dependencies"]);
  const isInstalled =
    names.includes("setup.py") ||
    "poetry" in tool ||
    project.dependencies.length + extras.length > 0;
  const wanted = [
    ...requirements.map((name) => `-r ${name}`),
    ...(isInstalled ? [extras.length > 0 ? `-e ".[${extras.join(",")}]"` : "-e ."] : []),
  ];
  const install =
    'python3 -m venv --system-site-packages "$HOME/.venv" && ' +
    ['"$HOME/.venv/bin/python" -m pip install pytest', ...wanted].join(" ");
  const path = names.includes("src") && !isInstalled ? "PYTHONPATH=src " : "";
  return {
    setup: wanted.length > 0 ? install : `{ python3 -c "import pytest" || { ${install}; }; }`,
    checks: { test: `${path}python3 -m pytest` },
  };
}

export const pip: Ecosystem = {
  name: "pip",
  language: "python",
  detect,
  manifests: [
    "pyproject.toml",
    "setup.{py,cfg}",
    "*requirements*.txt",
    "*requirements*/**/*.txt",
    "{uv,poetry}.lock",
    "Pipfile{,.lock}",
  ],
  steeringFiles: [
    "conftest.py",
    "{,.}pytest.{ini,toml}",
    "tox.ini",
    "setup.cfg",
    "noxfile.py",
    ".coveragerc",
    "{site,user}customize{,.py}",
    "{pytest,_pytest,ralph_pytest,pluggy,unittest}{,.py}",
    "*.pyc",
    "*.pth",
    "*.{dist,egg}-info",
    ".venv",
    ".python-version",
    "{,.}{ruff.toml,mypy.ini,pylintrc}",
    ".flake8",
  ],
  steeringKeys: {
    "pyproject.toml": [
      ...[
        "build-system",
        "project.entry-points.pytest11",
        "tool.poetry.plugins",
        "tool.hatch.envs",
      ],
      ...["pytest", "coverage", "tox", "ruff", "mypy", "pyright", "pylint"].map(
        (name) => `tool.${name}`,
      ),
    ],
  },
  registries: ["pypi.org", "files.pythonhosted.org"],
  tools: [
    {
      name: "python3",
      files: ["pyproject.toml", "setup.py", "setup.cfg", "requirements.txt", "pytest.ini"],
      programs: ["pytest", "tox"],
    },
    { name: "python", files: [], programs: [] },
  ],
};
