"""Closing the widgets that a cell showed, once it has been run again and nothing names them."""

from typing import Any

import ipywidgets as w
from IPython.core.getipython import get_ipython

from .running_cell import running_cell

# For each widget, the cells that show it now, and the run of each that showed it.
_shown: dict[w.Widget, dict[str, str]] = {}


def note_shown(widget: w.Widget) -> bool:
    """False outside a notebook editor, where there are no cells to run again."""
    cell, run = running_cell()
    shell = get_ipython()
    if not cell or shell is None:
        return False
    _shown.setdefault(widget, {})[cell] = run
    if _close_replaced not in shell.events.callbacks["post_run_cell"]:
        shell.events.register("post_run_cell", _close_replaced)
    return True


def _close_replaced(_result: Any) -> None:
    cell, run = running_cell()
    shell = get_ipython()
    variables = list(shell.user_ns.items()) if shell else []
    named = {id(value) for name, value in variables if not name.startswith("_")}  # _ and _7 are IPython's
    for widget, cells in list(_shown.items()):
        if cells.get(cell, run) != run:
            del cells[cell]
        if not cells and id(widget) not in named:
            del _shown[widget]
            widget.close()
