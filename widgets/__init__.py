"""Loopboard in a notebook. `%load_ext loopboard.widgets` makes everything here ready to use."""

from IPython.core.interactiveshell import InteractiveShell

from loopboard import plots

from .exercises.progress_page import progress
from .games.grid import GridGame
from .games.queens import QueensGame, QueensSearch
from .games.stratagem import StratagemGame
from .notebook import extension

__all__ = ["GridGame", "QueensGame", "QueensSearch", "StratagemGame", "plots", "progress"]


def load_ipython_extension(shell: InteractiveShell) -> None:
    shell.push({name: globals()[name] for name in __all__})
    extension.set_up(shell)
