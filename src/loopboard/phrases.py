"""Sentences about the games, and the geometry behind them, for the console, widgets and feedback."""

from loopboard.rules.stratagem import Cell, Fault, is_on_board, landing


def count_of(number: int, noun: str, plural: str = "") -> str:
    """`1 piece`, `2 pieces`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: list[str], last_word: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    return f" {last_word} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def direction(start: Cell, end: Cell) -> Cell:
    """One step from start towards end."""
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def reaches(piece: str, start: Cell, end: Cell) -> bool:
    """Rooks and bishops are queens with half of her moves; the board holds "Q" for them too."""
    straight = start[0] == end[0] or start[1] == end[1]
    diagonal = abs(start[0] - end[0]) == abs(start[1] - end[1])
    return (straight and piece != "bishop") or (diagonal and piece != "rook")


def line_name(square: Cell, queen: Cell) -> str:
    """The line that joins two squares. A diagonal is named as seen from the first."""
    down, right = direction(square, queen)
    if down == 0:
        return f"row {square[0]}"
    if right == 0:
        return f"column {square[1]}"
    return f"the {'down' if down > 0 else 'up'}-{'right' if right > 0 else 'left'} diagonal"


def explain_attack(square: Cell, attacker: Cell, piece: str = "queen") -> str:
    return f"the {piece} at {attacker} attacks it along {line_name(square, attacker)}"


def explain_fault(fault: Fault, start: Cell, over: Cell) -> str:
    """The rule that a Stratagem move breaks."""
    match fault:
        case Fault.OFF_BOARD:
            return f"{over if is_on_board(start) else start} is off the board: use numbers from 0 to 3."
        case Fault.LANDS_OFF_BOARD:
            return f"The piece would land off the board, at {landing(start, over)}."
        case Fault.NOT_STRAIGHT:
            return "A jump must go along a row or a column."
        case Fault.NOT_ADJACENT:
            return f"The jumped cell must be next to the start, and {over} is not next to {start}."
        case Fault.START_EMPTY:
            return f"There is no piece at {start} to move."
        case Fault.OVER_EMPTY:
            return f"There is no piece at {over} to jump over."
        case Fault.LANDING_TAKEN:
            return f"The landing cell {landing(start, over)} must be empty."


def judge_ending(left: int, best: int) -> str:
    """A finished Stratagem game, against the best possible from its start."""
    if left <= best:
        return f"No move is left. You won! {count_of(left, 'piece')} left is the best possible here."
    return f"No move is left. You left {count_of(left, 'piece')}; the best possible here is {best}."
