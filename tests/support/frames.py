"""Reads a trace's parts as the player's script does."""

from loopboard.widgets.stepper.stepper import Stepper

from helpers import walk
from loopboard.running.player.parts import CHUNK


def frame_at(parts, position):
    frame = {}
    for changes in parts.part(str(position // CHUNK))[: position % CHUNK + 1]:
        frame |= changes
    return frame


def on_show(frame):
    """Without what is left over from lists that are no longer drawn."""
    shown = {key: frame.get(key) for key in ("say", "line", "notes", "leap", "vars", "out", "labels", "more")}
    for grid in frame["lists"]:
        shown |= {key: frame.get(key) for key in (f"g{grid}", f"m{grid}", f"c{grid}")}
        shown |= {f"r{row}": frame[f"r{row}"] for row in frame[f"g{grid}"]["rows"]}
        shown |= {key: value for key, value in frame.items() if key.startswith(f"v{grid},")}
    return shown


def stepper_in(panel):
    return next(part for part in walk(panel) if isinstance(part, Stepper))
