"""The marking desk that `loopboard desk` opens."""

import os
from pathlib import Path

from loopboard import slow_imports

from .desk import Desk


def open_desk() -> Desk:
    """Each browser tab asks for one of its own."""
    slow_imports.skip_the_needless()
    return Desk(Path(os.environ["LOOPBOARD_DESK"]))
