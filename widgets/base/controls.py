"""Makes a panel's widgets, in its own style, and closes them with it."""

from collections.abc import Callable
from typing import Any

import ipywidgets as w
from markupsafe import escape

Action = Callable[[], None]


class Controls:
    def __init__(self, attempt: Callable[[Action], None]) -> None:
        """`attempt` runs whatever a control does."""
        self._attempt = attempt
        self._owned: list[w.Widget] = []
        self._shared_layout = self.own(w.Layout())
        self._shared_style = self.own(w.ButtonStyle())
        self._html_style = self.own(w.widget_string.HTMLStyle())

    def own(self, widget: w.Widget) -> Any:
        self._owned.append(widget)
        return widget

    def widget(self, kind: type[w.Widget], classes: str = "", **traits: Any) -> Any:
        widget = self.own(kind(layout=self._shared_layout, _dom_classes=classes.split(), **traits))
        if widget.has_trait("style") and "style" not in traits:
            self.own(widget.style)
        return widget

    def html(self, content: str = "", classes: str = "") -> w.HTML:
        """Plain text is escaped; what a template made is kept."""
        return self.widget(w.HTML, classes, value=str(escape(content)), style=self._html_style)

    def box(self, classes: str, *children: w.Widget) -> w.Box:
        return self.widget(w.Box, classes, children=children)

    def button(self, label: str, action: Action, classes: str = "") -> w.Button:
        button = self.widget(w.Button, f"lb-button {classes}", description=label, style=self._shared_style)
        button.on_click(lambda _: self._attempt(action))
        return button

    def switch(self, label: str, value: bool, action: Action) -> w.Checkbox:
        switch = self.widget(w.Checkbox, "lb-switch", description=label, value=value, indent=False)
        switch.observe(lambda _: self._attempt(action), "value")
        return switch

    def choice(self, label: str, options: Any, value: Any, action: Action) -> w.Dropdown:
        choice = self.widget(w.Dropdown, "lb-choice", description=label, options=options, value=value)
        choice.observe(lambda _: self._attempt(action), "value")
        return choice

    def close(self) -> None:
        """ipywidgets would keep them all alive."""
        while self._owned:
            self._owned.pop().close()


def show(view: w.HTML, content: str) -> None:
    """Plain text is escaped; what a template made is kept."""
    view.value = str(escape(content))


def set_class(widget: w.DOMWidget, name: str, wanted: bool) -> None:
    if wanted:
        widget.add_class(name)
    else:
        widget.remove_class(name)
