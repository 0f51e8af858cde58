"""Loopboard in a notebook. `%load_ext loopboard.widgets` makes everything here ready to use."""

from IPython.core.interactiveshell import InteractiveShell

from .magics import LoopboardMagics
from .queens_game import QueensGame
from .stratagem_game import StratagemGame

__all__ = ["QueensGame", "StratagemGame"]


def load_ipython_extension(shell: InteractiveShell) -> None:
    shell.push({name: globals()[name] for name in __all__})
    shell.register_magics(LoopboardMagics)
