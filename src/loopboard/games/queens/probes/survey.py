"""Tries squares beside standing queens. Each wrong result is tried again without the moves before it."""

import itertools
import random
from collections import Counter
from collections.abc import Sequence

from loopboard.drawing import Cell
from loopboard.games.geometry import squares_of
from loopboard.games.queens.pieces import QUEEN, side_of
from loopboard.games.queens.positions import fill_greedily
from loopboard.games.queens.probes.player import QueensPlayer, square_of
from loopboard.marking.dialogue.layouts import Occupied
from loopboard.marking.dialogue.player import PLAYING, Move, PlayedMove, Start, up_to_first_wrong

_MOST_HISTORIES = 3
_ENOUGH_FAILURES = 6  # in a row, to stop trying one direction


class Survey:
    def __init__(self, player: QueensPlayer) -> None:
        self.player = player
        self.plays: list[PlayedMove] = []
        self.after_history: list[PlayedMove] = []  # wrong only because of earlier moves
        self.early_endings: list[PlayedMove] = []
        self._unusable: set[tuple[int, Move]] = set()  # squares that fail even on an empty board
        self._failures: Counter[Cell] = Counter()  # running, by the attacker's side
        squares = squares_of(player.n)
        self._try(player.n, [], squares)
        for at in squares:
            self._try(player.n, [at], squares)
        dice = random.Random(0)
        for n in (5, 8):
            if player.can_see(n):
                corners = list(itertools.product((0, n - 1), (0, n - 1)))
                self._try(n, [], corners)
                for at in corners:
                    self._try(n, [at], [*corners, *dice.sample(squares_of(n), 3)])
                for _ in range(3):
                    scattered = fill_greedily(QUEEN, dice.sample(squares_of(n), n * n))[: n // 2]
                    self._try(n, scattered, dice.sample(squares_of(n), 14))

    def _try(self, n: int, standing: list[Cell], squares: Sequence[Cell]) -> None:
        start, board = self.player.start(n), frozenset(standing)
        left = [at for at in dict.fromkeys(squares) if at not in board and (n, at) not in self._unusable]
        left = [
            at for at in left if all(self._failures[side] < _ENOUGH_FAILURES for side in _sides(board, at))
        ]
        if any((n, at) in self._unusable for at in standing):
            return
        at_once = len(left)
        while left:
            # A queen that is placed is taken off again, so that one game serves for many squares.
            trials = [[at] if QUEEN.attackers(board, at) else [at, at] for at in left[:at_once]]
            plays = up_to_first_wrong(self.player.play(start, [*standing, *itertools.chain(*trials)]))
            if not plays:
                return
            last = plays[-1]
            for played in plays:
                if len(sides := _sides(played.before, square_of(played.move))) == 1:
                    self._failures[sides[0]] = 0 if played.right else self._failures[sides[0]] + 1
            self.plays += [played for played in plays if played.right]
            if last.ending != PLAYING and not last.broke:
                self.early_endings.append(last)
            if not last.right:
                self._note_wrong(start, last)
            if len(plays) <= len(standing):
                return
            at_once = at_once * 2 if last.right else 1  # after a fault, the rest of a game is wasted
            left = left[left.index(square_of(last.move)) + 1 :]

    def _note_wrong(self, start: Start, played: PlayedMove) -> None:
        placed = [move for move in dict.fromkeys(played.moves) if move in played.before]
        direct = self.player.play(start, [*placed, played.move])[-1]
        if not direct.right and direct.move not in direct.before:
            alone = self.player.play(start, [played.move])[-1]
            direct = direct if alone.right else alone
        if not direct.right:
            self.plays.append(direct)
            if not direct.before:
                self._unusable.add((start.n, direct.move))
        elif len(self.after_history) < _MOST_HISTORIES:
            self.after_history.append(shrink(self.player, played))


def shrink(player: QueensPlayer, played: PlayedMove, early_ending: bool = False) -> PlayedMove:
    """Leave out every move, or pair of moves, that the fault doesn't need."""

    def still_shows(moves: tuple[Move, ...]) -> PlayedMove | None:
        plays = player.play(played.start, moves)
        if len(plays) < len(moves) or not all(earlier.right for earlier in plays[:-1]):
            return None
        last = plays[-1]
        ended = last.ending != PLAYING and len(last.after) < played.start.n
        shows = ended if early_ending else not last.right
        return last if shows else None

    for size in (2, 1):
        for i in reversed(range(len(played.moves) - size)):
            if i + size < len(played.moves):
                played = still_shows(played.moves[:i] + played.moves[i + size :]) or played
    return played


def _sides(board: Occupied, square: Cell) -> list[Cell]:
    return [side_of(square, queen) for queen in QUEEN.attackers(board, square)]
