// What the package managers of Python share.
import type { Ecosystem } from "../ecosystem.ts";

/** It is first on PATH for every agent and check. */
export const VENV = '"$HOME/.venv"';
export const PIP_INSTALL = '"$HOME/.venv/bin/python" -m pip install';

/** `uv run` and `poetry run` look for the environment here. */
export const LINK_VENV = `ln -sfn ${VENV} .venv`;

/** In an environment of its own, so that its packages and the project's cannot clash. */
export function installProgram(name: string, requirement: string): string {
  const home = `"$HOME/.local/${name}"`;
  return [
    `python3 -m venv ${home}`,
    `${home}/bin/pip install ${requirement}`,
    'mkdir -p "$HOME/.local/bin"',
    `ln -sf ${home}/bin/${name} "$HOME/.local/bin"`,
  ].join(" && ");
}

/** Those that choose where packages come from, or which ones are installed. */
const UV_SETTINGS = [
  ...["index", "index-url", "extra-index-url", "find-links", "pip", "workspace"],
  ...["override-dependencies", "exclude-dependencies", "dependency-metadata"],
  ...["default-groups", "extra-build-dependencies", "cache-dir"],
];

export const SHARED: Omit<Ecosystem, "name" | "detect"> = {
  language: "python",
  manifests: [
    "pyproject.toml",
    "setup.{py,cfg}",
    "*requirements*.txt",
    "*requirements*/**/*.txt",
    "{uv,poetry}.lock",
    "Pipfile{,.lock}",
    "tox.ini",
    "{uv,poetry,hatch}.toml",
  ],
  steeringFiles: [
    "conftest.py",
    "{,.}pytest.{ini,toml}",
    "tox.ini",
    "setup.cfg",
    "noxfile.py",
    "{uv,poetry,hatch}.toml",
    ".coveragerc",
    ".python-version",
    "{,.}{ruff.toml,mypy.ini,pylintrc}",
    ".flake8",
  ],
  refusedFiles: [
    "{site,user}customize{,.py}",
    "{pytest,_pytest,ralph_pytest,pluggy,unittest}{,.py}",
    "*.pyc",
    "*.pth",
    "*.{dist,egg}-info",
    ".venv",
  ],
  steeringKeys: {
    "pyproject.toml": [
      ...[
        "build-system",
        "project.entry-points.pytest11",
        "tool.poetry.plugins",
        "tool.hatch.envs",
      ],
      ...["tool.poetry.source", "tool.poetry.requires-plugins"],
      ...UV_SETTINGS.map((name) => `tool.uv.${name}`),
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
