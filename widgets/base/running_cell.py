"""Which cell of a notebook editor is running, if any."""

from typing import Any, NamedTuple

from IPython.core.getipython import get_ipython


class RunningCell(NamedTuple):
    id: str  # empty outside an editor, as when a program runs the notebook
    run: str  # differs each time that it is run


def running_cell() -> RunningCell:
    kernel: Any = getattr(get_ipython(), "kernel", None)
    try:
        request = kernel.get_parent()
    except AttributeError:  # no kernel, or one that has had no request yet
        request = {}
    return RunningCell(
        request.get("metadata", {}).get("cellId", ""), request.get("header", {}).get("msg_id", "")
    )
