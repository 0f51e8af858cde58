"""The one grid of buttons. It knows nothing of any game: it is told how each square looks."""

import unicodedata
from collections.abc import Callable, Collection
from typing import NamedTuple

import ipywidgets as w
from markupsafe import Markup

from loopboard.drawing import Cell
from loopboard.templating import macros

from .controls import show
from .one_frame import OneFrame

_MOST_LETTERS = 8
_views = macros("widgets.base/grid.html")


class Look(NamedTuple):
    spoken: str  # follows "row 2, column 3, " in the button's accessible name
    classes: tuple[str, ...] = ()
    text: str = ""  # drawn on the square, unless a class draws something
    fill: str = ""  # a colour such as "#80c0ff", in place of the usual one
    ink: str = ""  # for the text on that fill

    def plus(self, other: "Look | None") -> "Look":
        if other is None:
            return self
        spoken = ", ".join(filter(None, [self.spoken, other.spoken]))
        return self._replace(
            spoken=spoken, classes=self.classes + other.classes, text=other.text or self.text
        )


class ButtonGrid(w.Box):
    """Rebuilding a grid takes most of a second, so buttons are kept and only their classes change."""

    def __init__(self, on_click: Callable[[Cell], None], frame: OneFrame | None = None) -> None:
        super().__init__()
        self.buttons: list[list[w.Button]] = []
        self._on_click, self._frame = on_click, frame
        self._button_style = w.ButtonStyle()
        self._label_style = w.widget_string.HTMLStyle()
        self._col_numbers, self._row_numbers, self._row_notes = (
            w.HTML(layout=self.layout, style=self._label_style, _dom_classes=["lb-numbers", name])
            for name in ("lb-col-numbers", "lb-row-numbers", "lb-row-notes")
        )
        self._squares: dict[Cell, w.Button] = {}
        self._looks: dict[Cell, Look] = {}
        self._texts: set[str] = set()
        self._paints: set[tuple[str, str]] = set()

    def paint(self, rows: range, cols: range, look_of: Callable[[Cell], Look]) -> None:
        looks = {(row, col): look_of((row, col)) for row in rows for col in cols}
        for cell, look in looks.items():
            if look != self._looks.get(cell):
                self._paint_square(cell, look)
        reshaped = looks.keys() != self._looks.keys()
        if reshaped:
            self._lay_out(rows, cols)
        self._looks = looks
        texts = {look.text for look in looks.values()} - {""}
        paints = {(look.fill, look.ink) for look in looks.values() if look.fill}
        # A new <style> makes the browser style the whole page again, so the old one is kept while it will do.
        if reshaped or not (texts <= self._texts and paints <= self._paints):
            self._texts, self._paints = texts, paints
            rules = [_text_rule(text) for text in sorted(texts)]
            show(self._row_numbers, _views.row_numbers(rows, cols, _shape(rows, cols), rules, sorted(paints)))

    def hatching(self, cells: Collection[Cell]) -> Markup:
        """Put this into any HTML of the same panel. Each message slows a click, so it has none of its own."""
        return Markup(_views.hatching([place for place, cell in enumerate(self._looks) if cell in cells]))

    def note_rows(self, notes: list[str]) -> None:
        """A few words beside each row."""
        show(self._row_notes, _views.spans(notes))

    def _paint_square(self, cell: Cell, look: Look) -> None:
        name = f"row {cell[0]}, column {cell[1]}, {look.spoken}"
        classes = ("lb-square", "lb-dark" if sum(cell) % 2 else "lb-light", *look.classes)
        classes += ("lb-text", _text_class(look.text)) if look.text else ()
        classes += (f"lb-paint-{look.fill[1:]}",) if look.fill else ()
        if button := self._squares.get(cell):
            if self._frame:
                self._frame.include(button)
            with button.hold_sync():
                button.description, button._dom_classes = name, classes
        else:
            button = self._squares[cell] = w.Button(
                description=name, layout=self.layout, style=self._button_style, _dom_classes=classes
            )
            button.on_click(lambda _: self._on_click(cell))

    def _lay_out(self, rows: range, cols: range) -> None:
        self.buttons = [[self._squares[row, col] for col in cols] for row in rows]
        show(self._col_numbers, _views.spans(cols))
        with self.hold_sync():
            self._dom_classes = ("lb-grid", _shape(rows, cols))
            self.children = (self._col_numbers, self._row_numbers, *sum(self.buttons, []), self._row_notes)
        for row, col in list(self._squares):
            if row not in rows or col not in cols:
                self._squares.pop((row, col)).close()

    def close(self) -> None:
        if self.comm:
            super().close()
            numbers = (self._col_numbers, self._row_numbers, self._row_notes)
            for part in (
                *self._squares.values(),
                *numbers,
                self._button_style,
                self._label_style,
                self.layout,
            ):
                part.close()


def width_of(text: str) -> int:
    """In letters. An emoji takes the room of two."""
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in text)


def _shape(rows: range, cols: range) -> str:
    return f"lb-shape-{len(rows)}x{len(cols)}"


def _text_class(text: str) -> str:
    return f"lb-text-{text.encode(errors='replace').hex()}"


def _text_rule(text: str) -> tuple[str, str, int]:
    """Its class, its letters as CSS escapes, and how many to leave room for."""
    letters = text if len(text) <= _MOST_LETTERS else text[: _MOST_LETTERS - 1] + "…"
    return _text_class(text), "".join(f"\\{ord(letter):06x}" for letter in letters), max(2, width_of(letters))
