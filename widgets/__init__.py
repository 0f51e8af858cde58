"""Loopboard in a notebook. `%load_ext loopboard.widgets` makes everything here ready to use."""

import sys

from IPython.core.interactiveshell import InteractiveShell

from loopboard import plots

from .exercises.progress_page import progress
from .games.queens import QueensGame, QueensSearch
from .games.stratagem import StratagemGame
from .notebook import jupyterlite
from .notebook.magics import LoopboardMagics, allow_empty_body

__all__ = ["QueensGame", "QueensSearch", "StratagemGame", "plots", "progress"]


def load_ipython_extension(shell: InteractiveShell) -> None:
    shell.push({name: globals()[name] for name in __all__})
    shell.register_magics(LoopboardMagics)
    if allow_empty_body not in shell.input_transformers_cleanup:
        shell.input_transformers_cleanup.append(allow_empty_body)
    if sys.platform == "emscripten":
        jupyterlite.prepare(shell)
