"""A box for typing code in a panel."""

from collections.abc import Callable
from typing import Any

import anywidget
import ipywidgets as w

from loopboard.errors import UserError
from loopboard.templating import static
from loopboard.wording import Message

from ..base.controls import Controls

MOST_TYPED = 20_000


class _BrowserHelper(anywidget.AnyWidget):
    _esm = str(static("widgets.practice/practice.js"))


class Editor:
    """Each problem gets its own text box, so that typing which arrives late can't land in the next."""

    def __init__(self, make: Controls, attempt: Callable[..., None]) -> None:
        self._make, self._attempt = make, attempt
        self.box = make.box("lb-stack lb-typing lb-scrolls")
        self.helper = make.widget(_BrowserHelper, "lb-hidden")
        self.helper.on_msg(self._hear)
        self._text, self._opened = "", 0
        self._keep: Callable[[str], None] = lambda text: None

    def open(self, text: str, keep: Callable[[str], None]) -> None:
        """`keep` is given the text whenever it has changed."""
        self._text, self._keep, self._opened = text, keep, self._opened + 1
        classes = f"lb-editor lb-box-{self._opened}"
        area = self._make.widget(
            w.Textarea, classes, description="Your code", value=text, continuous_update=False
        )
        area.observe(lambda change: self._attempt(self._note, change["new"]), "value")
        old, self.box.children = self.box.children, (area,)
        for each in old:
            each.close()

    def text(self) -> str:
        if len(self._text) > MOST_TYPED:
            raise UserError(str(Message("practice-news.too-long", most=MOST_TYPED)))
        return self._text

    def _hear(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        """ipywidgets holds a change back while the kernel is busy, so a click could overtake it."""
        if message.get("box") == self._opened:
            self._attempt(self._note, str(message.get("text")))

    def _note(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self._keep(self.text())
