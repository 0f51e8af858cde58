"""The workbench's two parts that live in the page: the box to type in, and the buttons for the file."""

from collections.abc import Callable
from typing import Any

import anywidget
import traitlets

from loopboard.templating import static


class _Messenger(anywidget.AnyWidget):
    """The page sends the name of an action, and its arguments."""

    def __init__(
        self, attempt: Callable[..., None], actions: dict[str, Callable[..., None]], **traits: Any
    ) -> None:
        super().__init__(**traits)
        self.on_msg(lambda _, message, __: attempt(actions[message["action"]], *message["arguments"]))


class Keyboard(_Messenger):
    """Sends `type`; `look`, when a file may have been saved; and `work`, as the kernel has no timers."""

    _esm = str(static("widgets.workbench/keyboard.js"))
    asking = traitlets.Bool(True).tag(sync=True)
    pause = traitlets.Int(0).tag(sync=True)  # milliseconds without typing before `work`; 0 if there is none

    def take_focus(self) -> None:
        self.send({"focus": True})


class FileButtons(_Messenger):
    """Sends `hand_in`, once it has tried to save the open files."""

    _esm = str(static("widgets.workbench/file_buttons.js"))
    path = traitlets.Unicode().tag(sync=True)  # from the notebook's folder; empty for a cell
    label = traitlets.Unicode().tag(sync=True)

    def open_file(self) -> None:
        self.send({"open": True})

    def download(self, files: dict[str, bytes]) -> None:
        self.send({"names": list(files)}, list(files.values()))
