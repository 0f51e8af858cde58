"""Opening a learner's folder in JupyterLab, on their own computer or on a hub."""

import os
import sysconfig
import tempfile
import urllib.parse
from pathlib import Path

from loopboard.course.place import last_notebook

FOLDER = Path(__file__).parent


def open_course(folder: Path, lab_arguments: list[str]) -> int:
    """Run JupyterLab in this process until it is shut down."""
    _set_environment(folder)
    return _run_lab(folder, _address(last_notebook(folder), folder), lab_arguments)


def open_desk(marks: Path, lab_arguments: list[str]) -> int:
    """The same, for a marked folder. What is in desk/ opens the desk in each tab."""
    _set_environment(marks)
    with tempfile.TemporaryDirectory(prefix="loopboard-", ignore_cleanup_errors=True) as layouts:
        os.environ.update(
            JUPYTER_PATH=os.pathsep.join([str(FOLDER / "desk"), os.environ["JUPYTER_PATH"]]),
            JUPYTERLAB_WORKSPACES_DIR=layouts,  # or the tabs of the user's other work would open here
            LOOPBOARD_DESK=str(marks),
        )
        return _run_lab(marks, "/lab", lab_arguments)


def _run_lab(root: Path, address: str, lab_arguments: list[str]) -> int:
    from jupyterlab.labapp import LabApp

    # A default, which the user's own settings override. In a container there is often no other user.
    LabApp.serverapp_config = LabApp.serverapp_config | {"allow_root": True}
    ours = {"--ServerApp.root_dir": root, "--LabApp.default_url": address}
    theirs = {argument.split("=")[0] for argument in lab_arguments}
    print("Opening JupyterLab. Keep this window open while you work; press Ctrl-C twice here to stop.")
    LabApp.launch_instance([f"{k}={v}" for k, v in ours.items() if k not in theirs] + lab_arguments)
    return 0


def open_on_hub(folder: Path, server_arguments: list[str]) -> int:
    """Become the learner's server."""
    _set_environment(folder)
    root = Path(os.environ.get("JUPYTERHUB_ROOT_DIR") or ".").expanduser().resolve()
    if folder.is_relative_to(root) and (notebook := last_notebook(folder)).exists():
        os.environ["JUPYTERHUB_DEFAULT_URL"] = _address(notebook, root)
    os.execvp("jupyterhub-singleuser", ["jupyterhub-singleuser", *server_arguments])


def _address(notebook: Path, root: Path) -> str:
    return f"/lab/tree/{urllib.parse.quote(notebook.relative_to(root).as_posix())}"


def _set_environment(folder: Path) -> None:
    programs = sysconfig.get_path("scripts")
    for name, first in (("JUPYTER_PATH", FOLDER), ("JUPYTER_CONFIG_PATH", FOLDER), ("PATH", programs)):
        os.environ[name] = os.pathsep.join(filter(None, [str(first), os.environ.get(name)]))
    os.environ.update(LOOPBOARD_PROGRAMS=programs, LOOPBOARD_START=str(folder))  # for terminal.bashrc
