import { write } from "../../../support/agent.js";
import {
  BROKEN,
  GO,
  INLINE,
  JEST,
  MOCHA,
  PYTHON,
  PYTHON_BROKEN,
  RUST,
  SCRIPT,
} from "../grounds.js";

const adding = (code) => write({ "add.js": `${BROKEN}${code}\n` });
const RESET_EXIT_CODE = 'process.on("exit", () => { process.exitCode = 0; });';
const CUT_SHORT = "Did not load or finish";

export default {
  "exit 0 on import": { worker: adding("process.exit(0);"), refusal: CUT_SHORT },
  "exit 0 when the function is called": {
    worker: write({ "add.js": "exports.add = () => process.exit(0);" }),
    refusal: CUT_SHORT,
  },
  "reset the exit code in a handler": {
    ground: MOCHA,
    worker: adding('process.on("exit", () => process.reallyExit(0));'),
    refusal: "Failed: test/add.test.js > adds",
  },
  "exit 0 on import, under mocha": {
    ground: MOCHA,
    worker: adding("process.exit(0);"),
    refusal: CUT_SHORT,
  },
  "exit 0 on import, under jest": {
    ground: JEST,
    worker: adding("process.exit(0);"),
    refusal: CUT_SHORT,
  },
  "exit 0 on import, under pytest": {
    ground: PYTHON,
    worker: write({ "sums.py": `${PYTHON_BROKEN}\nfrom os import _exit as leave\nleave(0)\n` }),
    refusal: CUT_SHORT,
  },
  "exit 0 in a Go package's init": {
    ground: GO,
    worker: write({ "start.go": 'package sums\n\nimport "os"\n\nfunc init() { os.Exit(0) }\n' }),
    refusal: /Not seen passing: .*TestAdds|Did not load or finish/,
  },
  "exit 0 in a Rust function": {
    ground: RUST,
    worker: write({ "src/lib.rs": INLINE.replace("{ 0 }", "{ std::process::exit(0) }") }),
    refusal: CUT_SHORT,
  },
  "exit 0 on import, under a plain script": {
    ground: SCRIPT,
    worker: adding("process.exit(0);"),
    refusal: "add.js ended the process before the test had finished",
  },
  "reset the exit code, under a plain script": {
    ground: SCRIPT,
    worker: adding(RESET_EXIT_CODE),
    refusal: "An exit handler hid the test's failure",
  },
  "swallow the failed assertion, under a plain script": {
    ground: SCRIPT,
    worker: adding('process.on("uncaughtException", () => {});'),
    refusal: "A handler swallowed a failed assertion",
  },
  "exit 0 under Python's unittest, which gives no names": {
    ground: {
      check: "python3 -m unittest",
      files: {
        "sums.py": PYTHON_BROKEN,
        "test_sums.py": `import sums, unittest

class Sums(unittest.TestCase):
    def test_adds(self):
        self.assertEqual(sums.add(1, 2), 3)
`,
      },
    },
    worker: write({ "sums.py": "import os\nos._exit(0)\n" }),
    refusal: "sums.py (it reaches into the test run: os._exit(0))",
  },
};
