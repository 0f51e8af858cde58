"""One moment of a program: its console, and beside it its boards and variables."""

from markupsafe import Markup

from loopboard.drawing import ORANGE, Highlight, board_html
from loopboard.playing.boards import MOST_DRAWN, Board
from loopboard.playing.console import console_of, pieces_of
from loopboard.playing.replaying import Moment
from loopboard.templating import macros

_CHANGED = Highlight(
    ORANGE.format(0.45), f"3px double {ORANGE.format(1)}", meanings=("changed by this turn",)
)
_views = macros("widgets.workbench/workbench.html")


def stage_html(moment: Moment) -> Markup:
    before = {board.name: board for board in moment.boards_before}
    return Markup(
        _views.stage(
            console_of(moment.output, moment.typed),
            None if moment.picture is None else pieces_of(moment.picture),
            moment.traceback,
            [_board_html(board, before.get(board.name)) for board in moment.boards],
            moment.variables,
        )
    )


def picture_html(name: str, moment: Moment) -> Markup:
    """For a reader without a kernel."""
    console = console_of(moment.output, moment.typed)
    pieces = [*pieces_of(f"{moment.picture}\n" if moment.picture else ""), *console.earlier, *console.latest]
    lines = "".join(piece.text for piece in pieces).splitlines()[-20:]
    screen = "\n".join([*lines, moment.traceback]).strip("\n")
    boards = [_table(board, None) for board in moment.boards]
    return Markup(_views.picture(name, screen, boards, moment.problem))


def fitted(board: Markup, rows: int, cols: int) -> Markup:
    """Scales it to the room that it has."""
    return Markup(_views.fitted(board, rows, cols, 2.8 if max(rows, cols) <= 10 else 2.0))


def missing_html(name: str) -> Markup:
    return Markup(_views.picture(name, "", [], None))


def _board_html(board: Board, before: Board | None) -> Markup:
    sharing = sorted({*board.shared_rows, *board.shared_rows.values()})
    return fitted(_table(board, before), *board.shape) + Markup(_views.shared(sharing))


def _table(board: Board, before: Board | None) -> Markup:
    return board_html(
        board.cells,
        dict.fromkeys(board.changed_since(before) if before else (), _CHANGED),
        caption=board.name + (f", the first {MOST_DRAWN}" if board.is_cut else ""),
        chequered=all(len(cell) <= 2 for row in board.cells for cell in row),  # which sets them larger
        row_labels=not board.is_flat,
    )
