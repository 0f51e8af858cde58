import copy
import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from helpers import QUEENS_WIN, board_with
from loopboard.rules import queens, stratagem


def rays(n, row, col):
    steps = set(itertools.product((-1, 0, 1), repeat=2)) - {(0, 0)}
    return {(row + k * down, col + k * across) for down, across in steps for k in range(1, n)}


@given(st.data(), st.integers(4, 9))
def test_queens_turns_agree_with_a_game_kept_as_a_set(data, n):
    board, standing = queens.new_board(n), set()
    for square in data.draw(st.lists(st.tuples(st.integers(0, n - 1), st.integers(0, n - 1)), max_size=30)):
        attackers = standing & rays(n, *square)
        assert queens.attackers(board, *square) == sorted(attackers)
        assert queens.is_safe(board, *square) is (not attackers)
        expected = "REMOVED" if square in standing else "UNSAFE" if attackers else "PLACED"
        assert queens.take_turn(board, *square).name == expected
        standing ^= set() if attackers else {square}
        assert board == board_with(n, standing)
        assert queens.is_won(board) is (len(standing) == n)


@pytest.mark.parametrize("n", [3, 0, -4, 4.0, "4", None, True])
def test_size_must_be_a_whole_number_above_three(n):
    with pytest.raises(ValueError, match="whole number above 3"):
        queens.new_board(n)


@pytest.mark.parametrize("square", [(-1, 2), (0, -3), (4, 0), (0, 4), (1.0, 1), ("0", 1)])
@pytest.mark.parametrize("function", [queens.take_turn, queens.is_safe, queens.attackers])
def test_no_queens_index_wraps(function, square):
    board = board_with(4, QUEENS_WIN)
    with pytest.raises(ValueError, match="off the board"):
        function(board, *square)
    assert board == board_with(4, QUEENS_WIN)


def test_n_queens_that_attack_each_other_have_not_won():
    assert queens.is_won(board_with(4, QUEENS_WIN))
    assert not queens.is_won(board_with(4, [(i, i) for i in range(4)]))


CELLS = list(itertools.product(range(4), repeat=2))
LINES = [[(r, c + k) for k in range(3)] for r in range(4) for c in range(2)]
LINES += [[(c, r) for r, c in line] for line in LINES]
LINES += [line[::-1] for line in LINES]


@given(st.sets(st.sampled_from(CELLS)))
def test_stratagem_agrees_with_a_table_of_lines(pieces):
    board = [[(r, c) in pieces for c in range(4)] for r in range(4)]
    legal = {(a, b): c for a, b, c in LINES if a in pieces and b in pieces and c not in pieces}
    assert sorted(stratagem.legal_moves(board)) == sorted(legal)
    for move in itertools.product(itertools.product(range(-1, 5), repeat=2), repeat=2):
        assert (stratagem.find_fault(board, *move) is None) == (move in legal)
    for move, end in legal.items():
        after = copy.deepcopy(board)
        stratagem.jump(after, *move)
        assert {(r, c) for r, c in CELLS if after[r][c]} == pieces - set(move) | {end}


@pytest.mark.parametrize(
    ("start", "over", "fault"),
    [
        ((-1, 0), (0, 0), "off-board"),
        ((0, 3), (0, 4), "off-board"),
        ((1, 0), (0, 0), "lands-off-board"),
        ((1, 1), (0, 0), "lands-off-board"),
        ((0, 0), (1, 1), "not-straight"),
        ((0, 0), (0, 2), "not-adjacent"),
        ((1, 1), (1, 1), "not-adjacent"),
        ((2, 2), (2, 1), "start-empty"),
        ((2, 1), (2, 2), "over-empty"),
        ((0, 0), (0, 1), "landing-taken"),
    ],
)
def test_the_first_fault_is_named_and_changes_nothing(start, over, fault):
    board = stratagem.new_board((2, 2))
    assert stratagem.find_fault(board, start, over).value == fault
    with pytest.raises(ValueError, match=fault):
        stratagem.jump(board, start, over)
    assert board == stratagem.new_board((2, 2))


def test_any_cell_can_start_empty_and_a_seed_repeats_it():
    assert len({str(stratagem.new_board(seed=seed)) for seed in range(200)}) == 16
    assert stratagem.new_board(seed=5) == stratagem.new_board(seed=5)
    with pytest.raises(ValueError, match="0 to 3"):
        stratagem.new_board((-1, 0))
