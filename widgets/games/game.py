"""What every game shares: the layout, undo and redo, the learner's code, and the live list of lists."""

import copy
import json
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any

import ipywidgets as w

from loopboard.checking.attempt import unchanged
from loopboard.drawing import Cell, board_html, board_text
from loopboard.templating import macros, with_code

from ..base.controls import set_class, show
from ..base.grid import ButtonGrid, Look
from ..base.one_frame import OneFrame
from ..base.panel import Panel
from .addon import Addon
from .learner_code import LearnerCode

Cells = list[list[Any]]
GIVEN = "as given"
views = macros("widgets.games/game.html")


class Game(Panel):
    """A subclass supplies the methods that raise NotImplementedError here."""

    _stylesheets: tuple[str, ...] = ("widgets.games/game.css",)
    _title = ""

    def __init__(self, learner_code: LearnerCode) -> None:
        super().__init__()
        self.board: Cells = []
        self.learner_code = learner_code
        self._past: list[Cells] = []
        self._future: list[Cells] = []
        self._highlights: dict[Cell, Look] = {}  # last until the next action
        self._hinted: list[Cell] = []  # the clicks that the hint on show asks for
        self._written: dict[Cell, object] | None = {}  # what the last action assigned; None if it reshaped
        self._addons: list[Addon] = []
        self._was_over = False
        self._frame = OneFrame(self._helper.send)
        self._grid = self.make.own(ButtonGrid(lambda cell: self._attempt(self._on_square, cell), self._frame))

    @property
    def buttons(self) -> list[list[w.Button]]:
        inside = slice(1, -1) if self._margin() else slice(None)
        return [row[inside] for row in self._grid.buttons[inside]]

    def highlight(self, cell: Cell, look: Look) -> None:
        """Until the next action."""
        self._highlights[cell] = look

    def note_rows(self, notes: list[str]) -> None:
        self._grid.note_rows(notes)

    def _margin(self) -> int:
        return 1 if any(addon.needs_margin for addon in self._addons) else 0

    def _on_square(self, cell: Cell) -> None:
        views = [self._status, self._score_view, self._code_view, self._undo_button, self._redo_button]
        with self._frame.gathering(*views):
            self._act(self._pass_click, cell)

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

    def _tell_ending(self) -> object:
        raise NotImplementedError

    def _is_over(self) -> bool:
        raise NotImplementedError

    def _score(self) -> dict[str, object]:
        """The figures at the top, by name."""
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

    def _helpers(self) -> dict[str, Callable[[], None]]:
        """The buttons that follow Undo and Redo."""
        return {"Hint": self._hint, "Can this still be won?": self._tell_outlook}

    def _own_buttons(self) -> list[w.Widget]:
        """What goes above the buttons that every game has."""
        return []

    def _own_views(self) -> list[w.Widget]:
        """What is shown beside the board, ahead of the list of lists."""
        return [addon.view for addon in self._addons if addon.view]

    def _play_on(self, hinted: list[Cell]) -> None:
        """A clicker's step when there is nothing to redo: first the hint, and then its move."""
        if not hinted:
            self._hint()
        for cell in hinted:
            self._pass_click(cell)

    def _turn_page(self, forward: bool) -> None:
        if forward and not self._future:
            self._act(self._play_on, self._hinted)
        else:
            (self._redo_button if forward else self._undo_button).click()

    def _start_menu(self, presets: list[str], chosen: str) -> w.Dropdown:
        return self.make.choice(
            "Start", [GIVEN, *presets] if chosen == GIVEN else presets, chosen, self._new_game
        )

    def _assemble(self, settings: list[w.Widget], code: bool, large: bool) -> None:
        def control(label: str, action: Callable[[], None], classes: str = "") -> w.Button:
            return self.make.button(label, lambda: self._act(action), classes)

        self._undo_button = control("Undo", lambda: self._travel(self._past, self._future, "undo"))
        self._redo_button = control("Redo", lambda: self._travel(self._future, self._past, "redo"))
        self._new_button = self.make.button("New game", self._new_game)
        self._code_switch = self.make.switch("Show the list of lists", code, self._repaint)
        self._score_view = self.make.html(classes="lb-score")
        self._credit_view = self.make.html(classes="lb-credit")
        self._code_view = self.make.html(classes="lb-code")
        self._title_view = self.make.html(self._title, "lb-title")
        helpers = [control(label, action) for label, action in self._helpers().items()]
        top = [self.make.box("lb-head", self._title_view, self._score_view)]
        if self.learner_code.exercises:
            top.append(self._credit_view)
        buttons = self.make.box("lb-row", self._new_button, self._undo_button, self._redo_button, *helpers)
        switches = self.make.box(
            "lb-row lb-settings", *settings, self._code_switch, self._large_switch(large)
        )
        controls = self.make.box("lb-controls", *self._own_buttons(), buttons, switches)
        shown = self.make.box("lb-shown lb-scrolls", *self._own_views(), self._code_view)
        self._fill(*top, self._status, self.make.box("lb-table lb-rest", self._grid, controls, shown))
        self._new_game()

    def _new_game(self) -> None:
        self._past.clear()
        self._future.clear()
        self._forget_selection()
        self._written = {}
        for addon in self._addons:
            addon.reset()
        self._act(self._start)

    def _act(self, action: Callable[..., object], *arguments: object) -> None:
        self._highlights, self._hinted = {}, []
        try:
            action(*arguments)
        finally:
            self._repaint()

    def _remember(self) -> None:
        """A move is about to be made."""
        self._past.append(copy.deepcopy(self.board))  # deepcopy keeps shared rows shared
        self._future.clear()

    @staticmethod
    def _differences(before: Cells, after: Cells) -> dict[Cell, object] | None:
        if list(map(len, before)) != list(map(len, after)):
            return None
        cells = [(r, c) for r, row in enumerate(after) for c in range(len(row))]
        return {(r, c): after[r][c] for r, c in cells if not _alike(after[r][c], before[r][c])}

    def _write(self, written: Mapping[Cell, object]) -> None:
        """Make a move, which can be undone."""
        self._remember()
        self._written = dict(written)
        for (row, col), value in written.items():
            self.board[row][col] = value

    def _travel(self, source: list[Cells], other: list[Cells], verb: str) -> None:
        self._forget_selection()
        if not source:
            self.say(f"There is nothing to {verb}.")
            return
        before = copy.deepcopy(self.board)
        other.append(before)
        self.board[:] = source.pop()
        self._written = self._differences(before, self.board)
        if self._is_over():
            self._tell_ending()
        else:
            self.say("Took back the last move." if verb == "undo" else "Made that move again.")

    def _repaint(self) -> None:
        look_of = self._looks()
        layers = [*(addon.repaint() for addon in self._addons), self._highlights]

        def highlighted(cell: Cell) -> Look:
            inside = 0 <= cell[0] < len(self.board) and 0 <= cell[1] < len(self.board[0])
            look = look_of(cell) if inside else Look("off the board", ("lb-outside",))
            return reduce(Look.plus, (layer.get(cell) for layer in layers), look)

        margin = self._margin()
        rows, cols = (range(-margin, len(line) + margin) for line in (self.board, self.board[0]))
        self._grid.paint(rows, cols, highlighted)
        show(self._score_view, views.score(self._score()) + self._grid.hatching(self._hatched()))
        show(self._credit_view, with_code(self.learner_code.credit()))
        show(self._code_view, self._as_python() if self._code_switch.value else "")
        over = self._is_over()
        if over or self._was_over:
            self._save_picture()
        self._was_over = over
        self._new_button.description = "Play again" if over else "New game"
        set_class(self._new_button, "lb-primary", over)
        # Dimmed rather than disabled: a disabled button would drop the keyboard's focus.
        set_class(self._undo_button, "lb-idle", not self._past)
        set_class(self._redo_button, "lb-idle", not self._future)

    def _as_python(self) -> str:
        rows = [[_as_code(value) for value in row] for row in self.board]
        written = {cell: _as_code(value) for cell, value in (self._written or {}).items()}
        html: str = views.as_python(rows, written, self._written is None)
        return html

    def _static_board(self) -> str:
        return board_html([[self._symbol(value) for value in row] for row in self.board], chequered=True)

    def _static_html(self) -> str:
        board = self._static_board()
        ending = self.message if self._is_over() else ""
        return str(
            views.picture(self._title, "a picture: run this cell in JupyterLab to play", board, ending)
        )

    def _static_text(self) -> str:
        symbols = [[self._symbol(value) or "." for value in row] for row in self.board]
        return f"{self._title}\n{board_text(symbols, labelled=True)}"


def _alike(one: object, other: object) -> bool:
    """Stricter than ==, since 0 and False are shown differently."""
    return type(one) is type(other) and unchanged(one, other) is True


def _as_code(value: object) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)
