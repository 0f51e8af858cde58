"""Runs a learner's notebook as Run All would, to see whether it gets to the end. Outputs aren't compared."""

import os
import subprocess
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from loopboard.errors import UserError
from loopboard.frontend import server
from loopboard.frontend.sockets import AsyncOnSocketFiles
from loopboard.phrases import shortened
from loopboard.publishing import notebooks
from loopboard.wording import Message


def first_fault(notebook: Path, shown_as: str) -> Message | None:
    """The notebook is in a learner's folder, which its cells may change."""
    node, started = nbformat.read(notebook, 4), list[str]()

    def note(cell: Any, **_: object) -> None:
        started.append(cell.source)

    kernels = KernelSpecManager(kernel_dirs=[str(server.FOLDER / "kernels")])
    client = NotebookClient(
        node, timeout=notebooks.CELL_SECONDS, on_cell_execute=note, shutdown_kernel="immediate"
    )
    client.km = AsyncOnSocketFiles(kernel_name="python3", kernel_spec_manager=kernels)
    client.log.disabled = True
    environment = os.environ | notebooks.kernel_environment(notebook.parent)
    quietly = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    try:
        client.start_new_kernel(env=environment, cwd=notebook.parent, **quietly)
        client.start_new_kernel_client()
    except RuntimeError as error:
        raise UserError(str(Message("notebook-fault.no-python", file=shown_as))) from error
    try:
        client.execute(cleanup_kc=True)
        return None
    except CellExecutionError as error:
        what = _explained(error.ename, error.evalue)
    except CellTimeoutError:
        what = Message("notebook-fault.slow", seconds=notebooks.CELL_SECONDS)
    except DeadKernelError:
        what = Message("notebook-fault.died")
    lines = [line for line in "".join(started[-1:]).splitlines() if line.strip()]
    return Message("notebook-fault.where", file=shown_as, line=shortened("".join(lines[:1]), 50), what=what)


def _explained(name: str, text: str) -> Message:
    if name == "StdinNotImplementedError":
        return Message("notebook-fault.input")
    if name == "NothingLeftToType":
        return Message("notebook-fault.typing")
    return Message("notebook-fault.error", name=name, text=shortened(" ".join(text.split()), 300))
