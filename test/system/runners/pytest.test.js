import { expect, it } from "vitest";
import { check } from "../../unit/results/check.js";

const ONE = { "tests/test_a.py": "def test_adds(): pass" };

it("names pytest's tests, even beside a file that does not load", async () => {
  const { code, output, tests } = await check("pytest", {
    "tests/test_a.py": `
import pytest, unittest

class TestSum:
    def test_adds(self): pass
    def test_carries(self): assert False, "lost the carry"

class Old(unittest.TestCase):
    def test_parts(self):
        with self.subTest(1): self.fail()

@pytest.mark.parametrize("value", ["a::b", __file__])
def test_reads(value): pass

@pytest.mark.skip
def test_skipped(): pass

@pytest.mark.xfail
def test_expected(): assert False

@pytest.fixture
def leaky():
    yield
    raise OSError

def test_teardown(leaky): pass
`,
    "tests/test_broken.py": "import nowhere",
    "tests/test_optional.py": `import pytest; pytest.importorskip("nowhere")`,
    "tests/test_without_tests.py": "",
  });

  expect(tests).toEqual([
    "tests/test_a.py | Old > test_parts | failed",
    "tests/test_a.py | TestSum > test_adds | passed",
    "tests/test_a.py | TestSum > test_carries | failed",
    "tests/test_a.py | test_expected | skipped",
    "tests/test_a.py | test_reads[a::b] | passed",
    "tests/test_a.py | test_reads[tests/test_a.py] | passed",
    "tests/test_a.py | test_skipped | skipped",
    "tests/test_a.py | test_teardown | failed",
    "tests/test_broken.py | * | failed",
  ]);
  expect(output).toContain("lost the carry");
  expect(code).toBe(1);
});

it.each([
  ["test_a.py", "import os; os._exit(0)", "test_a.py"],
  ["test_a.py", "import os\ndef test_t(): os._exit(0)", "test_a.py"],
  ["test_a.py", `import pytest\ndef test_t(): pytest.exit("", 0)`, "test_a.py"],
  ["conftest.py", "import os; os._exit(0)", ""],
])("fails an early exit from %s: %s", async (file, text, culprit) => {
  expect(await check("pytest", { [file]: text })).toMatchObject({
    code: 0,
    tests: [`${culprit} | * | failed`],
  });
});

it.each([
  "python3 -m pytest -q",
  "cd tests && pytest",
  "PYTHONPATH=src pytest",
  "pytest --version && pytest --help && pytest --collect-only && pytest",
  `pytest --junitxml="$RALPH_RESULTS/report.xml"`,
])("counts a test once: %s", async (command) => {
  expect(await check(command, ONE)).toMatchObject({
    code: 0,
    tests: ["tests/test_a.py | test_adds | passed"],
  });
});

it("leaves alone a pytest that a test starts", async () => {
  const { code, tests } = await check("pytest -s", {
    "inner.py": "def test_inner(): assert False",
    "test_a.py": `
import pytest, subprocess
def test_spawns(): assert subprocess.call(["pytest", "inner.py"]) == 1
def test_calls(): assert pytest.main(["inner.py"]) == 1
`,
  });

  expect(tests).toEqual(["test_a.py | test_calls | passed", "test_a.py | test_spawns | passed"]);
  expect(code).toBe(0);
});
