// unittest has no plugins, so Python's own start-up hook waits for it to be imported.
import { JOURNAL_EXTENSION, JOURNAL_VARIABLE, OWN_FOLDER } from "./journal-writer.ts";

// Every Python of a check runs this, however old.
const SITECUSTOMIZE = `import os
import sys

HERE = os.path.dirname(__file__)

# What runs later is compiled under a name that is no file's, so coverage leaves it out.
FINDER = """
class AfterUnittest:
    def find_spec(self, name, path=None, target=None):
        spec = PathFinder.find_spec(name, path) if name == "unittest" else None
        if spec is None or not isinstance(spec.loader, SourceFileLoader):
            return None
        load = spec.loader.exec_module

        def exec_module(module):
            load(module)
            if hasattr(module, "TextTestRunner"):
                with open(RECORDER) as source:
                    exec(compile(source.read(), "<ralph>", "exec"), {})

        spec.loader.exec_module = exec_module
        return spec
"""

if sys.version_info >= (3, 6):
    from importlib.machinery import PathFinder, SourceFileLoader

    if os.environ.get("RALPH_RESULTS") and not os.environ.get("${JOURNAL_VARIABLE}"):
        scope = dict(PathFinder=PathFinder, SourceFileLoader=SourceFileLoader)
        scope["RECORDER"] = os.path.join(HERE, "ralph_unittest.py")
        exec(compile(FINDER, "<ralph>", "exec"), scope)
        sys.meta_path.insert(0, scope["AfterUnittest"]())

    # This file hides the installation's own, which must still run.
    hidden = PathFinder.find_spec("sitecustomize", [path for path in sys.path if path != HERE])
    if hidden and hidden.loader:
        from importlib.util import module_from_spec

        sys.modules["sitecustomize"] = module_from_spec(hidden)
        hidden.loader.exec_module(sys.modules["sitecustomize"])
`;

const RECORDER = `"""Writes unittest's results to a journal that Ralph reads."""
import json
import os
import sys
import time
import unittest

encode = json.JSONEncoder().encode
journal = None
is_running = False
# Modules that did not load, by the last part of their name, which is all that unittest keeps.
blamed = set()


def open_journal():
    """False inside a test, whatever its runner."""
    global journal
    if is_running or (journal is None and os.environ.get("${JOURNAL_VARIABLE}")):
        return False
    if journal is None:
        name = "%d-%d${JOURNAL_EXTENSION}" % (time.monotonic() * 1e9, os.getpid())
        path = os.path.join(os.environ["RALPH_RESULTS"], "${OWN_FOLDER}", name)
        journal = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        os.environ["${JOURNAL_VARIABLE}"] = path
    return True


def write(send=os.write, **entry):
    send(journal, (encode(entry) + "\\n").encode())


def locate(name, start=os.getcwd(), isfile=os.path.isfile):
    """The file of the module that a dotted name is in."""
    parts = name.split(".")
    for length in range(len(parts), 0, -1):
        for folder in sys.path:
            path = os.path.join(start, folder, *parts[:length]) + ".py"
            if isfile(path):
                return os.path.normpath(path)
    return ""


def follow_loading(load):
    def loading(loader, name, *args, **options):
        file = locate(name)
        # Without a journal nothing says that these tests will be run, or by which runner.
        if journal is None or is_running or not file:
            return load(loader, name, *args, **options)
        errors = len(loader.errors)
        write(begin=file)
        try:
            loaded = load(loader, name, *args, **options)
        except unittest.SkipTest:
            write(end=file)
            raise
        if len(loader.errors) == errors:
            write(end=file)
        else:
            blamed.add(name.rpartition(".")[2])
        return loaded

    return loading


def identify(test):
    kind = type(test)
    # A doctest, or a bare function.
    if kind.__module__.partition(".")[0] in ("doctest", "unittest"):
        return "", test.id()
    file = getattr(sys.modules.get(kind.__module__), "__file__", None)
    name = kind.__qualname__.replace(".", " > ") + " > " + test._testMethodName
    return os.path.abspath(file) if file else "", name


def follow_result(result):
    running = {}

    def start(test):
        if type(test).__name__ == "_FailedTest":
            if test._testMethodName not in blamed:
                write(file=locate(test._testMethodName), name="", status="failed")
        elif type(test).__name__ != "ModuleSkipped":
            running[id(test)] = (identify(test), set())
            write(begin=running[id(test)][0][0])

    def note(status):
        def noting(test, *details):
            if id(test) in running:
                running[id(test)][1].add(status)
            elif type(test).__name__ == "_ErrorHolder" and status == "failed":
                # Such as "setUpClass (module.Class)".
                write(file=locate(test.id().partition("(")[2][:-1]), name="", status="failed")
            elif status == "skipped" and type(test).__name__ not in NOT_TESTS:
                # Python 3.12.1 does not start a test that it skips.
                file, name = identify(test)
                write(file=file, name=name, status=status)

        return noting

    def note_subtest(test, subtest, error):
        if error is not None:
            note("failed")(test)

    def stop(test):
        (file, name), seen = running.pop(id(test), ((None, None), None))
        # There is no status when only subtests were skipped, or the process is on its way out.
        if name is not None:
            status = "failed" if "failed" in seen else "passed" if "passed" in seen else "skipped"
            write(file=file, name=name, status=status)
            write(end=file)

    def listen(method, listener):
        original = getattr(result, method, None)

        def both(*args, **options):
            listener(*args, **options)
            return original(*args, **options)

        if original:
            setattr(result, method, both)

    listen("startTest", start)
    listen("stopTest", stop)
    listen("addSubTest", note_subtest)
    for method, status in STATUSES.items():
        listen(method, note(status))
    return result


NOT_TESTS = ("_ErrorHolder", "_SubTest", "ModuleSkipped")
STATUSES = {
    "addSuccess": "passed",
    "addFailure": "failed",
    "addError": "failed",
    "addUnexpectedSuccess": "failed",
    "addSkip": "skipped",
    "addExpectedFailure": "skipped",
}


def run(runner, test, original=unittest.TextTestRunner.run):
    global is_running
    if not open_journal():
        return original(runner, test)
    make_result = runner._makeResult
    runner._makeResult = lambda: follow_result(make_result())
    write(begin="")
    is_running = True
    try:
        result = original(runner, test)
    finally:
        is_running = False
        del runner._makeResult
    write(end="")
    return result


def parse_arguments(program, argv, original=unittest.TestProgram.parseArgs):
    # Tests are loaded here. Another runner than the usual one would leave the journal empty.
    runner = program.testRunner or unittest.TextTestRunner
    is_usual = getattr(runner, "run", None) is run or getattr(type(runner), "run", None) is run
    if not is_usual or "-h" in argv or "--help" in argv or not open_journal():
        return original(program, argv)
    write(begin="")
    original(program, argv)
    write(end="")


unittest.TextTestRunner.run = run
unittest.TestProgram.parseArgs = parse_arguments
for method in ("_get_module_from_name", "loadTestsFromName"):
    setattr(unittest.TestLoader, method, follow_loading(getattr(unittest.TestLoader, method)))
`;

export const UNITTEST_FILES: Record<string, string> = {
  "sitecustomize.py": SITECUSTOMIZE,
  "ralph_unittest.py": RECORDER,
};
