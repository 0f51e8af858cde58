import os
import threading

import pytest

from loopboard.classroom.desk.game import Game
from loopboard.classroom.desk.listing import MOST_LINES, listing_of
from loopboard.errors import UserError


class Played(Game):
    def __init__(self, source, **modules):
        self._news = threading.Event()
        super().__init__(source, modules, self._news.set)
        self.start(0)

    def text(self):
        while self.is_running:
            assert self._news.wait(60)
            self._news.clear()
        console = self.screen.console
        return "".join(piece.text for piece in console.earlier + console.latest)


def test_a_game_is_played_in_another_process_and_lines_typed_ahead_are_kept():
    game = Played(
        "import os, two\nprint(os.getpid())\ninput('Enter')\nwhile True: print(two.N * input('>'))",
        two="N = 2",
    )
    for line in ("", "a", "b"):
        game.type(line)
    pid, rest = game.text().split("\n", 1)
    assert int(pid) != os.getpid() and rest == "Enter\n>a\naa\n>b\nbb\n>"
    game.take_back()
    assert game.text().endswith("aa\n>")


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("while True: pass", "loop"),
        ("while True: print('x' * 999)", "loop"),
        ("print([][1])", "line 1"),
        ("import ctypes; ctypes.string_at(0)", "Python down|line 1"),  # Windows catches it
        ("open('lost.txt', 'w')", "write a file"),
        ("if True print()", "syntax error"),
        ("print('bye')", "has ended"),
    ],
)
def test_a_program_that_stops_says_why(source, words):
    game = Played(source)
    assert len(game.text()) <= 20_000
    assert any(each in str(game.screen.ending).lower() for each in words.lower().split("|")), (
        game.screen.ending
    )
    with pytest.raises(UserError, match="isn't asking"):
        game.type("1")


def test_a_stuck_program_holds_nothing_up():
    game = Played("if input() == 'stick': sum(range(10**12))\nprint('free')")
    game.type("stick")
    assert game.is_running
    game.start(0, ["go"])
    assert game.text() == "go\nfree\n"


@pytest.mark.parametrize(
    "source", ["\n\nx = 1\n", "'''open\n\nstring", "a\x0cb\n\u2028# c\n\tif", "x = '<b>'\n" * 5_000, ""]
)
def test_a_listing_keeps_each_line_at_its_number(source):
    listing, lines = listing_of(source), source.removesuffix("\n").split("\n")
    assert ["".join(text for _, text in line) for line in listing.lines] == lines[:MOST_LINES]
    assert len(listing.lines) + listing.left_out == len(lines)


def test_the_opening_words_stop_at_the_code():
    listing = listing_of('#!/bin/python\nimport os\n"""Queens,\nangry."""\n# By Ann\nx = 1  # one\n')
    assert listing.opening_words == "Queens, angry. By Ann"
    assert listing.noted == [1, 3, 4, 5, 6]
