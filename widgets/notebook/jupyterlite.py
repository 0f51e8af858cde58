"""What a kernel that runs in the browser needs besides."""

import os
import sys

from IPython.core.interactiveshell import InteractiveShell

_DRIVE = "/drive"  # the learner's files; JupyterLite leaves it out when it has no service worker
_NOTHING_KEPT = (
    "⚠ Your progress will NOT be kept: Python can't reach this site's files, and input() won't work.\n"
    "The address must begin with https://, and the window can't be a private one.\n"
    "If that doesn't help, tell your instructor."
)


def prepare(shell: InteractiveShell) -> None:
    shell.events.register("pre_run_cell", _notice_new_modules)
    if not os.path.isdir(_DRIVE):
        print(_NOTHING_KEPT, file=sys.stderr)


def _notice_new_modules(_: object) -> None:
    """JupyterLite's folders keep no time of change, so `import` would never see a file made since."""
    sys.path_importer_cache.pop(os.getcwd(), None)
