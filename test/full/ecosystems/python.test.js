// Each package manager of Python, installed by Ralph, with packages from the registry.
import { it } from "vitest";
import { expectStory } from "./story.js";

const ZERO = "def zero():\n    return 0\n";
const ADD =
  "\ndef add(a, b):\n    from toolz import reduce\n\n    return reduce(int.__add__, [a, b])\n";

// It needs a package that only the tests list, and the project itself, to be installed.
const OLD_TEST = `from importlib.metadata import version

import pretend
import sums

def test_zero():
    assert sums.zero() == pretend.stub(zero=0).zero
    assert version("sums") == "1.0"
`;

const standard = (dependencies) => `[build-system]
requires = ["flit_core"]
build-backend = "flit_core.buildapi"

[project]
name = "sums"
version = "1.0"
description = "Sums"
requires-python = ">=3.10"
dependencies = ${JSON.stringify(dependencies)}

[dependency-groups]
test = ["pytest", "pretend"]
`;

const ofPoetry = (dependencies) => `[build-system]
requires = ["poetry-core"]
build-backend = "poetry.core.masonry.api"

[tool.poetry]
name = "sums"
version = "1.0"
description = "Sums"
authors = []

[tool.poetry.dependencies]
python = ">=3.10,<4"
${dependencies.map((name) => `${name} = "*"\n`).join("")}
[tool.poetry.group.test]
optional = true

[tool.poetry.group.test.dependencies]
pytest = "*"
pretend = "*"
`;

const PROJECTS = {
  pip: { manifest: standard, pytest: "python3 -m pytest" },
  uv: { manifest: standard, lock: "uv lock", lockfile: "uv.lock", pytest: "uv run pytest" },
  Poetry: {
    manifest: ofPoetry,
    lock: "poetry lock",
    lockfile: "poetry.lock",
    pytest: "poetry run pytest",
  },
};

it.each(Object.entries(PROJECTS))("carries the story with %s", async (_name, project) => {
  const { manifest, lock, lockfile, pytest } = project;
  const code = "src/sums/__init__.py";

  await expectStory({
    files: { "pyproject.toml": manifest([]), [code]: ZERO, "tests/test_zero.py": OLD_TEST },
    tests: {
      "tests/test_add.py": "import sums\n\ndef test_adds():\n    assert sums.add(1, 2) == 3\n",
    },
    check: `${pytest} tests/test_add.py`,
    code: { "pyproject.toml": manifest(["toolz"]), [code]: ZERO + ADD },
    regression: { [code]: ZERO.replace("0", "1") + ADD },
    ...{ lock, lockfile, broken: "test_zero", added: "toolz" },
  });
});
