"""A replay of the backtracking search, on the button grid."""

import ipywidgets as w

from loopboard.drawing import Cell, board_html
from loopboard.errors import UserError
from loopboard.games.queens.pieces import QUEEN
from loopboard.games.queens.positions import board_with
from loopboard.phrases import count_of
from loopboard.solvers.backtracking import search

from ...base.controls import show
from ...base.grid import ButtonGrid, Look
from ...base.playback import Playback
from ..arguments import check_switches, refuse_extras
from ..game import views
from . import looks

_SIZES = range(4, 11)


class QueensSearch(Playback):
    """Watch the computer solve Angry Queens, for n from 4 to 10. A click pins a queen to a square."""

    _stylesheets = (*Playback._stylesheets, "widgets.games/game.css", looks.STYLESHEET)

    def __init__(self, n: int = 6, *unnamed: object, large: bool = False, **unknown: object) -> None:
        refuse_extras(QueensSearch, unnamed, unknown)
        check_switches(large=large)
        if not isinstance(n, int) or n not in _SIZES:
            raise UserError(
                f"The size must be a whole number from 4 to 10, as in QueensSearch(6), not {n!r}."
            )
        super().__init__(0, ("Next dead end", self._next_dead_end), "fast")
        self._grid = self.make.own(ButtonGrid(lambda cell: self._attempt(self._pin, cell)))
        self._size = self.make.choice("N", list(_SIZES), n, self._restart)
        self._score_view = self.make.html(classes="lb-score")
        settings = self.make.box("lb-row lb-settings", self._size, self._speed, self._large_switch(large))
        self._fill(
            self.make.box("lb-head", self.make.html("The computer's search", "lb-title"), self._score_view),
            self._status,
            self.make.box(
                "lb-table lb-rest", self._grid, self.make.box("lb-controls", self._controls, settings)
            ),
        )
        self._restart()

    @property
    def buttons(self) -> list[list[w.Button]]:
        return list(self._grid.buttons)

    def _restart(self, pinned: Cell | None = None) -> None:
        self._pinned, self._events = pinned, search(self._size.value, pinned)
        self._last = len(self._events) - 1
        self._go(0)
        self._slider.max = self._last

    def _pin(self, cell: Cell) -> None:
        self._restart(None if cell == self._pinned else cell)

    def _next_dead_end(self) -> int:
        later = range(self._position + 1, self._last)
        return next((i for i in later if self._events[i].kind == "remove"), self._last)

    def _arrive(self) -> None:
        kind, square, standing, attacker = self._events[self._position]
        n, highlights = self._size.value, {}
        self.board = board_with(n, standing)
        so_far = [event.kind for event in self._events[: self._position + 1]]
        tries = sum(map(so_far.count, ("unsafe", "place", "won")))
        if square and attacker:
            highlights = looks.attack_looks(square, attacker) | {square: Look("not safe", ("lb-refused",))}
            self.say(f"{square} is not safe: {QUEEN.attack(square, attacker)}.", "bad")
        elif square and kind == "remove":
            highlights = {square: Look("taken back", ("lb-hinted",))}
            self.say(f"No square is left in the next row. Take back the queen at {square}.", "hint")
        elif kind == "place":
            self.say(f"{square} is safe. Place a queen, and go on to the next row.", "good")
        elif kind == "won":
            self.say(f"Solved, after trying {count_of(tries, 'square')}.", "won")
        elif kind == "stuck":
            self.say(f"Every choice has been tried. No solution has a queen at {self._pinned}.", "hint")
        elif self._pinned:
            self.say(f"A queen is pinned at {self._pinned}. Press Step or Play to search round her.")
        else:
            self.say("Press Step or Play. Or click a square first, to pin a queen there.")

        def look_of(cell: Cell) -> Look:
            look = looks.piece_look(QUEEN, kind == "won") if cell in standing else Look("empty")
            pin = Look("pinned", ("lb-chosen",)) if cell == self._pinned else None
            return look.plus(highlights.get(cell, pin))

        self._grid.paint(range(n), range(n), look_of)
        score = views.score({"Squares tried": tries, "Queens taken back": so_far.count("remove")})
        show(self._score_view, score + self._timer())

    def _static_html(self) -> str:
        n, standing = self._size.value, self._events[-1].standing
        symbols = [[QUEEN.symbol if (r, c) in standing else "" for c in range(n)] for r in range(n)]
        advice = "where it ends: run this cell in JupyterLab to watch"
        return str(views.picture("The computer's search", advice, board_html(symbols, chequered=True)))

    def _static_text(self) -> str:
        return f"The computer's search: {count_of(self._last, 'step')}"
