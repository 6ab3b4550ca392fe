import { JOURNAL_EXTENSION, JOURNAL_VARIABLE, OWN_FOLDER } from "./journal-writer.ts";

const PLUGIN = `"""Writes pytest's results to a journal that Ralph reads."""
import json
import os
import time

import pytest


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config):
    # Before conftest.py, which is the first chance for the repository's code to exit.
    if os.environ.get("RALPH_RESULTS") and not os.environ.get("${JOURNAL_VARIABLE}"):
        early_config.pluginmanager.register(Recorder(str(early_config.rootpath)))


class Recorder:
    def __init__(self, root):
        name = "%d-%d${JOURNAL_EXTENSION}" % (time.monotonic() * 1e9, os.getpid())
        path = os.path.join(os.environ["RALPH_RESULTS"], "${OWN_FOLDER}", name)
        os.environ["${JOURNAL_VARIABLE}"] = path
        self.journal = open(path, "a", buffering=1)
        self.encode = json.JSONEncoder().encode
        self.root = root
        self.reports = {}
        self.retried = set()
        self.write(begin="")

    def write(self, **entry):
        self.journal.write(self.encode(entry) + "\\n")

    def file_of(self, nodeid):
        path = nodeid.partition("::")[0]
        return os.path.normpath(os.path.join(self.root, path)) if path else ""

    def pytest_configure(self, config):
        config.option.continue_on_collection_errors = True

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector):
        file = self.file_of(collector.nodeid)
        self.write(begin=file)
        outcome = yield
        if outcome.excinfo is None:
            self.write(end=file)

    def pytest_collectreport(self, report):
        if report.failed:
            self.write(file=self.file_of(report.nodeid), name="", status="failed")

    def pytest_runtest_logreport(self, report):
        if report.nodeid not in self.reports:
            self.write(begin=self.file_of(report.nodeid))
        self.reports.setdefault(report.nodeid, []).append(report)
        if report.outcome == "rerun":
            self.retried.add(report.nodeid)
            self.reports[report.nodeid].clear()
        elif report.when == "teardown":
            reports = self.reports.pop(report.nodeid)
            # A lone teardown closes an attempt that will be repeated.
            if len(reports) > 1 or report.failed:
                self.record(report.nodeid, reports)
            self.write(end=self.file_of(report.nodeid))

    def record(self, nodeid, reports):
        path, bracket, parameters = nodeid.partition("::")[2].partition("[")
        name = path.replace("::", " > ") + bracket + parameters
        file = self.file_of(nodeid)
        self.write(file=file, name=name or "(unnamed)", status=self.status_of(nodeid, reports))

    def status_of(self, nodeid, reports):
        if any(report.failed for report in reports):
            return "failed"
        # Subtests report first, so the last call is the test's own.
        calls = [report for report in reports if report.when == "call"]
        if not calls or not calls[-1].passed or hasattr(calls[-1], "wasxfail"):
            return "skipped"
        return "flaky" if nodeid in self.retried else "passed"

    def pytest_keyboard_interrupt(self):
        # Also called for pytest.exit(), which chooses the exit code.
        self.write(begin="")

    def pytest_sessionfinish(self, exitstatus):
        passed, failed, no_tests = 0, 1, 5
        if exitstatus not in (passed, failed, no_tests):
            self.write(begin="")

    @pytest.hookimpl(trylast=True)
    def pytest_unconfigure(self):
        self.write(end="")
        self.journal.close()
        os.environ.pop("${JOURNAL_VARIABLE}", None)
`;

/**
 * A package for PYTHONPATH, which pytest loads through its entry point. Naming the plugin with `-p`
 * would crash any pytest that is started with a PYTHONPATH of its own.
 */
export const PYTEST_PLUGIN_FILES: Record<string, string> = {
  "ralph_pytest.py": PLUGIN,
  "ralph_pytest-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: ralph-pytest\nVersion: 1\n",
  "ralph_pytest-1.dist-info/entry_points.txt": "[pytest11]\nralph_pytest = ralph_pytest\n",
};
