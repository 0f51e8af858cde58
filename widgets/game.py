"""What both games share: the layout, undo and redo, swapped parts, and the live list of lists."""

import copy
import json
from collections.abc import Callable, Mapping
from functools import reduce
from html import escape
from typing import Any

import ipywidgets as w

from loopboard.drawing import board_html, board_text, with_code
from loopboard.errors import UserError
from loopboard.phrases import listed

from .addon import Addon
from .grid import ButtonGrid, Cell, Look
from .panel import Panel, set_class
from .parts import Parts

Board = list[list[Any]]
GIVEN = "as given"


class Game(Panel):
    """A subclass supplies the methods that raise NotImplementedError here."""

    _stylesheets = ("grid.css", "game.css")
    _title = ""

    def __init__(self, parts: Parts) -> None:
        super().__init__()
        self.board: Board = []
        self._parts = parts
        self._past: list[Board] = []
        self._future: list[Board] = []
        self._marks: dict[Cell, Look] = {}  # last until the next action
        self._written: dict[Cell, object] = {}  # what the last action assigned
        self._addons: list[Addon] = []
        self._grid = self._own(ButtonGrid(lambda cell: self._attempt(self._act, self._pass_click, cell)))

    @property
    def buttons(self) -> list[list[w.Button]]:
        inside = slice(1, -1) if self._margin() else slice(None)
        return [row[inside] for row in self._grid.buttons[inside]]

    def _margin(self) -> int:
        return any(addon.needs_margin for addon in self._addons)

    def _pass_click(self, cell: Cell) -> None:
        if not any(addon.takes_click(cell) for addon in self._addons):
            self._click(cell)

    def _start(self) -> None:
        """Set up `board` for a new game, and say how to play."""
        raise NotImplementedError

    def _click(self, cell: Cell) -> None:
        raise NotImplementedError

    def _hint(self) -> None:
        raise NotImplementedError

    def _tell_outlook(self) -> None:
        raise NotImplementedError

    def _is_over(self) -> bool:
        raise NotImplementedError

    def _score(self) -> str:
        raise NotImplementedError

    def _looks(self) -> Callable[[Cell], Look]:
        raise NotImplementedError

    def _symbol(self, value: object) -> str:
        """A cell on the static board."""
        raise NotImplementedError

    def _hatched(self) -> set[Cell]:
        return set()

    def _forget_selection(self) -> None:
        """For a game in which a move takes two clicks."""

    def _assemble(self, choices: list[w.Widget], switches: list[w.Widget], code: bool, large: bool) -> None:
        def control(label: str, action: Callable[[], None], classes: str = "") -> w.Button:
            return self._button(label, lambda: self._act(action), classes)

        self._undo_button = control("Undo", lambda: self._travel(self._past, self._future, "undo"))
        self._redo_button = control("Redo", lambda: self._travel(self._future, self._past, "redo"))
        self._new_button = self._button("New game", self._new_game)
        self._code_switch = self._switch("Show the list of lists", code, self._repaint)
        self._score_view = self._html(classes="lb-score")
        self._credit_view = self._html()
        self._code_view = self._html(classes="lb-code")
        helpers = [control("Hint", self._hint), control("Can this still be won?", self._tell_outlook)]
        settings = self._box("lb-row", *choices, *switches, self._code_switch, self._large_switch(large))
        self._fill(
            self._box("lb-head", self._html(escape(self._title), "lb-title"), self._score_view),
            *[self._credit_view] * bool(self._parts.exercises),
            self._status,
            self._box("lb-table", self._grid, *(a.view for a in self._addons if a.view), self._code_view),
            self._box("lb-row", self._new_button, self._undo_button, self._redo_button, *helpers),
            settings,
        )
        self._new_game()

    def _new_game(self) -> None:
        self._past.clear()
        self._future.clear()
        self._forget_selection()
        self._written = {}
        for addon in self._addons:
            addon.reset()
        self._act(self._start)

    def _act(self, action: Callable[..., None], *arguments: object) -> None:
        self._marks = {}
        try:
            action(*arguments)
        finally:
            self._repaint()

    def _remember(self, written: Mapping[Cell, object]) -> None:
        """Call this just before a move changes the board."""
        self._past.append(copy.deepcopy(self.board))  # deepcopy keeps shared rows shared
        self._future.clear()
        self._written = dict(written)

    def _travel(self, source: list[Board], other: list[Board], verb: str) -> None:
        self._forget_selection()
        if not source:
            self._say(f"There is nothing to {verb}.")
            return
        before = copy.deepcopy(self.board)
        other.append(before)
        self.board[:] = source.pop()
        cells = [(r, c) for r, row in enumerate(self.board) for c in range(len(row))]
        self._written = {(r, c): self.board[r][c] for r, c in cells if self.board[r][c] != before[r][c]}
        self._say("Took back the last move." if verb == "undo" else "Made that move again.")

    def _repaint(self) -> None:
        look_of = self._looks()

        layers = [*(addon.repaint() for addon in self._addons), self._marks]

        def marked(cell: Cell) -> Look:
            inside = 0 <= cell[0] < len(self.board) and 0 <= cell[1] < len(self.board[0])
            look = look_of(cell) if inside else Look("off the board", ("lb-outside",))
            return reduce(Look.plus, (layer.get(cell) for layer in layers), look)

        margin = self._margin()
        rows, cols = (range(-margin, len(line) + margin) for line in (self.board, self.board[0]))
        self._grid.paint(rows, cols, marked, self._hatched())
        self._score_view.value = self._score()
        self._credit_view.value = with_code(self._parts.credit())
        self._code_view.value = self._code_html() if self._code_switch.value else ""
        over = self._is_over()
        self._new_button.description = "Play again" if over else "New game"
        set_class(self._new_button, "lb-primary", over)
        # Dimmed rather than disabled: a disabled button would drop the keyboard's focus.
        set_class(self._undo_button, "lb-idle", not self._past)
        set_class(self._redo_button, "lb-idle", not self._future)

    def _code_html(self) -> str:
        def item(cell: Cell, value: object) -> str:
            text = escape(_as_code(value))
            return f"<mark>{text}</mark>" if cell in self._written else text

        rows = [", ".join(item((r, c), v) for c, v in enumerate(row)) for r, row in enumerate(self.board)]
        listing = "board = [\n" + "".join(f"    [{row}],\n" for row in rows) + "]"
        lines = [f"board[{row}][{col}] = {_as_code(value)}" for (row, col), value in self._written.items()]
        statements = escape("\n".join(lines) or "# nothing has changed")
        return f"<b>The board in Python</b><pre>{listing}</pre><b>Your last click</b><pre>{statements}</pre>"

    def _static_html(self) -> str:
        symbols = [[self._symbol(value) for value in row] for row in self.board]
        note = f"<p><b>{escape(self._title)}</b> (a picture: run this cell in JupyterLab to play)</p>"
        return note + board_html(symbols, chequered=True)

    def _static_text(self) -> str:
        symbols = [[self._symbol(value) or "." for value in row] for row in self.board]
        return f"{self._title}\n{board_text(symbols, labelled=True)}"


def _as_code(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def check_switches(**switches: object) -> None:
    for name, value in switches.items():
        if not isinstance(value, bool):
            raise UserError(f"{name} must be True or False, not {value!r}.")


def check_choice(name: str, value: object, allowed: list[str]) -> None:
    if not isinstance(value, str) or value not in allowed:
        raise UserError(f"{name} must be {listed([_as_code(a) for a in allowed], 'or')}, not {value!r}.")


def refuse_extras(game: type[Panel], unnamed: tuple[object, ...], unknown: Mapping[str, object]) -> None:
    allowed = listed([f"{name}=" for name in game.__init__.__kwdefaults__ or {}])
    if unnamed:
        raise UserError(f"{game.__name__} takes one value without a name. The others are {allowed}.")
    if unknown:
        raise UserError(f"{game.__name__} has no {next(iter(unknown))}=. It has {allowed}.")
