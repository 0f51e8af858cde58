"""Four kinds of picture for the lessons. matplotlib is imported only when one is drawn."""

import base64
import io
import json
import math
import warnings
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any

from loopboard.drawing import board_html, board_text
from loopboard.errors import UserError
from loopboard.templating import render

__all__ = ["bars", "board", "picture", "route"]

_BLUE, _ORANGE = "#0072b2", "#d55e00"  # from Okabe and Ito's colour-blind safe set
_MOST = 30
_DOTS_PER_INCH = 144


class Plot:
    """Its description holds all of its data, so it also serves as its name."""

    def __init__(
        self,
        description: str,
        inches: tuple[float, float],
        draw: Callable[[Any], None],
        as_html: Callable[[], str] | None = None,  # for where there is no matplotlib
    ) -> None:
        self.description, self._inches, self._draw, self._as_html = description, inches, draw, as_html

    def __repr__(self) -> str:
        return self.description

    def _figure(self) -> Any:
        from matplotlib import rc_context
        from matplotlib.figure import Figure

        with rc_context({"text.parse_math": False}):  # a $ in a title is just a $
            figure = Figure(figsize=self._inches, dpi=_DOTS_PER_INCH, layout="constrained", facecolor="white")
            self._draw(figure.subplots())
        return figure

    def quick_bundle(self) -> dict[str, str]:
        """For slides: a picture from the built notebooks saves loading matplotlib."""
        if png := _stored_pictures().get(self.description):
            return {"image/png": png, "text/plain": self.description}
        return self._repr_mimebundle_()[0]

    def _repr_mimebundle_(self, **_options: object) -> tuple[dict[str, str], dict[str, object]]:
        try:
            with warnings.catch_warnings(action="ignore"):  # such as a letter that the font lacks
                self._figure().savefig(file := io.BytesIO(), format="png", metadata={"Software": None})
            png = base64.b64encode(file.getvalue()).decode("ascii")
        except ImportError:
            png = _stored_pictures().get(self.description, "")
        if not png and self._as_html:
            return {"text/html": str(self._as_html()), "text/plain": self.description}, {}
        if not png:
            return {"text/plain": f"{self.description}\n(Drawing this needs matplotlib.)"}, {}
        shown = {"width": round(self._inches[0] * 96), "alt": self.description}
        return {"image/png": png, "text/plain": self.description}, {"image/png": shown}


@cache
def _stored_pictures() -> dict[str, str]:
    """Those that were drawn when the notebooks were built."""
    paths = [path for path in files("loopboard.notebooks").iterdir() if path.name.endswith(".ipynb")]
    cells = [cell for path in paths for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]]
    outputs = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    return {"".join(data["text/plain"]): data["image/png"] for data in outputs if "image/png" in data}


def board(numbers: Any, title: str = "") -> Plot:
    """A list of lists of numbers, each square coloured by its number."""
    rows = _rows(numbers, "plots.board")
    low, high = min(map(min, rows)), max(map(max, rows))

    def draw(axes: Any) -> None:
        axes.imshow(rows, cmap="cividis")
        for r, row in enumerate(rows):
            for c, value in enumerate(row):
                ink = "black" if value > (low + high) / 2 else "white"
                axes.text(
                    c, r, f"{value:g}", ha="center", va="center", color=ink, size=min(12, 110 / len(row))
                )
        _dress_as_board(axes, len(rows), len(rows[0]), title, "white")

    return Plot(
        f"{title or 'A board of numbers'}, row by row:\n{board_text(_texts(rows))}",
        _board_inches(len(rows), len(rows[0])),
        draw,
        lambda: board_html(_texts(rows), caption=str(title)),
    )


def picture(levels: Any, title: str = "") -> Plot:
    """A list of lists of grey levels, from 0 for black to 255 for white."""
    rows = _rows(levels, "plots.picture")
    for r, row in enumerate(rows):
        for c, level in enumerate(row):
            if not 0 <= level <= 255:
                raise UserError(f"A grey level is from 0 to 255, but row {r}, column {c} holds {level:g}.")

    def draw(axes: Any) -> None:
        axes.imshow(rows, cmap="gray", vmin=0, vmax=255)
        _dress_as_board(axes, len(rows), len(rows[0]), title, "none")

    return Plot(
        f"{title or 'A picture'}, in grey levels, row by row:\n{board_text(_texts(rows))}",
        _board_inches(len(rows), len(rows[0])),
        draw,
        lambda: board_html(_texts(rows), caption=str(title), greys=True),
    )


