import { expect, it } from "vitest";
import { check } from "../../unit/results/check.js";

const ONE = {
  "tests/__init__.py": "",
  "tests/test_a.py": `import unittest
class Sum(unittest.TestCase):
    def test_adds(self): pass
if __name__ == "__main__": unittest.main()`,
};
const ADDS = "tests/test_a.py | Sum > test_adds | passed";

it("names unittest's tests, and the files that break", async () => {
  const { code, output, tests } = await check("python3 -m unittest", {
    ...ONE,
    "tests/test_b.py": `import unittest
class Sum(unittest.TestCase):
    def test_carries(self): self.fail("lost the carry")
    def test_parts(self):
        for part in range(3):
            with self.subTest(part): self.assertEqual(part, 0)
    @unittest.skip("later")
    def test_off(self): pass
    @unittest.expectedFailure
    def test_known(self): self.fail()
    def test_nests(self): unittest.TextTestRunner().run(Sum("test_carries"))`,
    "tests/test_broken.py": "import nowhere",
    "tests/test_optional.py": "import unittest; raise unittest.SkipTest()",
    "tests/test_unready.py": `import unittest
class Sum(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError
    def test_adds(self): pass`,
  });

  expect(tests, output).toEqual([
    ADDS,
    "tests/test_b.py | Sum > test_carries | failed",
    "tests/test_b.py | Sum > test_known | skipped",
    "tests/test_b.py | Sum > test_nests | passed",
    "tests/test_b.py | Sum > test_off | skipped",
    "tests/test_b.py | Sum > test_parts | failed",
    "tests/test_broken.py | * | failed",
    "tests/test_unready.py | * | failed",
  ]);
  expect(code).toBe(1);
});

it.each([
  "python3 -m unittest discover -s tests",
  "python3 -m unittest -b tests.test_a.Sum",
  "python3 tests/test_a.py",
  "python3 -m venv --without-pip v && v/bin/python -m unittest -h && v/bin/python -m unittest",
  "pytest",
])("gives one name to a test: %s", async (command) => {
  expect(await check(command, ONE)).toMatchObject({ code: 0, tests: [ADDS] });
});

it.each([
  ["import nowhere", 1],
  ["def (", 1],
  ["import sys; sys.exit(0)", 0],
  ["import os, unittest\nclass Sum(unittest.TestCase):\n def test_t(self): os._exit(0)", 0],
])("fails a module that is named, and holds: %s", async (text, code) => {
  const files = { ...ONE, "tests/test_a.py": text };

  expect(await check("python3 -m unittest tests.test_a", files)).toMatchObject({
    code,
    tests: ["tests/test_a.py | * | failed"],
  });
});

it("still runs the installation's own sitecustomize", async () => {
  const files = { "site/sitecustomize.py": "print('started')" };
  const { output } = await check(`PYTHONPATH="$PYTHONPATH:site" python3 -c pass`, files);

  expect(output).toBe("started\n");
});

it.each([
  ["tox.ini", "[testenv]\nskip_install = true\ncommands = python -m unittest"],
  [
    "tox.toml",
    `[env_run_base]
skip_install = true
set_env = { PYTHONPATH = "src" }
commands = [["python", "-m", "unittest"]]`,
  ],
])("names the tests behind %s", async (name, config) => {
  const { code, output, tests } = await check("tox -e py", { ...ONE, [name]: config });

  expect({ code, tests }, output).toEqual({ code: 0, tests: [ADDS] });
});
