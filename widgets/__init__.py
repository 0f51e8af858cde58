"""Loopboard in a notebook. `%load_ext loopboard.widgets` makes everything here ready to use."""

import sys

from IPython.core.interactiveshell import InteractiveShell

from loopboard import plots

from . import _jupyterlite
from .magics import LoopboardMagics, allow_empty_body
from .progress_page import progress
from .queens_game import QueensGame
from .queens_search import QueensSearch
from .stratagem_game import StratagemGame

__all__ = ["QueensGame", "QueensSearch", "StratagemGame", "plots", "progress"]


def load_ipython_extension(shell: InteractiveShell) -> None:
    shell.push({name: globals()[name] for name in __all__})
    shell.register_magics(LoopboardMagics)
    if allow_empty_body not in shell.input_transformers_cleanup:
        shell.input_transformers_cleanup.append(allow_empty_body)
    if sys.platform == "emscripten":
        _jupyterlite.prepare(shell)
