"""Looks after every cell: stuck loops, floods of output, ■, exit() and tracebacks. See docs/notebook.md."""

import ast
import builtins
import math
import os
import sys
import threading
import warnings
from collections.abc import Callable
from importlib.machinery import PathFinder
from typing import Any

from IPython.core.interactiveshell import InteractiveShell
from IPython.display import DisplayHandle, display
from IPython.utils.syspathcontext import prepended_to_syspath

from loopboard.running.plain_cells import hooks, own_files
from loopboard.running.plain_cells.watch import CellWatch, Stopped
from loopboard.templating import macros
from loopboard.wording import Message

from ..base.running_cell import running_cell
from . import tracebacks
from .output_limit import ALWAYS_SHOWN, OutputLimit

NOTE_AFTER = 4  # seconds
SITE_LIMIT = 30
STOP = "(stopped with ■)"  # what the site's page types into a waiting input() when ■ is pressed
_IN_A_BROWSER = sys.platform == "emscripten"
# These have limits of their own.
_OUR_MAGICS = ("%%check", "%%trace", "%%play", "%check", "%trace", "%play", "%question")


class PlainCells:
    def __init__(self, shell: InteractiveShell) -> None:
        self._shell: Any = shell
        self.is_on = self._is_running = False
        self._watch = CellWatch(SITE_LIMIT if _IN_A_BROWSER else math.inf, self._on_look)
        self._output = OutputLimit(shell, self._watch.note_flood)
        self._finder = own_files.OwnModuleFinder(_IN_A_BROWSER)
        self._show_as_usual = self._shell._showtraceback
        self._note: DisplayHandle | None = None
        self._timer: threading.Timer | None = None
        self._wants_note = False
        shell.events.register("pre_run_cell", self._begin)
        shell.events.register("post_run_cell", self._end)
        warnings.filterwarnings("ignore", "To exit: use 'exit'")

    def switch(self, on: bool) -> None:
        shell = self._shell
        if on and not self.is_on:
            shell.ast_transformers.append(self)
            sys.meta_path.insert(sys.meta_path.index(PathFinder), self._finder)
            shell._showtraceback, shell.safe_execfile = self._show_traceback, self._run_file
        elif self.is_on and not on:
            self._end(None)
            shell.ast_transformers.remove(self)
            sys.meta_path.remove(self._finder)
            del shell._showtraceback, shell.safe_execfile
        self.is_on = on

    def visit(self, tree: ast.Module) -> ast.Module:
        """IPython calls this with each cell."""
        return hooks.add_hooks(tree, in_functions=_IN_A_BROWSER)

    def _begin(self, cell: Any) -> None:
        if not self.is_on or self._is_running:  # a magic such as %%capture runs a cell inside a cell
            return
        self._is_running, self._cell = True, cell
        self._wants_note = bool(running_cell().id) and not cell.raw_cell.lstrip().startswith(_OUR_MAGICS)
        self._watch.begin()
        self._output.begin()
        self._real_input: Callable[..., str] = builtins.input
        builtins.input = self._input
        self._start_timer()

    def _end(self, result: Any) -> None:
        if not self._is_running or (result and result.info and result.info is not self._cell):
            return
        self._is_running = False
        self._remove_note()
        self._watch.end()
        self._output.end()
        if builtins.input == self._input:
            builtins.input = self._real_input

    def _input(self, prompt: object = "") -> str:
        """Waiting for the learner isn't running, and each turn of a game may print as much again."""
        self._remove_note()
        self._output.start_again()  # first, so that ■ at the box leaves the game so far on show
        line = self._real_input(prompt)
        if line == STOP:
            raise KeyboardInterrupt
        self._watch.restart_clock()
        self._start_timer()
        return line

    def _start_timer(self) -> None:
        if self._wants_note and not _IN_A_BROWSER:
            self._timer = threading.Timer(NOTE_AFTER, self._show_note)
            self._timer.daemon = True
            self._watch.ignore_thread(self._timer)
            self._timer.start()

    def _on_look(self, seconds: float) -> None:
        if _IN_A_BROWSER and self._wants_note and seconds > NOTE_AFTER and not self._note:  # it has no timers
            self._show_note()

    def _show_note(self) -> None:
        words = Message("plain.still-running", limit=SITE_LIMIT if _IN_A_BROWSER else None)
        html = macros("widgets.base/panel.html").note(words, "lb-still-running")
        bundle = {"text/html": str(html), "text/plain": str(words)}
        self._note = display(bundle, metadata={ALWAYS_SHOWN: True}, raw=True, display_id=True)

    def _remove_note(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer.join()
        if self._note:
            self._note.update({"text/plain": ""}, raw=True)
        self._timer = self._note = None

    def _show_traceback(self, kind: type[BaseException], error: BaseException, usual: list[str]) -> None:
        if isinstance(error, Stopped | KeyboardInterrupt):
            self._output.shorten()
        self._show_as_usual(kind, error, tracebacks.lines_for(self._shell, error, usual))

    def _run_file(
        self, name: str, *scopes: dict[str, Any], raise_exceptions: bool = False, **_: object
    ) -> None:
        """For %run: as IPython does it, with hooks, and with the exit() that a program in a terminal has."""
        path, exits = os.path.abspath(os.path.expanduser(name)), {"exit": sys.exit, "quit": sys.exit}
        scopes[0].update(exits)
        try:
            with prepended_to_syspath(os.path.dirname(path)), self._shell.builtin_trap:
                exec(own_files.compile_file(path, _IN_A_BROWSER), *scopes)
        except BaseException as error:
            if isinstance(error, SystemExit) and not error.code:
                return
            if raise_exceptions:
                raise
            self._shell.showtraceback()
        finally:
            for name, function in exits.items():
                if scopes[0].get(name) is function:
                    del scopes[0][name]
