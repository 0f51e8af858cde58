"""One button that saves the open files, packs them, and downloads the zip."""

from collections.abc import Callable
from typing import Any

import anywidget

from loopboard.templating import static

# Is told whether the page could save the open files first. Gives the zip, or None.
Packer = Callable[[bool], bytes | None]


class DownloadButton(anywidget.AnyWidget):
    """The zip travels in a message, so no old one is left in the page or the saved notebook."""

    _esm = str(static("widgets.exercises/download.js"))

    def __init__(self, pack: Packer, **traits: Any) -> None:
        super().__init__(**traits)
        self._pack = pack
        self.on_msg(self._answer)

    def _answer(self, _widget: object, request: dict[str, Any], _buffers: object) -> None:
        packed = self._pack(bool(request.get("saved")))
        self.send({"click": request.get("click")}, [packed] if packed else [])
