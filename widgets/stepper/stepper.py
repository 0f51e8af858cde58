"""The player in a notebook. The recording travels as custom messages, so none of it is saved as state."""

import json
import os
import threading
from typing import Any

import anywidget
from markupsafe import Markup

from loopboard.running.player import embedding
from loopboard.running.player.parts import Parts
from loopboard.running.trace import Trace
from loopboard.templating import macros, static

from ..base.controls import set_class
from ..base.panel import Panel
from ..base.running_cell import running_cell

_views = macros("widgets.stepper/trace.html")


class _Carrier(anywidget.AnyWidget):
    _esm = f"{embedding.core_script()}\n{static('widgets.stepper/carrier.js')}"


class Stepper(Panel):
    _stylesheets = ("running.player/player.css", "running.player/board.css", "widgets.stepper/stepper.css")

    def __init__(
        self,
        trace: Trace,
        table: bool = False,
        predict: bool = False,
        large: bool = False,
        quiz: bool = False,
    ) -> None:
        super().__init__()
        self.add_class("lb-stepper")
        set_class(self, "lb-large", large)
        self.parts = self._parts_of(trace, {"table": table, "predict": predict, "large": large, "quiz": quiz})
        self.message = self.parts.sentence(self.parts.view["start"])  # the one that it opens with
        self._names, self._sent = [*self.parts.names(), "page"], list[str]()
        self._sending = threading.Lock()  # the page's request may come on another thread
        self._carrier = self.make.widget(_Carrier, "lb-carrier")
        self._carrier.on_msg(lambda _, message, __: self._attempt(self._hear, message))
        self._status.add_class("lb-hidden")
        self._fill(self._status, self._carrier)
        self._deliver(self.parts.opening())

    def _parts_of(self, trace: Trace, view: dict[str, object]) -> Parts:
        return Parts(trace, view)

    def send_the_rest(self) -> None:
        """Call this once it is on show. Later the kernel may be busy, or waiting for input."""
        with self._sending:
            self._attempt(self._deliver, self._all_but(self._sent))

    def _hear(self, message: dict[str, Any]) -> None:
        """The page says which parts it has, and how many it knows to have been sent."""
        with self._sending:
            if message["heard"] == len(self._sent):
                self._deliver(self._all_but(message["have"]))
            else:  # what it lacks may be on its way; if not, it asks again
                self._carrier.send({"number": len(self._sent)})

    def _all_but(self, names: list[str]) -> list[str]:
        return [name for name in self._names if name not in names]

    def _deliver(self, names: list[str]) -> None:
        for name in names:
            part = (
                embedding.page_round_a_recording(self.parts.picture)
                if name == "page"
                else self.parts.part(name)
            )
            # As ASCII text, since half of a surrogate pair in the learner's output can't be encoded.
            text = json.dumps(part, separators=(",", ":"))
            message = {"name": name, "number": len(self._sent) + 1, "json": text}
            self._carrier.send(message | ({"names": self._names} if name == "head" else {}))
            self._sent.append(name)

    def say(self, message: object, tone: str = "info") -> None:
        """The player has its own line. This one is for when it can't be sent its parts."""
        super().say(message, tone)
        self._status.remove_class("lb-hidden")

    def _ipython_display_(self) -> None:
        super()._ipython_display_()
        if running_cell().id:  # or else there may be no page at all; if there is one, it asks
            self.send_the_rest()

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        kept = {embedding.MIME: embedding.whole(self.parts)} if os.environ.get(embedding.KEEP) else {}
        return super()._repr_mimebundle_(**options) | kept

    def _static_html(self) -> str:
        return Markup(_views.picture(self.parts.picture))

    def _static_text(self) -> str:
        trace = self.parts.trace
        stopped = trace.error.reason if trace.error else ""
        result = "" if self.parts.view["quiz"] else trace.output[:400] + stopped
        return result or "A trace: run this cell in JupyterLab to step through it."
