"""Tries squares beside standing queens. Each wrong result is tried again without the moves before it."""

import itertools
import random
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache

from loopboard.drawing import Cell
from loopboard.games.geometry import squares_of
from loopboard.games.queens.diagnoses import Attack
from loopboard.games.queens.pieces import QUEEN, side_of
from loopboard.games.queens.positions import fill_greedily
from loopboard.games.queens.probes.player import QueensPlayer, attackers, square_of
from loopboard.marking.dialogue.layouts import Occupied
from loopboard.marking.dialogue.player import PLAYING, Move, PlayedMove, Start, up_to_first_wrong

_MOST_HISTORIES = 3
_REPEATS, _LONG_GAME = 6, 40  # moves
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
        dice = random.Random(0)
        for at in squares if player.n <= 5 else dice.sample(squares, 6):
            self._try(player.n, [at], squares)
        for n in (5, 8):
            if player.can_see(n):
                corners = list(itertools.product((0, n - 1), (0, n - 1)))
                self._try(n, [], corners)
                for at in corners:
                    self._try(n, [at], [*corners, *dice.sample(squares_of(n), 2)])
                for _ in range(2):
                    scattered = fill_greedily(QUEEN, dice.sample(squares_of(n), n * n))[: n // 2]
                    self._try(n, scattered, dice.sample(squares_of(n), 12))
        self._repeat_refusals()
        for n in dict.fromkeys([player.n, 5]):
            if player.can_see(n):
                self._judge(player.start(n), _long_game(player, n, dice))

    @cached_property
    def safe(self) -> list[PlayedMove]:
        return [played for played in self.plays if played.move in played.expected - played.before]

    @cached_property
    def unsafe(self) -> list[PlayedMove]:
        return [played for played in self.plays if played.expected == played.before]

    @cached_property
    def lone_attacks(self) -> dict[str, dict[PlayedMove, Attack]]:
        """By kind of line. With two attackers, a refusal doesn't show which was noticed."""
        by_line: dict[str, dict[PlayedMove, Attack]] = {"row": {}, "column": {}, "diagonal": {}}
        for played in self.unsafe:
            square = square_of(played.move)
            if len(found := attackers(played.before, square)) == 1:
                attack = Attack(square, found[0], played.start.n)
                by_line[attack.line][played] = attack
        return by_line

    @cached_property
    def usual_sayings(self) -> frozenset[str]:
        """What it says when it places a queen, and the game goes on."""
        going_on = [played for played in self.safe if played.right and played.ending == PLAYING]
        return frozenset().union(*(played.said for played in going_on))

    def _repeat_refusals(self) -> None:
        """A square that is refused once must be refused again, however often it is tried."""
        by_side = {
            _sides(played.before, square_of(played.move))[0]: played
            for played in self.plays
            if played.right and played.expected == played.before and len(played.before) == 1
        }
        for played in list(by_side.values())[::3]:
            self._judge(played.start, [*played.before, *[played.move] * _REPEATS])

    def _judge(self, start: Start, moves: Sequence[Move]) -> list[PlayedMove]:
        plays = up_to_first_wrong(self.player.play(start, moves))
        self.plays += [played for played in plays if played.right]
        for last in plays[-1:]:
            if last.ending != PLAYING and not last.broke:
                self.early_endings.append(last)
            if not last.right:
                self._note_wrong(start, last)
        return plays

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
            trials = [[at] if attackers(board, at) else [at, at] for at in left[:at_once]]
            plays = self._judge(start, [*standing, *itertools.chain(*trials)])
            if not plays:
                return
            last = plays[-1]
            for played in plays:
                if len(sides := _sides(played.before, square_of(played.move))) == 1:
                    self._failures[sides[0]] = 0 if played.right else self._failures[sides[0]] + 1
            if len(plays) <= len(standing):
                return
            at_once = at_once * 2 if last.right else 1  # after a fault, the rest of a game is wasted
            left = left[left.index(square_of(last.move)) + 1 :]

    def directly(self, played: PlayedMove) -> PlayedMove:
        """The same move on the same board, with no refusal or removal before it."""
        placed = [move for move in dict.fromkeys(played.moves) if move in played.before]
        return self.player.play(played.start, [*placed, played.move])[-1]

    def _note_wrong(self, start: Start, played: PlayedMove) -> None:
        direct = self.directly(played)
        if not direct.right and direct.move not in direct.before:
            alone = self.player.play(start, [played.move])[-1]
            direct = direct if alone.right else alone
        if not direct.right:
            self.plays.append(direct)
            if not direct.before:
                self._unusable.add((start.n, direct.move))
        elif len(self.after_history) < _MOST_HISTORIES:
            self.after_history.append(shrink(self.player, played))


def _long_game(player: QueensPlayer, n: int, dice: random.Random) -> list[Move]:
    """Placing, removing and being refused, in any order, but never winning."""
    moves: list[Move] = []
    board: Occupied = frozenset()
    while len(moves) < _LONG_GAME:
        move = dice.choice([*squares_of(n), *player.moves_that_change(board, n) * n, *moves[-1:] * n])
        if len(after := player.after_move(board, move, n)) < n:
            moves.append(move)
            board = after
    return moves


def shrink(player: QueensPlayer, played: PlayedMove, early_ending: bool = False) -> PlayedMove:
    """Leave out every move, or run of moves, that the fault doesn't need."""

    def still_shows(moves: tuple[Move, ...]) -> PlayedMove | None:
        plays = player.play(played.start, moves)
        if len(plays) < len(moves) or not all(earlier.right for earlier in plays[:-1]):
            return None
        last = plays[-1]
        ended = last.ending != PLAYING and len(last.after) < played.start.n
        shows = ended if early_ending else not last.right
        return last if shows else None

    for size in (8, 2, 1):
        for i in reversed(range(0, len(played.moves) - size, 1 + size // 3)):
            if i + size < len(played.moves):
                played = still_shows(played.moves[:i] + played.moves[i + size :]) or played
    return played


@lru_cache(maxsize=8192)
def _sides(board: Occupied, square: Cell) -> list[Cell]:
    return [side_of(square, queen) for queen in attackers(board, square)]
