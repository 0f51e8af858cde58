"""What every Loopboard widget shares: styling, keyboard care, a static stand-in, and tidy closing."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets as w
from IPython.display import display

from loopboard.drawing import with_code
from loopboard.errors import UserError

from . import housekeeping

_STATIC = Path(__file__).parent / "static"
_ICONS = {"info": "➜", "good": "✓", "bad": "✗", "hint": "?", "won": "★"}


def read_static(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")


class _BrowserHelper(anywidget.AnyWidget):
    _esm = read_static("panel.js")


class Panel(w.VBox):
    """A framed widget. Subclasses fill it with `_fill` and draw their static self in `_static_html`."""

    _stylesheets: tuple[str, ...] = ()

    def __init__(self) -> None:
        super().__init__()
        self.add_class("lb-panel")
        self.message = ""
        self._owned: list[w.Widget] = [self.layout]
        self._shared_layout = self._own(w.Layout())
        self._shared_style = self._own(w.ButtonStyle())
        # A <style> element works even where the helper's script can't load.
        css = "".join(map(read_static, ("panel.css", *self._stylesheets)))
        self._hidden = [
            self._html(f"<style>{css}</style>", "lb-hidden"),
            self._make(_BrowserHelper, "lb-hidden"),
        ]
        self._status = self._html("", "lb-status")

    def _static_html(self) -> str:
        raise NotImplementedError

    def _static_text(self) -> str:
        raise NotImplementedError

    def _fill(self, *children: w.Widget) -> None:
        self.children = (*self._hidden, *children)

    def _say(self, message: str, tone: str = "info") -> None:
        """Set the status line. Text between backticks is set as code."""
        self.message = message
        icon = f'<span class="lb-icon" aria-hidden="true">{_ICONS[tone]}</span>'
        self._status.value = f'<div class="lb-say lb-{tone}">{icon}<span>{with_code(message)}</span></div>'

    def _own(self, widget: w.Widget) -> Any:
        self._owned.append(widget)
        return widget

    def _make(self, kind: type[w.Widget], classes: str = "", **traits: Any) -> Any:
        widget = self._own(kind(layout=self._shared_layout, _dom_classes=classes.split(), **traits))
        if widget.has_trait("style") and widget.style is not self._shared_style:
            self._own(widget.style)
        return widget

    def _html(self, value: str = "", classes: str = "") -> w.HTML:
        return self._make(w.HTML, classes, value=value)

    def _box(self, classes: str, *children: w.Widget) -> w.Box:
        return self._make(w.Box, classes, children=children)

    def _button(self, label: str, action: Callable[[], None], classes: str = "") -> w.Button:
        button = self._make(w.Button, f"lb-button {classes}", description=label, style=self._shared_style)
        button.on_click(lambda _: self._attempt(action))
        return button

    def _switch(self, label: str, value: bool, action: Callable[[], None]) -> w.Checkbox:
        switch = self._make(w.Checkbox, "lb-switch", description=label, value=value, indent=False)
        switch.observe(lambda _: self._attempt(action), "value")
        return switch

    def _large_switch(self, value: bool) -> w.Checkbox:
        set_class(self, "lb-large", value)
        switch = self._switch("Large", value, lambda: set_class(self, "lb-large", switch.value))
        return switch

    def _choice(self, label: str, options: Any, value: Any, action: Callable[[], None]) -> w.Dropdown:
        choice = self._make(w.Dropdown, "lb-choice", description=label, options=options, value=value)
        choice.observe(lambda _: self._attempt(action), "value")
        return choice

    def _attempt(self, action: Callable[..., None], *arguments: object) -> None:
        """JupyterLab hides a callback's exception in its log, so show it here."""
        try:
            action(*arguments)
        except UserError as error:
            self._say(str(error), "bad")
        except Exception as error:
            self._say(f"Loopboard went wrong, not you ({error!r}). Run the cell again.", "bad")

    def close(self) -> None:
        """Close every part too: ipywidgets would keep them all alive."""
        super().close()
        for widget in reversed(self.__dict__.pop("_owned", [])):
            widget.close()

    def __repr__(self) -> str:
        return self._static_text()

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        bundle: dict[str, Any] = super()._repr_mimebundle_(**options) if self.comm else {}
        return bundle | {"text/html": self._static_html(), "text/plain": self._static_text()}

    def _ipython_display_(self) -> None:
        bundle = self._repr_mimebundle_()
        display(bundle, raw=True)
        if self.comm and housekeeping.note_shown(self):
            # A saved widget reopens as "model not found". This hidden twin then takes its place.
            twin = f'<div class="lb-standby" style="display:none">{bundle["text/html"]}</div>'
            display({"text/html": f"<style>{read_static('standby.css')}</style>{twin}"}, raw=True)


def set_class(widget: w.DOMWidget, name: str, wanted: bool) -> None:
    if wanted:
        widget.add_class(name)
    else:
        widget.remove_class(name)
