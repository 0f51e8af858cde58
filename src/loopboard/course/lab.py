"""Opening a learner's folder in JupyterLab."""

import os
from pathlib import Path
from typing import Any

from loopboard.course import content

_SWITCHED_OFF = [
    "@jupyterlab/apputils-extension:announcements",  # a pop-up over the first lesson, and a request out
    "jupyterlab-jupytext",  # would dress the learner's .py files up as notebooks
]


def open_course(folder: Path, lab_arguments: list[str]) -> int:
    """Run JupyterLab in this process until it is shut down."""
    # Use this Python for the kernel, even where the learner has another "python3" registered.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    from jupyterlab.labapp import LabApp

    # Defaults, which the user's own Jupyter settings override.
    LabApp.serverapp_config = LabApp.serverapp_config | {
        "allow_root": True,  # in a container there is often no other user
        "tornado_settings": {"page_config_hook": _switch_off},
    }
    ours = {
        "--ServerApp.root_dir": folder.expanduser().resolve(),
        "--LabApp.default_url": f"/lab/tree/{content.notebooks()[0].name}",
    }
    theirs = {argument.split("=")[0] for argument in lab_arguments}
    print("Opening JupyterLab. Keep this window open while you work; press Ctrl-C twice here to stop.")
    LabApp.launch_instance([f"{k}={v}" for k, v in ours.items() if k not in theirs] + lab_arguments)
    return 0


def _switch_off(_handler: object, page_config: dict[str, Any]) -> dict[str, Any]:
    return page_config | {"disabledExtensions": [*page_config.get("disabledExtensions", []), *_SWITCHED_OFF]}
