"""Sets a kernel up. It may be asked to more than once: as the kernel starts, and by each `%load_ext`."""

import sys

from IPython.core.interactiveshell import InteractiveShell

from loopboard.course.first_line import tidy_first_line

from . import jupyterlite
from .lost_line import mention_lost_line, mention_typed_answer
from .magics import LoopboardMagics
from .plain_cells import PlainCells

NAME = "loopboard.widgets"


def set_up(shell: InteractiveShell) -> None:
    if tidy_first_line in shell.input_transformers_cleanup:
        return
    plain_cells = PlainCells(shell)
    plain_cells.switch(on=True)
    shell.register_magics(LoopboardMagics(shell, plain_cells))
    shell.input_transformers_cleanup.insert(0, tidy_first_line)
    shell.events.register("post_run_cell", mention_lost_line)
    shell.events.register("post_run_cell", mention_typed_answer)
    # Or `%load_ext` would say "already loaded", which a beginner takes for an error.
    extensions = shell.extension_manager
    assert extensions
    shell.events.register("pre_execute", lambda: extensions.loaded.discard(NAME))
    if sys.platform == "emscripten":
        jupyterlite.prepare(shell)
