"""What every Loopboard widget shares: styling, keys, Present, a status line, and a picture for no kernel."""

from collections.abc import Callable
from typing import Any

import anywidget
import ipywidgets as w
import traitlets
from IPython.display import DisplayHandle, display

from loopboard.course.report import local_now
from loopboard.errors import UserError
from loopboard.templating import macros, static

from . import replaced_widgets
from .controls import Controls, set_class, show

_views = macros("widgets.base/panel.html")


class _BrowserHelper(anywidget.AnyWidget):
    _esm = "\n".join(static(f"widgets.base/{name}.js") for name in ("fit", "present", "panel"))
    presentable = traitlets.Bool().tag(sync=True)


class Panel(w.VBox):
    """A framed widget. Subclasses fill it with `_fill` and draw their static self in `_static_html`."""

    _stylesheets: tuple[str, ...] = ()
    _presentable = True  # it has a Present button

    def __init__(self) -> None:
        super().__init__()
        self.add_class("lb-panel")
        self.message = ""
        self._twins: list[DisplayHandle] = []
        self.make = Controls(self._attempt)
        self.make.own(self.layout)
        # A <style> element works even where the helper's script can't load.
        styles = _views.styles(["widgets.base/panel.css", "widgets.base/grid.css", *self._stylesheets])
        self._helper = self.make.widget(_BrowserHelper, "lb-helper", presentable=self._presentable)
        self._helper.on_msg(lambda _, message, __: self._attempt(self._turn_page, message["forward"]))
        self._hidden = [self.make.html(styles, "lb-hidden"), self._helper]
        self._status = self.make.html("", "lb-status")

    def say(self, message: object, tone: str = "info") -> None:
        """Set the status line. Text between backticks is set as code."""
        self.message = str(message)
        show(self._status, _views.status(self.message, tone))

    def _turn_page(self, forward: bool) -> None:
        """A clicker's Page Down or Page Up, when no button on show is marked as that key's."""

    def _static_html(self) -> str:
        raise NotImplementedError

    def _static_text(self) -> str:
        raise NotImplementedError

    def _fill(self, *children: w.Widget) -> None:
        self.children = (*self._hidden, *children)

    def _large_switch(self, value: bool) -> w.Checkbox:
        set_class(self, "lb-large", value)
        switch = self.make.switch("Large", value, lambda: set_class(self, "lb-large", switch.value))
        switch.add_class("lb-large-switch")
        return switch

    def _attempt(self, action: Callable[..., None], *arguments: object) -> None:
        """JupyterLab hides a callback's exception in its log, so show it here."""
        try:
            action(*arguments)
        except UserError as error:
            self.say(error, "bad")
        except Exception as error:
            self.say(f"Loopboard went wrong, not you ({error!r}). Run the cell again.", "bad")

    def close(self) -> None:
        super().close()
        if "make" in self.__dict__:  # not if its arguments were refused
            self.make.close()

    def __repr__(self) -> str:
        return self._static_text()

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        bundle: dict[str, Any] = super()._repr_mimebundle_(**options) if self.comm else {}
        return bundle | {"text/html": str(self._static_html()), "text/plain": self._static_text()}

    def _ipython_display_(self) -> None:
        bundle = self._repr_mimebundle_()
        display(bundle, raw=True)
        if self.comm and replaced_widgets.note_shown(self):
            # A saved widget reopens as "model not found". This hidden twin then takes its place.
            self._twins.append(display(self._twin(), raw=True, display_id=True))

    def _save_picture(self) -> None:
        """Call this when there is a new result, so that the saved notebook shows it."""
        for twin in self._twins:
            twin.update(self._twin(), raw=True)

    def _twin(self) -> dict[str, str]:
        return {"text/html": str(_views.standby(self._static_html(), local_now()))}
