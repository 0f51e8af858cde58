"""The marking desk that `loopboard desk` opens."""

import os
from pathlib import Path

from .desk import Desk


def open_desk() -> Desk:
    """Each browser tab asks for one of its own."""
    return Desk(Path(os.environ["LOOPBOARD_DESK"]))
