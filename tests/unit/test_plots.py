import base64
import sys

import pytest

from loopboard import plots
from loopboard.errors import UserError


def axes_of(picture):
    return picture._figure().axes[0]


def test_bars_have_their_heights_and_labels():
    axes = axes_of(plots.bars([4, 5], [2, 10], "N", "$ways^{$"))
    assert [bar.get_height() for bar in axes.patches] == [2, 10]
    assert (axes.get_xlabel(), [label.get_text() for label in axes.get_xticklabels()]) == ("N", ["4", "5"])
    assert "image/png" in plots.bars(["$x^{$"], [1], "$^{$")._repr_mimebundle_()[0]


def test_boards_are_drawn_with_row_0_on_top():
    for picture in (plots.board([[7, 8, 1]]), plots.route([[0, 2], [1, 0]])):
        axes = axes_of(picture)
        assert axes.yaxis_inverted()
        assert (2, 0) in [text.get_position() for text in axes.texts if text.get_text() == "1"]


@pytest.mark.parametrize(
    "draw",
    [
        lambda: plots.board([["*"]]),
        lambda: plots.board([[1], [1, 2]]),
        lambda: plots.board([]),
        lambda: plots.picture([[0, 256]]),
        lambda: plots.picture([[-1]]),
        lambda: plots.route([[0, -1]]),
        lambda: plots.bars([1], [1, 2]),
        lambda: plots.bars([1], [float("nan")]),
        lambda: plots.bars(range(10**9), [1]),
    ],
)
def test_bad_data_gets_a_sentence(draw):
    with pytest.raises(UserError):
        draw()


def test_without_matplotlib_the_built_picture_stands_in(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    known = plots.bars(range(4, 11), [2, 10, 4, 40, 92, 352, 724], "N", "ways to win")
    assert base64.b64decode(known._repr_mimebundle_()[0]["image/png"]).startswith(b"\x89PNG")
    assert "(Drawing this needs matplotlib.)" in plots.route([[0, 2]])._repr_mimebundle_()[0]["text/plain"]


def test_without_matplotlib_a_learners_own_data_is_still_drawn(monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    picture, bars, board = (
        plot._repr_mimebundle_()[0]["text/html"]
        for plot in (
            plots.picture([[0, 200]], "<b>"),
            plots.bars(["a", "<b>"], [-1, 4]),
            plots.board([[-7.5]]),
        )
    )
    assert "background-color:#c8c8c8" in picture and "-7.5" in board
    assert "width:4.0em" in bars and "width:16.0em" in bars
    assert "<b>" not in picture + bars


def test_a_grey_level_has_the_same_shade_in_every_picture():
    assert axes_of(plots.picture([[100, 120]])).images[0].get_clim() == (0, 255)