def route(squares: Any, title: str = "") -> Plot:
    """A list of [row, col] squares, numbered and joined by arrows."""
    pairs = [_numbers(pair, "Each square of plots.route") for pair in _items(squares, "plots.route", 400)]
    if any(len(pair) != 2 or any(n not in range(_MOST) for n in pair) for pair in pairs):
        raise UserError(f"Each square of plots.route is a row and a column, from 0 to {_MOST - 1}.")
    cells = [(int(row), int(col)) for row, col in pairs]
    rows, cols = (max(cell[axis] for cell in cells) + 1 for axis in (0, 1))

    def draw(axes: Any) -> None:
        for (r, c), (next_r, next_c) in zip(cells, cells[1:], strict=False):
            leap = max(abs(next_r - r), abs(next_c - c)) > 1
            look = {"color": _ORANGE if leap else _BLUE, "linestyle": "--" if leap else "-"}
            arrow = {"arrowstyle": "-|>", "shrinkA": 11, "shrinkB": 11, "linewidth": 1.3, **look}
            axes.annotate("", (next_c, next_r), (c, r), arrowprops=arrow)
        for r, c in dict.fromkeys(cells):
            turns = ",".join(str(turn) for turn, cell in enumerate(cells, 1) if cell == (r, c))
            axes.text(c, r, turns, ha="center", va="center", weight="bold")
        _dress_as_board(axes, rows, cols, title, "#bbbbbb")

    return Plot(f"{title or 'A route'}: {' → '.join(map(str, cells))}", _board_inches(rows, cols), draw)


def bars(labels: Any, heights: Any, across: str = "", up: str = "") -> Plot:
    """A bar for each label. `across` and `up` name the axes."""
    names, values = list(map(str, _items(labels, "plots.bars"))), _numbers(heights, "plots.bars")
    if len(names) != len(values):
        raise UserError(f"plots.bars needs a height for each label: it got {len(values)} for {len(names)}.")

    def draw(axes: Any) -> None:
        drawn = axes.bar(range(len(names)), values, color=_BLUE, tick_label=names)
        axes.bar_label(drawn, [f"{value:,.10g}" for value in values])
        axes.set(xlabel=str(across), ylabel=str(up))
        axes.margins(y=0.1)
        axes.spines[["top", "right"]].set_visible(False)

    pairs = ", ".join(f"{name}: {value:.10g}" for name, value in zip(names, values, strict=True))
    return Plot(
        f"Bars of {up or 'height'} for each {across or 'label'}. {pairs}",
        (5.6, 3.2),
        draw,
        lambda: render("bars.html", names=names, values=values, across=across, up=up, colour=_BLUE),
    )


def _rows(value: Any, who: str) -> list[list[float]]:
    rows = [_numbers(row, f"Each row of {who}") for row in _items(value, who)]
    if len(set(map(len, rows))) > 1:
        raise UserError(f"{who} needs rows that are all the same length.")
    return rows


def _texts(rows: list[list[float]]) -> list[list[str]]:
    return [[f"{value:g}" for value in row] for row in rows]


def _items(value: Any, who: str, most: int = _MOST) -> list[Any]:
    if not isinstance(value, list | tuple | range) or not 0 < len(value) <= most:
        raise UserError(f"{who} needs a list of 1 to {most} items, not {value!r:.60}.")
    return list(value)


def _numbers(value: Any, who: str) -> list[float]:
    items = _items(value, who)
    if not all(isinstance(item, int | float) and abs(item) < 1e15 and math.isfinite(item) for item in items):
        raise UserError(f"{who} needs numbers, not {value!r:.60}.")
    return items


def _board_inches(rows: int, cols: int) -> tuple[float, float]:
    side = min(0.7, 3.8 / max(rows, cols))
    return max(3.4, cols * side + 0.7), rows * side + 1.0


def _dress_as_board(axes: Any, rows: int, cols: int, title: str, lines: str) -> None:
    axes.set(xticks=range(cols), yticks=range(rows), xlabel="col", ylabel="row", aspect="equal")
    axes.set(xlim=(-0.5, cols - 0.5), ylim=(rows - 0.5, -0.5))
    axes.set_title(str(title), size=11, weight="bold")
    axes.xaxis.set(ticks_position="top", label_position="top")
    axes.tick_params(length=0)
    axes.hlines([r + 0.5 for r in range(rows - 1)], -0.5, cols - 0.5, color=lines, linewidth=1)
    axes.vlines([c + 0.5 for c in range(cols - 1)], -0.5, rows - 0.5, color=lines, linewidth=1)
