"""What the lessons add to Stratagem."""

from typing import Any

from loopboard.drawing import Cell
from loopboard.games.geometry import HEADINGS
from loopboard.games.stratagem.diagnoses import broken_rule
from loopboard.rules import stratagem

from ...base.grid import Look
from ..addon import Addon, Host, show_beside


class MoveArrows(Addon):
    part = "moves"

    def __init__(self, game: Host) -> None:
        super().__init__(game)
        self.view = game.make.html(classes="lb-side")

    def repaint(self) -> dict[Cell, Look]:
        board = self.game.board
        real = [[*start, *over] for start, over in stratagem.legal_moves(board)]
        found, trouble = self.ask(real, board)
        if not trouble and not (type(found) is list and all(map(_is_move, found))):
            trouble = "`moves` should be a list, and each move in it a list of four numbers."
        moves = [] if trouble else [list(move) for move in found]
        arrows: dict[Cell, Look] = {}
        for row, col, over_row, over_col in moves:
            if way := HEADINGS.get((over_row - row, over_col - col)):
                arrow = Look(f"can jump {way}", ("lb-can-jump", f"lb-jump-{way}"))
                arrows[row, col] = arrow.plus(arrows.get((row, col)))
        for move in [] if trouble else [*moves, *real]:
            start, over = (move[0], move[1]), (move[2], move[3])
            if fault := stratagem.find_fault(board, start, over):
                trouble = f"{start} over {over} is not valid. {broken_rule(fault, start, over)}"
            elif move not in moves:
                trouble = f"Your code misses {start} over {over}."
            if trouble:
                break
        lines = [f"({a}, {b}) over ({c}, {d})" for a, b, c, d in moves[:40]]
        heading = "Moves that your code finds" if self.is_theirs else "Valid moves"
        show_beside(self.view, heading, "\n".join(lines) or "(none)", trouble)
        return arrows


def _is_move(move: Any) -> bool:
    return type(move) in (list, tuple) and [type(number) for number in move] == [int] * 4
