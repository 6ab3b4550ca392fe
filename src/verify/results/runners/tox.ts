import { JOURNAL_VARIABLE } from "./journal-writer.ts";

const PLUGIN = `"""Hands tox's commands the variables that make their tests report to Ralph."""
import os

try:
    from tox.plugin import impl
except ImportError:
    pass  # tox 3 has other hooks.
else:

    @impl
    def tox_before_run_commands(tox_env):
        variables = tox_env.environment_variables
        if os.environ.get("RALPH_RESULTS") and not os.environ.get("${JOURNAL_VARIABLE}"):
            paths = [variables.get("PYTHONPATH"), os.path.dirname(__file__)]
            variables["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
            variables["RALPH_RESULTS"] = os.environ["RALPH_RESULTS"]
`;

/** A package for PYTHONPATH, which tox loads through its entry point. */
export const TOX_PLUGIN_FILES: Record<string, string> = {
  "ralph_tox.py": PLUGIN,
  "ralph_tox-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: ralph-tox\nVersion: 1\n",
  "ralph_tox-1.dist-info/entry_points.txt": "[tox]\nralph_tox = ralph_tox\n",
};
