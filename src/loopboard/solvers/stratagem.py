"""Perfect Stratagem play, by trying every line. A position is 16 bits, one a cell."""

from functools import cache

from loopboard.rules.stratagem import SIZE, Board, Cell, Move, landing, legal_moves, new_board


def fewest_pieces(board: Board) -> int:
    """The fewest pieces that can be left from this position."""
    return _fewest(_pack(board))


def best_move(board: Board) -> Move | None:
    """A move that keeps the best result within reach, or None when no move is left."""
    pieces = _pack(board)
    return min(legal_moves(board), key=lambda move: _fewest(pieces ^ sum(_masks(move))), default=None)


def _bit(cell: Cell) -> int:
    return 1 << (cell[0] * SIZE + cell[1])


def _masks(move: Move) -> tuple[int, int]:
    """The cells that a move needs full, and the one it needs empty."""
    start, over = move
    return _bit(start) | _bit(over), _bit(landing(start, over))


_CELLS = [(row, col) for row in range(SIZE) for col in range(SIZE)]
_JUMPS = [_masks(move) for cell in _CELLS for move in legal_moves(new_board(cell))]


def _pack(board: Board) -> int:
    if [len(row) for row in board] != [SIZE] * SIZE:
        raise ValueError(f"A Stratagem board has {SIZE} rows of {SIZE} cells.")
    return sum(_bit((row, col)) for row, col in _CELLS if board[row][col])


@cache
def _fewest(pieces: int) -> int:
    fewest = pieces.bit_count()
    for full, empty in _JUMPS:
        if pieces & full == full and not pieces & empty:
            fewest = min(fewest, _fewest(pieces ^ full ^ empty))
    return fewest
