import copy
import itertools
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import board_with
from loopboard import solvers
from loopboard.rules import queens, stratagem


@cache
def solutions(n):
    orders = (list(enumerate(order)) for order in itertools.permutations(range(n)))
    return [set(s) for s in orders if len({r + c for r, c in s}) == len({r - c for r, c in s}) == n]


def test_counts_match_oeis_a000170():
    counts = [solvers.queens.count_solutions(n) for n in range(4, 13)]
    assert counts == [2, 10, 4, 40, 92, 352, 724, 2680, 14200]


@pytest.mark.parametrize("n", [3, 14, "8"])
def test_counting_has_limits(n):
    with pytest.raises(ValueError, match="from 4 to 13"):
        solvers.queens.count_solutions(n)


def test_sixteen_of_the_eighteen_full_small_boards_are_dead_ends():
    cells = list(itertools.product(range(4), repeat=2))
    boards = (board_with(4, chosen) for k in range(5) for chosen in itertools.combinations(cells, k))
    full = [b for b in boards if all(queens.is_safe(b, r, c) == (b[r][c] == "Q") for r, c in cells)]
    assert len(full) == 18
    assert sum(solvers.queens.complete(board) is None for board in full) == 16


@given(st.data(), st.integers(4, 8))
def test_completion_agrees_with_trying_every_permutation(data, n):
    squares = data.draw(st.sets(st.tuples(st.integers(0, n - 1), st.integers(0, n - 1)), max_size=3))
    board = board_with(n, squares)
    solved = solvers.queens.complete(board)
    extending = [board_with(n, solution) for solution in solutions(n) if squares <= solution]
    assert solved in extending if extending else solved is None
    assert board == board_with(n, squares)


@pytest.mark.parametrize("n", [20, 21, 61, 100])
def test_large_boards_are_completed(n):
    assert queens.is_won(solvers.queens.complete(board_with(n, [(1, 2)])))


@pytest.mark.parametrize("empty", list(itertools.product(range(4), repeat=2)))
def test_best_play_leaves_one_piece_only_from_an_edge(empty):
    board = stratagem.new_board(empty)
    best = 1 if (empty[0] in (0, 3)) != (empty[1] in (0, 3)) else 2
    assert solvers.stratagem.fewest_pieces(board) == best
    while move := solvers.stratagem.best_move(board):
        stratagem.jump(board, *move)
    assert stratagem.count_pieces(board) == best


def test_the_rules_allow_the_published_number_of_perfect_games():
    known = {}

    def ways(board):
        if str(board) not in known:
            total = int(stratagem.count_pieces(board) == 1)
            for move in stratagem.legal_moves(board):
                after = copy.deepcopy(board)
                stratagem.jump(after, *move)
                total += ways(after)
            known[str(board)] = total
        return known[str(board)]

    assert ways(stratagem.new_board((0, 1))) == 210_422
