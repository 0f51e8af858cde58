"""What a kernel that runs in the browser needs besides."""

import contextlib
import importlib
import os
import sys
from typing import Any

_DRIVE = "/drive"  # the learner's files; JupyterLite leaves it out when it has no service worker
_NOTHING_KEPT = (
    "⚠ Your progress will NOT be kept: Python can't reach this site's files, and input() won't work.\n"
    "The address must begin with https://, and the window can't be a private one.\n"
    "If that doesn't help, tell your instructor."
)
_RELEASED_IMPORT = (
    "import matplotlib  # takes a moment, the first time"  # in notebooks that learners have saved
)


def prepare(shell: Any) -> None:
    def warn_once(_cell: object) -> None:
        shell.events.unregister("pre_run_cell", warn_once)
        if not os.path.isdir(_DRIVE):
            print(_NOTHING_KEPT, file=sys.stderr)

    shell.events.register("pre_run_cell", _notice_new_modules)
    shell.events.register("pre_run_cell", warn_once)
    shell.kernel.lite_transform_manager.cleanup_transforms.append(_fetch_matplotlib)


def _notice_new_modules(_: object) -> None:
    """JupyterLite's folders keep no time of change, so `import` would never see a file made since."""
    sys.path_importer_cache.pop(os.getcwd(), None)


async def _fetch_matplotlib(lines: list[str]) -> list[str]:
    """Pyodide fetches a package only for a cell that imports it, and ends that cell if it can't."""
    if any("plots." in line for line in lines):
        with contextlib.suppress(Exception):  # the stored picture is shown instead
            await importlib.import_module("pyodide_js").loadPackage("matplotlib")
    return ["\n" if line.strip() == _RELEASED_IMPORT else line for line in lines]
